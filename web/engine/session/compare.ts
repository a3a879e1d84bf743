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
import type { Fitter, TimedFit } from './fitter';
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

/** How a model predicts the hidden ratings at one k. `each` has their squared errors, if any. */
type Rated = Pick<Contender, 'rmse' | 'topLiked'> & { each: Float64Array | null };

type Row = Pick<Contender, 'errors' | 'ratingK' | 'listK' | 'fitSeconds'>;
const UNMEASURED: Row = { errors: [], ratingK: null, listK: null, fitSeconds: null };

function verdict(core: Core, evidence: Evidence[]): Verdict | null {
  const [best, ...others] = evidence.toSorted((one, other) => one.loss - other.loss);
  if (!best) return null;
  const level = others.filter(({ each }) => !core.differBeyondNoise(best.each, each));
  return { best: best.name, level: level.map(({ name }) => name) };
}

/** All that a contest needs of a model. It fails as `closed` if the model closes meanwhile. */
async function measure({ fit, seconds }: TimedFit, liked: number, first: boolean, report: Report) {
  const { scorecard, core, model } = fit;
  const start = performance.now();
  const errors = await fit.use(part(report, 0, 0.6), (paced) => scorecard.errors('hidden', paced));
  // The time includes choosing k, which for NMF is where the fits happen.
  const fitSeconds = seconds + (performance.now() - start) / 1000;
  const ranking = await fit.use(part(report, 0.6, 1), (paced) =>
    scorecard.rank(null, liked, paced),
  );
  const listK = scorecard.bestLists(ranking);
  const ratingK = scorecard.lowest(errors) ?? listK;
  const rate = (k: number, sortBy: 'score' | 'popularity') =>
    fit.at(k, (): Rated => {
      const { rmse, quartiles } = scorecard.evaluate(k, liked, sortBy);
      const each = rmse === null || sortBy !== 'score' ? null : core.squaredErrors(model, k);
      return { rmse, each, topLiked: quartiles[3]?.likedShare ?? null };
    });
  return {
    row: { errors: Array.from(errors, figure), ratingK, listK, fitSeconds },
    ranking,
    rated: ratingK === null ? undefined : await rate(ratingK, 'score'),
    baselines: first && { mean: await rate(0, 'score'), popularity: await rate(0, 'popularity') },
  };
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
    private readonly fitter: Fitter,
    private readonly liked: number,
    readonly key: string,
  ) {}

  has(name: Entrant): boolean {
    return [...this.result.contenders, ...this.result.refused].some((row) => row.name === name);
  }

  async enter(name: Entrant, split: SplitSettings, report: Report): Promise<void> {
    const settings = { ...split, ...ENTRANTS[name], maxK: undefined, penalty: undefined };
    const { row, ranking, rated, baselines } = await this.figuresOf(settings, report);
    this.result.sampled = ranking.sampled;
    if (baselines) {
      // With no layer kept, the course recipe predicts the customer's mean.
      if (name === 'svd') this.add('mean', UNMEASURED, baselines.mean);
      this.add('popularity', UNMEASURED, baselines.popularity, ranking.popularity);
    }
    this.add(name, row, rated, row.listK === null ? undefined : ranking.atK[row.listK]);
    this.result.ratings = verdict(this.fitter.core, this.onRatings);
    this.result.lists = verdict(this.fitter.core, this.onLists);
  }

  /** From the model on screen where that is the one, and stays open. */
  private async figuresOf(settings: FitSettings, report: Report) {
    const first = this.result.contenders.length === 0;
    const known = this.fitter.fitted(settings);
    try {
      if (known) return await measure(known, this.liked, first, report);
    } catch (failure) {
      if (!(failure instanceof Refusal) || failure.remark.code !== 'closed') throw failure;
    }
    const start = performance.now();
    // NMF fits its parts only once they are measured.
    const fitting = settings.method === 'nmf' ? 0.1 : 0.85;
    const fit = await this.fitter.fit(settings, part(report, 0, fitting));
    const seconds = (performance.now() - start) / 1000;
    try {
      return await measure({ fit, seconds }, this.liked, first, part(report, fitting, 1));
    } finally {
      fit.close();
    }
  }

  private add(name: Contender['name'], row: Row, rated?: Rated, lists?: ListQuality): void {
    const rmse = rated?.each ? rated.rmse : null;
    if (rated?.each && rmse !== null) this.onRatings.push({ name, loss: rmse, each: rated.each });
    const ndcg = figure(lists?.ndcg);
    if (lists && ndcg !== null)
      this.onLists.push({ name, loss: -ndcg, each: lists.ndcgOfCustomers });
    const topLiked = rated?.topLiked ?? null;
    this.result.contenders.push({
      name,
      ...row,
      rmse,
      topLiked,
      ndcg,
      recall: figure(lists?.recall),
    });
  }
}

export type CompareSettings = SplitSettings & LikedOption & { hasRatings: boolean };

const stopped = new WeakMap<Fitter, Contest>();

/**
 * Fits every method that suits the data on one split, and tells the standings after each. A
 * comparison that was stopped goes on from where it was.
 */
export async function compare(
  fitter: Fitter,
  { hasRatings, liked = fitter.liked, ...split }: CompareSettings,
  report: Report,
  tell: (comparison: Comparison) => unknown,
): Promise<Comparison> {
  const names = hasRatings
    ? (Object.keys(ENTRANTS) as Entrant[])
    : (['uncentred', 'implicit'] as const);
  const key = JSON.stringify([split, liked]);
  const earlier = stopped.get(fitter);
  stopped.delete(fitter);
  const contest = earlier?.key === key ? earlier : new Contest(fitter, liked, key);
  for (const [place, name] of names.entries()) {
    if (contest.has(name)) continue;
    try {
      await contest.enter(
        name,
        split,
        part(report, place / names.length, (place + 1) / names.length),
      );
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
      if (failure.remark.code === 'cancelled') {
        stopped.set(fitter, contest);
        throw failure;
      }
      contest.result.refused.push({ name, remark: failure.remark });
    }
    await tell(structuredClone(contest.result));
  }
  return contest.result;
}
