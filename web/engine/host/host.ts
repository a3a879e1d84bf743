import type { Remote } from 'comlink';
import type { Bytes } from '../reading/bytes';
import type { SheetAsText } from '../reading/workbook';
import type { Session } from '../session/session';

/** Where sessions run. The build picks browser.ts or node.ts as `#host`. */
export interface Host {
  /** The module, compiled or as gzip in base64. */
  code(): Promise<WebAssembly.Module | string>;
  start(onCrash: (reason: string) => void): { session: Remote<Session>; stop(): void };
  /** Loads the workbook reader when it is first needed. */
  readSheet(bytes: Bytes, sheet?: string | number, signal?: AbortSignal): Promise<SheetAsText>;
}
