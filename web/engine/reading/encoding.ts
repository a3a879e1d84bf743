import { analyse } from 'chardet';

const LABELS: Record<string, string> = {
  'UTF-8': 'utf-8',
  'UTF-16LE': 'utf-16le',
  'UTF-16BE': 'utf-16be',
  'windows-1252': 'windows-1252',
  'ISO-8859-1': 'windows-1252',
  GB18030: 'gb18030',
};

/** How much of a file `nameEncoding` is worth giving. */
export const ENCODING_SAMPLE_BYTES = 1 << 16;
const TELLING_BYTES = 1 << 13;
const LINE_FEED = 10;

/** Where the first byte beyond ASCII is, or -1. */
export function firstNonAscii(bytes: Uint8Array): number {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = 0;
  for (const end = bytes.length - 16; at <= end; at += 16) {
    const low = words.getInt32(at, true) | words.getInt32(at + 4, true);
    const high = words.getInt32(at + 8, true) | words.getInt32(at + 12, true);
    if ((low | high) & 0x80808080) break;
  }
  const offset = bytes.subarray(at, at + 16).findIndex((byte) => byte > 127);
  return offset < 0 ? -1 : at + offset;
}

/** The lines that are not plain ASCII. The others cost time, and tell nothing. */
function tellingLines(bytes: Uint8Array): Uint8Array {
  const lines = new Uint8Array(TELLING_BYTES);
  let size = 0;
  for (let rest = bytes, at = firstNonAscii(rest); at >= 0; at = firstNonAscii(rest)) {
    const start = Math.max(rest.lastIndexOf(LINE_FEED, at) + 1, at - 200);
    const line = rest.subarray(start, rest.indexOf(LINE_FEED, at) + 1 || rest.length);
    if (size + line.length > lines.length) return size > 0 ? lines.subarray(0, size) : line;
    lines.set(line, size);
    size += line.length;
    rest = rest.subarray(start + line.length);
  }
  return lines.subarray(0, size);
}

/** The `TextDecoder` label for bytes that are not all ASCII. */
export function nameEncoding(bytes: Uint8Array): string {
  const best = analyse(tellingLines(bytes)).find(({ name }) => name in LABELS);
  return LABELS[best?.name ?? 'windows-1252'] as string;
}
