import type { Ranking as Curve, Judge, ListQuality as Lists, Model, Traits } from '#core';
import type { Evaluation, Figure, ListQuality, Quartile, Ranking } from '../model-types';
import type { Core } from './core';
import { figure, held } from './figures';
import { finish, type Report } from './pace';

function listQuality({ ndcg, recall, quarterShares }: Lists): ListQuality {
  return { ndcg: figure(ndcg), recall: figure(recall), quarterShares: [...quarterShares] };
}

/** How a model does on its hidden ratings. Each figure is worked out once. */
export class Scorecard {
  readonly traits: Traits;
  private readonly evaluations = new Map<string, Evaluation>();
  private readonly rankings = new Map<string, Ranking>();
  private readonly errorCurves = new Map<string, Float64Array>();

  constructor(
    private readonly core: Core,
    private readonly model: Model,
  ) {
    this.traits = model.traits();
  }

  /** The layers for k must be prepared. */
  evaluate(k: number, liked: number, sortBy: keyof Core['SortBy']): Evaluation {
    const key = `${k} ${liked} ${sortBy}`;
    const known = this.evaluations.get(key);
    if (known) return known;
    const found = this.core.evaluate(this.model, k, liked, this.core.SortBy[sortBy]);
    const spectrum = this.model.layers(k).spectrum();
    const evaluation = {
      hidden: found.hidden,
      unlearnable: this.traits.unlearnable,
      rmse: figure(found.rmse),
      mae: figure(found.mae),
      liked,
      likedShare: figure(found.likedShare),
      quartiles: found.quartiles.map(
        (quartile): Quartile => ({
          count: quartile.count,
          meanRating: figure(quartile.meanRating),
          meanLow: figure(quartile.meanLow),
          meanHigh: figure(quartile.meanHigh),
          likedShare: figure(quartile.likedShare),
          likedLow: figure(quartile.likedLow),
          likedHigh: figure(quartile.likedHigh),
        }),
      ),
      squaresKept: figure(spectrum.squaresKept[k]),
      weightsKept: figure(spectrum.weightsKept[k]),
    };
    this.evaluations.set(key, evaluation);
    return evaluation;
  }

  async errors(on: 'hidden' | 'training', report: Report): Promise<Float64Array> {
    const errors =
      this.errorCurves.get(on) ??
      (await this.judge(async (judge) => {
        await finish(judge.findErrors(on === 'hidden'), report);
        return judge.errors();
      }));
    this.errorCurves.set(on, errors);
    return errors;
  }

  knownRanking(k: number, liked: number): Ranking | null {
    return this.rankings.get(`${k} ${liked}`) ?? null;
  }

  /** Judges the lists at one k, or along the whole curve. `knownRanking` then has them. */
  async rank(onlyK: number | null, liked: number, report: Report): Promise<Curve> {
    const curve = await this.judge(async (judge) => {
      await finish(judge.findRanking(onlyK ?? -1, liked), report);
      return judge.ranking();
    });
    const { popularity, customers, sampled } = curve;
    curve.atK.forEach((lists, k) => {
      if (customers > 0 && Number.isNaN(lists.ndcg)) return;
      this.rankings.set(`${k} ${liked}`, {
        ...listQuality(lists),
        popularity: listQuality(popularity),
        beyondNoise: this.core.differBeyondNoise(lists.ndcgOfCustomers, popularity.ndcgOfCustomers),
        customers,
        sampled,
      });
    });
    return curve;
  }

  /** The k with the lowest error, or null where there is none to go by. */
  lowest(errors: Float64Array): Figure {
    const k = this.core.lowestAt(errors);
    return k < 0 ? null : k;
  }

  /** With no layer every score ties and the list is popularity's own, so the search starts at 1. */
  bestLists(curve: Curve): Figure {
    return this.lowest(Float64Array.from(curve.atK, ({ ndcg }, k) => (k > 0 ? -ndcg : Number.NaN)));
  }

  private async judge<T>(use: (judge: Judge) => Promise<T>): Promise<T> {
    const judge = held(this.core.judge(this.model));
    try {
      return await use(judge);
    } finally {
      judge.delete();
    }
  }
}
