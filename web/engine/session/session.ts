import { proxy } from 'comlink';
import type { Prepared } from '../reading/prepare';
import { type Core, instantiateCore } from './core';
import type { Report } from './pace';
import { RatingsSession } from './ratings';
import { type FileKind, namesLikeness, preview } from './reading';
import { TableSession } from './table';

/** The side of the engine that holds one file's data: in a worker in browsers, in-process in Node. */
export class Session {
  private core!: Core;

  async start(compiled: WebAssembly.Module): Promise<void> {
    this.core = await instantiateCore(compiled);
  }

  async openRatings(file: Prepared, names: Prepared | undefined, report: Report) {
    return proxy(await RatingsSession.open(this.core, file, names, report));
  }

  async openTable(file: Prepared, report: Report) {
    return proxy(await TableSession.open(this.core, file, report));
  }

  preview(kind: FileKind, file: Prepared) {
    return preview(this.core, kind, file);
  }

  namesLikeness(file: Prepared): Promise<number> {
    return namesLikeness(this.core, file);
  }

  memoryBytes(): number {
    return this.core.memoryBytes();
  }
}
