export type Bytes = Blob | Uint8Array;

export function sizeOf(bytes: Bytes): number {
  return 'size' in bytes ? bytes.size : bytes.length;
}

export async function slice(bytes: Bytes, start: number, end: number): Promise<Uint8Array> {
  if (!('size' in bytes)) return bytes.subarray(start, end);
  return new Uint8Array(await bytes.slice(start, end).arrayBuffer());
}
