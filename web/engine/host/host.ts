import type { Remote } from 'comlink';
import type { Session } from '../session/session';

/** Where sessions run. The build picks browser.ts or node.ts as `#host`. */
export interface Host {
  compile(): Promise<WebAssembly.Module>;
  start(onCrash: (reason: string) => void): { session: Remote<Session>; stop(): void };
  /** Lets the caller's own events run. */
  breathe(): Promise<void>;
}
