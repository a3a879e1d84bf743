/** The bytes that came as gzip in base 64. */
export function unpacked(base64: string): Response {
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  return new Response(new Response(packed).body?.pipeThrough(new DecompressionStream('gzip')));
}
