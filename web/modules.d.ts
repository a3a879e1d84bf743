/// <reference types="vite/client" />

declare module 'virtual:core-wasm' {
  /** The WebAssembly module, gzipped, in base 64. */
  const packed: string;
  export default packed;
}
