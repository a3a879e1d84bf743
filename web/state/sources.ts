// Finds the data that the settings name.
import { checkChoice } from '../engine/checks';
import { strataError } from '../engine/errors';
import { EXAMPLES, type ExampleName, exampleNames, inLanguage } from '../examples';
import { preferredLanguage } from '../messages';
import type { Settings } from './settings';
import type { Source } from './workspace';

export async function fetchFile(address: string, signal?: AbortSignal): Promise<File> {
  const refuse = (reason: unknown) => {
    signal?.throwIfAborted();
    throw strataError('fetch-failed', address, reason instanceof Error ? reason.message : reason);
  };
  const response = await fetch(address, { signal }).catch(refuse);
  if (!response.ok) refuse(`HTTP ${response.status}`);
  const name = /^https?:/.test(response.url) && new URL(response.url).pathname.split('/').at(-1);
  const blob = await response.blob().catch(refuse);
  return new File([blob], name ? decodeURI(name) : 'data.csv', { type: blob.type });
}

export async function sourceOf(
  { src, example, mode, lang }: Settings,
  signal: AbortSignal,
): Promise<Source> {
  if (src) return { mode: mode ?? 'ratings', origin: 'src', files: [await fetchFile(src, signal)] };
  const [first = 'shop'] = exampleNames(mode ?? 'ratings');
  const usual = inLanguage(first, lang ?? preferredLanguage(navigator.languages));
  const name = checkChoice('example', (example ?? usual) as ExampleName, exampleNames());
  const { files, ...rest } = EXAMPLES[name];
  return { ...rest, origin: 'example', example: name, files: await files() };
}

/** Which of a source's files each failure is about, where that is not the first. */
export const blamedFiles = new WeakMap<object, number>();

export const blaming = (file: number) => (error: object) => {
  blamedFiles.set(error, file);
  throw error;
};

/** Two tables are each read in their own way. The second's is kept inside the first's. */
type Readings = { second?: object | undefined };

/** A source cut down to the file that one way of reading is about. */
export function partOf(source: Source, file: number): Source {
  if (source.mode !== 'two-tables') return source;
  const { second, ...first }: Readings = source.reading ?? {};
  return { ...source, files: source.files.slice(file, file + 1), reading: file ? second : first };
}

/** `source`, with a `part` of it read in another way. */
export function withPart(source: Source, file: number, part: Source): Source {
  if (source.mode !== 'two-tables') return part;
  const { second }: Readings = source.reading ?? {};
  return {
    ...source,
    reading: file ? { ...source.reading, second: part.reading } : { ...part.reading, second },
  };
}
