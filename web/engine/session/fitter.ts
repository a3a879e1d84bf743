import { proxy } from 'comlink';
import type { Ratings, Split } from '#core';
import type { FitSettings, ModelFacts, SplitSettings } from '../model-types';
import type { Core } from './core';
import { figure, held } from './figures';
import { HeldModel } from './held-model';
import { ModelSession } from './model-session';
import { finish, part, type Report } from './pace';

/** The fit waits for it. The receiver closes the draft. */
export type OfferDraft = (draft: ModelSession) => Promise<void>;

/** A fit that ends sooner than this needs no draft. */
const FIRST_DRAFT_MS = 250;
/** The share of the progress that goes to fitting; the rest is for choosing k. */
const FITTING = 0.92;

interface Drafts {
  /** A draft costs time, so none is made unless it is due. */
  areDue(): boolean;
  offer(draft: HeldModel, round: number): Promise<void>;
}

/** A model, and how long it took to fit. */
export interface TimedFit {
  fit: HeldModel;
  seconds: number;
}

/** Equal for settings that give the same model. Only `svd` reads `centre`. */
function modelKey({ holdout, seed, split, method, centre, maxK, penalty }: FitSettings): string {
  return [holdout, seed, split, method, method === 'svd' && centre, maxK, penalty].join();
}

/** Fits models to one file's ratings. */
export class Fitter {
  readonly liked: number;
  private last: { key: string; split: Split } | undefined;
  private latest: (TimedFit & { key: string }) | undefined;

  constructor(
    readonly core: Core,
    private readonly ratings: Ratings,
  ) {
    this.liked = core.usualLiked(ratings);
  }

  async session(
    settings: FitSettings,
    report: Report,
    offerDraft?: OfferDraft,
    everyDraft = false,
  ) {
    const began = performance.now();
    let due = began + FIRST_DRAFT_MS;
    let onDrafts = 0;
    const drafts: Drafts | undefined = offerDraft && {
      areDue: () => everyDraft || performance.now() >= due,
      offer: async (draft, round) => {
        const start = performance.now();
        await offerDraft(await this.choose(draft, settings, round, () => report(0)));
        const spent = performance.now() - start;
        onDrafts += spent;
        // Drafts may slow the fit by a fifth at most.
        due = performance.now() + Math.max(FIRST_DRAFT_MS, 4 * spent);
      },
    };
    const fit = await this.fit(settings, part(report, 0, FITTING), drafts);
    const session = await this.choose(fit, settings, null, part(report, FITTING, 1));
    const seconds = (performance.now() - began - onDrafts) / 1000;
    this.latest = { key: modelKey(settings), fit, seconds };
    return session;
  }

  /** The last session's model, if it has these settings. Its owner may close it, or have done so. */
  fitted(settings: FitSettings): TimedFit | undefined {
    return this.latest?.key === modelKey(settings) ? this.latest : undefined;
  }

  async fit(settings: FitSettings, report: Report, drafts?: Drafts): Promise<HeldModel> {
    const { method, centre, maxK = 0, penalty = 0 } = settings;
    const options = {
      method: this.core.Method[method],
      centred: centre === 'customer',
      maxLayers: maxK,
      penalty,
    };
    const fitting = held(this.split(settings).fitting());
    const take = () => new HeldModel(this.core, held(fitting.take()));
    try {
      fitting.askForDraft(drafts?.areDue() ?? false);
      const afterStep = async () => {
        const round = fitting.round();
        if (round > 0) await drafts?.offer(take(), round);
        fitting.askForDraft(drafts?.areDue() ?? false);
      };
      await finish(fitting.start(options), report, drafts && afterStep);
      return take();
    } finally {
      fitting.delete();
    }
  }

  /** Changing the method keeps the split. */
  private split({ holdout, seed, split: sampler }: SplitSettings): Split {
    const key = `${holdout} ${seed} ${sampler}`;
    if (this.last?.key !== key) {
      this.last?.split.delete();
      this.last = undefined;
      const options = { holdout, seed, sampler: this.core.Sampler[sampler] };
      this.last = { key, split: held(this.core.splitRatings(this.ratings, options)) };
    }
    return this.last.split;
  }

  /** Chooses k, which completes the model's facts. */
  private async choose(
    fit: HeldModel,
    settings: FitSettings,
    round: number | null,
    report: Report,
  ) {
    try {
      const { layerCount, nests, predictsRatings, hasRatings, hidden } = fit.scorecard.traits;
      const best = await this.bestK(fit, report);
      const spectrum = await fit.at(best.bestK, () => fit.model.layers(best.bestK).spectrum());
      const facts: ModelFacts = {
        ...best,
        settings,
        singularValues: [...spectrum.weights],
        layerCount,
        nests,
        predictsRatings,
        hasRatings,
        converged: spectrum.converged,
        liked: this.liked,
        hidden,
        round,
      };
      return proxy(new ModelSession(fit, facts));
    } catch (failure) {
      fit.close();
      throw failure;
    }
  }

  private async bestK(
    { scorecard, model }: HeldModel,
    report: Report,
  ): Promise<Pick<ModelFacts, 'bestK' | 'bestBy' | 'curve'>> {
    const { predictsRatings, layerCount, nests } = scorecard.traits;
    if (predictsRatings) {
      const errors = await scorecard.errors('hidden', report);
      const bestK = scorecard.lowest(errors);
      if (bestK !== null) return { bestK, bestBy: 'rmse', curve: Array.from(errors, figure) };
    } else {
      const ranking = await scorecard.rank(null, this.liked, report);
      const bestK = scorecard.bestLists(ranking);
      const curve = ranking.atK.map(({ ndcg }) => figure(ndcg));
      if (bestK !== null) return { bestK, bestBy: 'ndcg', curve };
    }
    const plateau = nests ? model.layers(layerCount).spectrum().plateauAfter : 0;
    return { bestK: plateau || Math.min(2, layerCount), bestBy: 'spectrum', curve: [] };
  }
}
