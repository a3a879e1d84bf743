import type { ListQuality } from '#core';
import type {
  Comparison,
  Contender,
  FitSettings,
  LikedOption,
  SplitSettings,
  Verdict,
} from '../model-types';
import { type Core, Refusal } from './core';
import { figure } from './figures';
import type { Fitter } from './fitter';
import type { HeldModel } from './held-model';
import { part, type Report } from './pace';

const ENTRANTS = {
  svd: { method: 'svd', centre: 'customer' },
  uncentred: { method: 'svd', centre: 'none' },
  als: { method: 'als', centre: 'customer' },
  implicit: { method: 'implicit', centre: 'none' },
  iterative: { method: 'iterative', centre: 'customer' },
  nmf: { method: 'nmf', centre: 'none' },
} satisfies Partial<Record<Contender['name'], Pick<FitSettings, 'method' | 'centre'>>>;
type Entrant = keyof typeof ENTRANTS;

/** A contender's figure, lower being better, and the same for each hidden rating or customer. */
interface Evidence {
  name: Contender['name'];
  loss: number;
  each: Float64Array;
}

const UNMEASURED = { errors: [], ratingK: null, rmse: null, listK: null, fitSeconds: null };

function verdict(core: Core, evidence: Evidence[]): Verdict | null {
  const [best, ...others] = evidence.toSorted((one, other) => one.loss - other.loss);
  if (!best) return null;
  const level = others.filter(({ each }) => !core.differBeyondNoise(best.each, each));
  return { best: best.name, level: level.map(({ name }) => name) };
}

/** Gathers the figures of one method after another, keeping none of the models. */
class Contest {
  readonly result: Comparison = {
    contenders: [],
    refused: [],
    ratings: null,
    lists: null,
    sampled: false,
  };
  private readonly onRatings: Evidence[] = [];
  private readonly onLists: Evidence[] = [];

  constructor(
    private readonly core: Core,
    private readonly liked: number,
  ) {}

  async enter(name: Entrant, fit: HeldModel, start: number, report: Report): Promise<void> {
    const { scorecard } = fit;
    const errors = await scorecard.errors('hidden', part(report, 0, 0.2));
    // The time includes choosing k, which for NMF is where the fits happen.
    const fitSeconds = (performance.now() - start) / 1000;
    const ranking = await scorecard.rank(null, this.liked, part(report, 0.2, 1));
    const listK = scorecard.bestLists(ranking);
    const ratingK = scorecard.lowest(errors) ?? listK;
    this.result.sampled = ranking.sampled;
    if (this.result.contenders.length === 0) {
      await this.enterBaselines(fit, name === 'svd', ranking.popularity);
    }
    this.result.contenders.push({
      name,
      errors: Array.from(errors, figure),
      ratingK,
      listK,
      fitSeconds,
      ...(ratingK === null ? { rmse: null, topLiked: null } : await this.rate(name, fit, ratingK)),
      ...this.rank(name, listK === null ? undefined : ranking.atK[listK]),
    });
    this.result.ratings = verdict(this.core, this.onRatings);
    this.result.lists = verdict(this.core, this.onLists);
  }

  /** With no layer kept, the course recipe predicts the customer's mean. */
  private async enterBaselines(fit: HeldModel, centred: boolean, popularity: ListQuality) {
    if (centred) {
      const mean = await this.rate('mean', fit, 0);
      this.result.contenders.push({
        name: 'mean',
        ...UNMEASURED,
        ...mean,
        ndcg: null,
        recall: null,
      });
    }
    const { quartiles } = await fit.at(0, () =>
      fit.scorecard.evaluate(0, this.liked, 'popularity'),
    );
    this.result.contenders.push({
      name: 'popularity',
      ...UNMEASURED,
      topLiked: quartiles[3]?.likedShare ?? null,
      ...this.rank('popularity', popularity),
    });
  }

  private rate(name: Contender['name'], fit: HeldModel, k: number) {
    return fit.at(k, () => {
      const { rmse, quartiles } = fit.scorecard.evaluate(k, this.liked, 'score');
      if (rmse !== null) {
        this.onRatings.push({ name, loss: rmse, each: this.core.squaredErrors(fit.model, k) });
      }
      return { rmse, topLiked: quartiles[3]?.likedShare ?? null };
    });
  }

  private rank(name: Contender['name'], lists: ListQuality | undefined) {
    if (lists && !Number.isNaN(lists.ndcg)) {
      this.onLists.push({ name, loss: -lists.ndcg, each: lists.ndcgOfCustomers });
    }
    return { ndcg: figure(lists?.ndcg), recall: figure(lists?.recall) };
  }
}

export type CompareSettings = SplitSettings & LikedOption & { hasRatings: boolean };

/** Fits every method that suits the data on one split, and tells the standings after each. */
export async function compare(
  fitter: Fitter,
  { hasRatings, liked = fitter.liked, ...split }: CompareSettings,
  report: Report,
  tell: (comparison: Comparison) => unknown,
): Promise<Comparison> {
  const names = hasRatings
    ? (Object.keys(ENTRANTS) as Entrant[])
    : (['uncentred', 'implicit'] as const);
  const contest = new Contest(fitter.core, liked);
  for (const [place, name] of names.entries()) {
    const own = part(report, place / names.length, (place + 1) / names.length);
    const settings = { ...split, ...ENTRANTS[name], maxK: undefined, penalty: undefined };
    let fit: HeldModel | undefined;
    try {
      const start = performance.now();
      fit = await fitter.fit(settings, part(own, 0, 0.7));
      await contest.enter(name, fit, start, part(own, 0.7, 1));
    } catch (failure) {
      if (!(failure instanceof Refusal) || failure.remark.code === 'cancelled') throw failure;
      contest.result.refused.push({ name, remark: failure.remark });
    } finally {
      fit?.close();
    }
    await tell(structuredClone(contest.result));
  }
  return contest.result;
}
