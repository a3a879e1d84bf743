import { refusal } from '../session/core';
import { type Bytes, sizeOf, slice } from './bytes';
import { firstNonAscii, nameEncoding } from './encoding';

const CHUNK_BYTES = 1 << 20;
const HEAD_BYTES = 1 << 16;
const MOST_HEAD_BYTES = 1 << 26;
const HEAD_LINES = 12;

function gone(): never {
  throw refusal('file-gone');
}

function hasLines(text: Uint8Array, wanted: number): boolean {
  return [10, 13].some((lineEnd) => {
    let at = -1;
    for (let line = 0; line < wanted; line++) {
      at = text.indexOf(lineEnd, at + 1);
      if (at < 0) return false;
    }
    return true;
  });
}

/** A file in any encoding, as chunks of UTF-8. It can be read many times. */
export class Utf8File {
  readonly size: number;

  /** `encoding` stays undefined for as long as the file is plain ASCII. */
  constructor(
    private readonly bytes: Bytes,
    public encoding: string | undefined,
  ) {
    this.size = sizeOf(bytes);
  }

  /** Each chunk comes with the share of the file that has been read. */
  async *chunks(chunkBytes = CHUNK_BYTES, end = this.size): AsyncGenerator<[Uint8Array, number]> {
    let decoder: TextDecoder | undefined;
    let coming = slice(this.bytes, 0, chunkBytes).catch(gone);
    for (let start = 0; start < end; start += chunkBytes) {
      let chunk = await coming;
      const next = start + chunkBytes;
      if (next < end) {
        coming = slice(this.bytes, next, next + chunkBytes).catch(gone);
        coming.catch(() => {}); // The reader may stop before it awaits this.
      }
      const accent = this.encoding ? -1 : firstNonAscii(chunk);
      if (accent >= 0) this.encoding = await nameEncoding(this.bytes, start + accent).catch(gone);
      if (this.encoding && this.encoding !== 'utf-8') {
        decoder ??= new TextDecoder(this.encoding);
        chunk = new TextEncoder().encode(decoder.decode(chunk, { stream: true }));
      }
      yield [chunk, Math.min(next / this.size, 1)];
    }
  }

  /** Enough of the start to show what the file is, and whether that is all of it. */
  async head(): Promise<[Uint8Array, boolean]> {
    for (let size = HEAD_BYTES; ; size *= 4) {
      const { value } = await this.chunks(size, 1).next();
      const text: Uint8Array = value[0];
      const whole = size >= this.size;
      const enough = size >= MOST_HEAD_BYTES || hasLines(text, HEAD_LINES) || text.includes(0);
      if (whole || enough) return [text, whole];
    }
  }
}
