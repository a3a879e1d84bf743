import type { Ratings } from '#core';
import { remark } from '../../messages/remark';
import type { Comparison, FitSettings } from '../model-types';
import type { Prepared } from '../reading/prepare';
import { type CompareSettings, compare } from './compare';
import type { Core } from './core';
import { Fitter, type OfferDraft } from './fitter';
import type { Report } from './pace';
import { type Read, readNames, readRatings } from './reading';

/** The ratings of one file, where they are held. */
export class RatingsSession {
  private readonly fitter: Fitter;

  constructor(
    readonly core: Core,
    readonly handle: Ratings,
    private readonly read: Read,
  ) {
    this.fitter = new Fitter(core, handle);
  }

  static async open(core: Core, file: Prepared, names: Prepared | undefined, report: Report) {
    const { handle, ...read } = await readRatings(core, file, report);
    if (names) read.notes.push(...(await readNames(handle, names, () => report(1))));
    return new RatingsSession(core, handle, read);
  }

  describe() {
    const summary = this.handle.summary();
    const top = this.core.topOfScale(this.handle);
    const notes = [...this.read.notes];
    const note = (code: string, ...values: number[]) =>
      notes.push(remark(code, { values: values.map(String) }));
    if (this.core.hasLongTail(this.handle)) note('long-tail', summary.max);
    else if (top < summary.max) note('stray-ratings', summary.max, top);
    return { ...this.read, notes, summary };
  }

  fit(
    settings: FitSettings,
    report: Report,
    offerDraft: OfferDraft | undefined,
    everyDraft: boolean,
  ) {
    return this.fitter.session(settings, report, offerDraft, everyDraft);
  }

  compare(settings: CompareSettings, report: Report, tell: (comparison: Comparison) => unknown) {
    return compare(this.fitter, settings, report, tell);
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
