import packedModule from 'virtual:core-wasm';
import { wrap } from 'comlink';
import type { Session } from '../session/session';
import type { Host } from './host';
import SessionWorker from './worker?worker&inline';

// The worker and the module are inside the script, so they load from any origin, from disk and in a
// sandbox, whatever the server's headers and media types.
export const host: Host = {
  code: async () => packedModule,

  start(onCrash) {
    const worker = new SessionWorker();
    worker.addEventListener('error', (event) => onCrash(event.message ?? 'worker-src blob:'));
    return { session: wrap<Session>(worker), stop: () => worker.terminate() };
  },

  readSheet: async (...asked) =>
    (await import('../reading/workbook-in-worker')).sheetInWorker(...asked),
};
