import { analyse } from 'chardet';
import { type Bytes, slice } from './bytes';

const LABELS: Record<string, string> = {
  'UTF-8': 'utf-8',
  'UTF-16LE': 'utf-16le',
  'UTF-16BE': 'utf-16be',
  'windows-1252': 'windows-1252',
  'ISO-8859-1': 'windows-1252',
  GB18030: 'gb18030',
};

const SAMPLE_BYTES = 1 << 15;
const TELLING_BYTES = 1 << 12;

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

/**
 * What is worth showing to chardet: each word beyond ASCII, with its line if it is partly ASCII.
 * Other text tells it nothing, and would drown those words.
 */
const TELLING =
  /^.{0,200}([a-z][\x80-\xff]|[\x80-\xff][a-z]).{0,200}[^\0- ,;]*|[^\0- ,;]{0,200}[\x80-\xff][^\0- ,;]*/gm;

/** The `TextDecoder` label of a file whose first byte beyond ASCII is at `accent`. */
export async function nameEncoding(bytes: Bytes, accent: number): Promise<string> {
  const from = Math.max(accent - 200, 0);
  const sample = String.fromCharCode(...(await slice(bytes, from, from + SAMPLE_BYTES)));
  // chardet trusts UTF-8 only from the fourth character on.
  const telling = `${sample.match(TELLING)?.join(' ')} `.repeat(4).slice(0, TELLING_BYTES);
  const candidates = analyse(Uint8Array.from(telling, (byte) => byte.charCodeAt(0)));
  return LABELS[candidates.find(({ name }) => name in LABELS)?.name ?? 'windows-1252'] as string;
}
