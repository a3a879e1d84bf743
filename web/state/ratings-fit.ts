import type { Figure, FitSettings, Model, Ratings } from '../engine';
import { fitSettings } from '../engine/fit';
import type { App } from './app';
import { Refit, type RefitCall } from './refit';
import type { Settings } from './settings';
import { isCancel, Slot } from './tasks';

/** How long each round stays on screen when the user watches a fit. */
const ROUND_MS = 700;

/** The model that the settings call for. The last one stays until the next, or a draft of it, is ready. */
export class RatingsFit {
  model: Model | undefined;
  trainingErrors: Figure[] = [];
  private readonly fitting: Refit;
  private readonly judging = new Slot();
  private judged = new Set<string>();

  constructor(
    private readonly ratings: Ratings,
    private readonly app: App,
    private readonly hear: {
      model(): void;
      lists(): void;
      failure(error: unknown, back: Settings): void;
    },
  ) {
    this.fitting = new Refit(app, hear.failure);
  }

  follow(settings: Settings, watch = false): void {
    const { method, centre, holdout, seed, split, layers } = settings;
    const next = fitSettings(this.ratings.summary, {
      method,
      centre,
      holdout,
      seed,
      split,
      maxK: layers,
    });
    if (this.fitting.wants(next) && !watch) return;
    void this.fitting.run(
      { method, centre, holdout, seed, split, layers },
      ({ ratings }) => ratings.fitting(ratings.methods[next.method]),
      (call) => this.fit(next, call, watch),
      next,
    );
  }

  /** Whether `model` is the one that the settings call for. */
  get isCurrent(): boolean {
    return this.model?.round === null && this.fitting.wants(this.model.settings);
  }

  /** Works out, while the page is idle, the figures that the first sight does without. */
  async judge(k: number, liked: number): Promise<void> {
    const { model } = this;
    const onlyK = model?.nests ? null : k;
    const key = `${onlyK} ${liked}`;
    if (!model || !this.isCurrent || this.judged.has(key)) return;
    this.judged.add(key);
    const { signal } = this.judging.next();
    try {
      // Drawing comes first.
      await new Promise((resolve) => setTimeout(resolve));
      if (model.nests)
        await model.slowViews({ signal }, (views, report) => views.evaluateAhead(k, liked, report));
      if (model.predictsRatings && this.trainingErrors.length === 0) {
        this.trainingErrors = await model.errors('training', { signal });
        this.app.changed();
      }
      const known = model.bestBy === 'ndcg' && liked === model.liked;
      if (model.hidden === 0 || known) return;
      await model.slowViews({ signal }, (views, report) => views.judgeLists(onlyK, liked, report));
      this.hear.lists();
    } catch (error) {
      if (model !== this.model) return;
      this.judged.delete(key);
      if (!isCancel(error)) this.hear.failure(error, {});
    }
  }

  close(): void {
    this.fitting.cancel();
    this.judging.cancel();
  }

  private async fit(settings: FitSettings, { hold, ...call }: RefitCall, watch: boolean) {
    this.judging.cancel();
    const onDraft = async (draft: Model) => {
      if (call.signal.aborted) return draft.close();
      hold();
      this.show(draft);
      if (watch) await new Promise((resolve) => setTimeout(resolve, ROUND_MS));
    };
    const model = await this.ratings.fit({ ...settings, ...call, onDraft, everyDraft: watch });
    hold();
    this.show(model);
  }

  private show(model: Model): void {
    this.judging.cancel();
    this.model?.close();
    this.model = model;
    this.trainingErrors = [];
    this.judged = new Set();
    this.hear.model();
  }
}
