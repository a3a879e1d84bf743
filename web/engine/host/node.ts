import { readFile } from 'node:fs/promises';
import type { Remote } from 'comlink';
import { Session } from '../session/session';
import type { Host } from './host';

// In-process: a thread would take longer to start than a small file takes to fit.
export const host: Host = {
  code: async () =>
    WebAssembly.compile(await readFile(new URL(/* @vite-ignore */ 'core.wasm', import.meta.url))),
  // Callers await every call, so a local session stands in for a remote one.
  start: () => ({ session: new Session() as unknown as Remote<Session>, stop() {} }),
  readSheet: async (bytes, sheet) =>
    (await import('../reading/workbook')).sheetAsText(bytes, sheet),
};
