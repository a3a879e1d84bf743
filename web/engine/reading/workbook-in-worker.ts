import { wrap } from 'comlink';
import { strataError } from '../errors';
import type { Bytes } from './bytes';
import type { SheetAsText, sheetAsText } from './workbook';
import WorkbookWorker from './workbook-worker?worker&inline';

/** Parsing cannot pause, so it has a worker of its own, which a cancel ends. */
export function sheetInWorker(bytes: Bytes, sheet?: string | number, signal?: AbortSignal) {
  signal?.throwIfAborted();
  const worker = new WorkbookWorker();
  const over = new AbortController();
  return new Promise<SheetAsText>((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason), { signal: over.signal });
    worker.addEventListener('error', (event) => reject(strataError('crashed', event.message)));
    wrap<typeof sheetAsText>(worker)(bytes, sheet).then(resolve, reject);
  }).finally(() => {
    over.abort();
    worker.terminate();
  });
}
