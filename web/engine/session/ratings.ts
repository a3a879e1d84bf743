import type { Ratings } from '#core';
import type { Prepared } from '../reading/prepare';
import type { Core } from './core';
import type { Report } from './pace';
import { type Read, readNames, readRatings } from './reading';

/** The ratings of one file, where they are held. */
export class RatingsSession {
  constructor(
    readonly core: Core,
    readonly handle: Ratings,
    private readonly read: Read,
  ) {}

  static async open(core: Core, file: Prepared, names: Prepared | undefined, report: Report) {
    const { handle, ...read } = await readRatings(core, file, report);
    if (names) read.notes.push(...(await readNames(handle, names, () => report(1))));
    return new RatingsSession(core, handle, read);
  }

  describe() {
    return { ...this.read, summary: this.handle.summary() };
  }

  customers(): string[] {
    return this.handle.customers();
  }

  products(): string[] {
    return this.handle.products();
  }

  productNames(): string[] {
    return this.handle.productNames();
  }
}
