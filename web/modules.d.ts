/// <reference types="vite/client" />

declare module 'virtual:core-wasm' {
  /** The WebAssembly module, gzipped, in base 64. */
  const packed: string;
  export default packed;
}

declare module 'virtual:whole-script' {
  /** Every chunk of the site, as one classic script. */
  const script: string;
  export default script;
}
