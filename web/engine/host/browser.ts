import packedModule from 'virtual:core-wasm';
import { wrap } from 'comlink';
import type { Session } from '../session/session';
import type { Host } from './host';
import SessionWorker from './worker?worker&inline';

// The worker and the module are inside the script, so they load from any origin, from disk and in a
// sandbox, whatever the server's headers and media types.
export const host: Host = {
  async compile() {
    const text = atob(packedModule);
    const packed = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
    const unpacked = new Response(packed).body?.pipeThrough(new DecompressionStream('gzip'));
    return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  },

  start(onCrash) {
    const worker = new SessionWorker();
    worker.addEventListener('error', (event) => onCrash(event.message ?? 'worker-src blob:'));
    return { session: wrap<Session>(worker), stop: () => worker.terminate() };
  },

  readSheet: async (...asked) =>
    (await import('../reading/workbook-in-worker')).sheetInWorker(...asked),
};
