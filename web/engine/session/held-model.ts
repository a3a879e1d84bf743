import type { Model } from '#core';
import { Catalogue } from './catalogue';
import { type Core, refusal } from './core';
import { finish, type Report } from './pace';
import { Scorecard } from './scorecard';

/** A model of the core, which outlives `close` for as long as work on it is under way. */
export class HeldModel {
  readonly scorecard: Scorecard;
  readonly catalogue: Catalogue;
  private users = 1;
  private closed = false;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    readonly core: Core,
    readonly model: Model,
  ) {
    this.scorecard = new Scorecard(core, model);
    this.catalogue = new Catalogue(core, model);
  }

  /**
   * Runs work on the model, which stops at its next report if the model closes. Where layers do not
   * nest, preparing one k may drop another's, so such work takes turns.
   */
  async use<T>(report: Report | null, work: (report: Report) => T | Promise<T>): Promise<T> {
    const start = () => {
      if (this.closed) throw refusal('closed');
      return work(async (fraction) => {
        const goOn = (await report?.(fraction)) ?? true;
        if (this.closed) throw refusal('closed');
        return goOn;
      });
    };
    if (this.closed) throw refusal('closed');
    this.users++;
    try {
      if (this.scorecard.traits.nests) return await start();
      const result = this.turn.then(start);
      this.turn = result.catch(() => {});
      return await result;
    } finally {
      this.release();
    }
  }

  /** Runs work on the layers for k, which it prepares first. */
  at<T>(k: number, work: () => T, report: Report | null = null): Promise<T> {
    return this.use(report, async (paced) => {
      if (!this.model.isPrepared(k)) await finish(this.model.prepare(k), paced);
      return work();
    });
  }

  isPrepared(k: number): boolean {
    return !this.closed && this.model.isPrepared(k);
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.release();
  }

  private release(): void {
    if (--this.users === 0) this.model.delete();
  }
}
