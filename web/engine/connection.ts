import { proxy, type Remote } from 'comlink';
import { host } from '#host';
import { StrataError, strataError } from './errors';
import type { Refusal } from './session/core';
import type { Report } from './session/pace';
import type { Session } from './session/session';

export interface LongCall {
  /** Cancels the call, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Hears how much is done, from 0 to 1. */
  onProgress?: ((fraction: number) => void) | undefined;
}

let compiled: WebAssembly.Module | undefined;
let spare: Connection | undefined;
const SPARE_MS = 2000;

function isRefusal(thrown: unknown): thrown is Refusal {
  return typeof thrown === 'object' && thrown !== null && 'remark' in thrown;
}

/** The caller's end of a session. Every call goes through it, so none hangs when the session ends. */
export class Connection {
  private readonly waiting = new Set<(error: unknown) => void>();
  private ending: StrataError | undefined;
  private started: ReturnType<typeof host.start> | undefined = host.start((reason) =>
    this.end(strataError('crashed', reason)),
  );
  private readonly ready = this.call(async (session) => {
    compiled = await session.start(compiled ?? (await host.code()));
  });

  /** Starts a session now, for data that is about to be opened. */
  static warmUp(): void {
    spare ??= new Connection();
    const started = spare;
    // Whoever opens the data hears of a failure.
    started.ready.catch(() => {});
    setTimeout(() => {
      if (spare !== started) return;
      started.close();
      spare = undefined;
    }, SPARE_MS);
  }

  /** Starts a session for `open` to fill, and stops it again if that fails. */
  static async with<T>(open: (connection: Connection) => Promise<T>): Promise<T> {
    const connection = spare ?? new Connection();
    spare = undefined;
    try {
      await connection.ready;
      return await open(connection);
    } catch (error) {
      connection.close();
      throw error;
    }
  }

  call<T>(ask: (session: Remote<Session>) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (!this.started) return reject(this.ending);
      const { session } = this.started;
      this.waiting.add(reject);
      (async () => ask(session))()
        .then(resolve, (thrown) => reject(this.explain(thrown)))
        .finally(() => this.waiting.delete(reject));
    });
  }

  /** A call that reports its progress and can be cancelled. */
  async longCall<T>(
    { signal, onProgress }: LongCall,
    ask: (report: Report, session: Remote<Session>) => Promise<T>,
  ): Promise<T> {
    signal?.throwIfAborted();
    onProgress?.(0);
    // From a worker, a report can arrive after the result.
    let ended = false;
    const report: Report = async (fraction) => {
      if (!signal?.aborted && !ended) onProgress?.(fraction);
      return !signal?.aborted && !this.ending;
    };
    const result = await this.call((session) => ask(proxy(report), session)).finally(() => {
      ended = true;
      signal?.throwIfAborted();
    });
    onProgress?.(1);
    return result;
  }

  /** A long call whose result holds memory, which is freed if a cancel comes just as it ends. */
  async make<T extends { close(): unknown }>(
    call: LongCall,
    ask: (report: Report) => Promise<T>,
  ): Promise<T> {
    let made: T | undefined;
    try {
      return await this.longCall(call, async (report) => {
        made = await ask(report);
        return made;
      });
    } catch (error) {
      made?.close();
      throw error;
    }
  }

  close(): void {
    this.end(strataError('closed'));
  }

  private end(reason: StrataError): void {
    this.ending ??= reason;
    this.started?.stop();
    this.started = undefined;
    for (const reject of this.waiting) reject(this.ending);
  }

  private explain(thrown: unknown): unknown {
    if (isRefusal(thrown)) return new StrataError(thrown.remark);
    // After a trap the module's memory cannot be trusted.
    if (thrown instanceof Error && thrown.name === 'RuntimeError') {
      this.end(strataError('crashed', thrown.message));
      return this.ending;
    }
    return thrown;
  }
}
