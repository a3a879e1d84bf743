// The state inside an exported page: inert JSON, with a format version.
import { strataError } from '../engine/errors';
import { pause } from '../engine/pause';
import { unpacked } from '../engine/unpack';
import { MODES, parseSettings, type Settings, settingTexts, whereSet } from '../state/settings';
import type { Source } from '../state/workspace';

const FORMAT = 'strata';
const VERSION = 1;
/** In base 64, more would pass the longest string that browsers can hold. */
export const MOST_STORED_BYTES = 300e6;

const SLICE = 1 << 18;

export interface Snapshot {
  source: Source;
  settings: Settings;
  /** A teacher's own lesson. */
  lesson?: unknown;
  /** Whether the page reports to a course platform. */
  scorm?: boolean | undefined;
}

interface StoredFile {
  name: string;
  type: string;
  /** The gzipped bytes, in base 64. */
  gzip: string;
}

/** The sources that came out of this page, and so are there for whoever opens it. */
export const storedSources = new WeakSet<Source>();

/** The browser compresses on the page's thread, and would not let go of it between a file's own chunks. */
function inSlices(file: File, signal?: AbortSignal): ReadableStream<BufferSource> {
  let start = 0;
  return new ReadableStream({
    async pull(stream) {
      await pause(signal);
      if (start >= file.size) return stream.close();
      stream.enqueue(await file.slice(start, start + SLICE).arrayBuffer());
      start += SLICE;
    },
  });
}

async function pack(file: File, signal?: AbortSignal): Promise<StoredFile> {
  const stream = inSlices(file, signal).pipeThrough(new CompressionStream('gzip'));
  const packed = await new Response(stream).blob();
  const address = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(packed);
  });
  return { name: file.name, type: file.type, gzip: address.slice(address.indexOf(',') + 1) };
}

async function unpack({ name, type, gzip }: StoredFile): Promise<File> {
  return new File([await unpacked(gzip).blob()], name, { type });
}

/** JSON that is safe inside a script element. */
export async function store(
  { source, settings, lesson, scorm }: Snapshot,
  signal?: AbortSignal,
): Promise<string> {
  const files = await Promise.all(source.files.map((file) => pack(file, signal)));
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    settings: Object.fromEntries(settingTexts({ ...settings, src: undefined })),
    lesson,
    scorm,
    source: { ...source, origin: source.origin === 'example' ? 'example' : 'user', files },
  }).replaceAll('<', '\\u003c');
}

export async function restore(json: string, onFault: (fault: unknown) => void): Promise<Snapshot> {
  let version: unknown;
  try {
    const stored = JSON.parse(json);
    version = stored.version;
    if (stored.format !== FORMAT || version !== VERSION) throw new TypeError();
    if (!MODES.includes(stored.source.mode)) throw new TypeError();
    const source = { ...stored.source, files: await Promise.all(stored.source.files.map(unpack)) };
    storedSources.add(source);
    const settings = whereSet(parseSettings((name) => stored.settings[name], onFault));
    return { source, settings, lesson: stored.lesson, scorm: stored.scorm };
  } catch {
    throw Number(version) > VERSION
      ? strataError('newer-format', version, VERSION)
      : strataError('damaged-page');
  }
}
