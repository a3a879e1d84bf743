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

/** Spaces, commas and the like, which are never part of a longer character. */
const endsWord = (byte = 0) => byte < 0x30 || byte === 0x3b;
const endsLine = (byte = 10) => byte === 10 || byte === 13;
const isSmallLetter = (byte: number) => byte >= 0x61 && byte <= 0x7a;

/**
 * The parts that are not plain ASCII; the rest costs time and tells nothing. chardet knows a Latin
 * word by its neighbours, so that comes with its line, which would drown any other word. A short
 * sample is repeated, since chardet trusts UTF-8 only from a few characters on.
 */
function tellingParts(bytes: Uint8Array): Uint8Array {
  const parts: number[] = [];
  let rest = bytes;
  for (let at = firstNonAscii(rest); at >= 0; at = firstNonAscii(rest)) {
    let start = at;
    let end = at;
    const widen = (ends: (byte?: number) => boolean) => {
      while (at - start < 200 && !ends(rest[start - 1])) start--;
      while (end - at < 4 * TELLING_BYTES && !ends(rest[end])) end++;
      return rest.subarray(start, end);
    };
    const word = widen(endsWord);
    parts.push(...(word.some(isSmallLetter) ? widen(endsLine) : word), 0x20);
    if (parts.length >= TELLING_BYTES) return Uint8Array.from(parts);
    rest = rest.subarray(end);
  }
  return Uint8Array.from(Array(4).fill(parts).flat());
}

/** The `TextDecoder` label for bytes that are not all ASCII. */
export function nameEncoding(bytes: Uint8Array): string {
  const best = analyse(tellingParts(bytes)).find(({ name }) => name in LABELS);
  return LABELS[best?.name ?? 'windows-1252'] as string;
}
