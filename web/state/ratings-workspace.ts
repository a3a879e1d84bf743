import type { LongCall, Model, Ratings } from '../engine';
import type {
  CellView,
  Entry,
  MapPoints,
  RatingsView,
  Side,
  ViewRequest,
} from '../engine/view-types';
import type { App } from './app';
import { HeatViewport } from './heat-viewport';
import { Latest } from './latest';
import { RatingsFit } from './ratings-fit';
import type { Settings } from './settings';
import { Slot } from './tasks';
import type { Drawn, Workspace } from './workspace';

/** A view with the model that it is of, so that the two never disagree on screen. */
interface Answer {
  model: Model;
  view: RatingsView;
  pointsKey: string;
}

let workspaces = 0;

/** An open ratings file: its model, what the user has selected, and the view of both. */
export class RatingsWorkspace implements Workspace {
  /** Tells this workspace from the one before. */
  readonly id = workspaces++;
  model!: Model;
  view!: RatingsView;
  points!: MapPoints;
  drawn: Drawn | null = null;
  cell: CellView | null = null;
  readonly viewport: HeatViewport;
  readonly fit: RatingsFit;

  /** Whether the heat map shows layer k alone. */
  alone = false;
  axes: [number, number] = [0, 1];
  /** The new customer's ratings by product id, while the user is one. */
  newcomer: Map<string, number> | null = null;

  private settings: Settings = {};
  private asked = '';
  private announced = false;
  private pointsKey = '';
  private generation = 0;
  private opening: { resolve(): void; reject(error: unknown): void } | undefined;
  private readonly preparing = new Slot();
  private readonly views = new Latest<Answer>(
    (answer) => this.accept(answer),
    (error) => this.fail(error, { k: this.view?.k }),
  );
  private readonly cells = new Latest<CellView | null>(
    (cell) => {
      this.cell = cell;
      this.app.changed();
    },
    () => {},
  );

  constructor(
    readonly ratings: Ratings,
    private readonly app: App,
  ) {
    const { customers, products } = ratings.summary;
    const across = customers >= products || products <= 12 ? 'rows' : 'columns';
    this.viewport = new HeatViewport({ rows: customers, columns: products }, across, (what) =>
      what === 'window' ? this.refresh() : this.describeCursor(),
    );
    this.fit = new RatingsFit(ratings, app, {
      model: () => {
        this.generation++;
        this.refresh();
      },
      lists: () => this.refresh(true),
      failure: (error, back) => this.fail(error, back),
    });
  }

  /** Resolves with the first view. */
  async start(settings: Settings, { signal }: LongCall): Promise<this> {
    try {
      signal?.throwIfAborted();
      await new Promise<void>((resolve, reject) => {
        this.opening = { resolve, reject };
        signal?.addEventListener('abort', () => reject(signal.reason));
        this.apply(settings);
      });
      return this;
    } catch (error) {
      this.close();
      throw error;
    } finally {
      this.opening = undefined;
    }
  }

  apply(settings: Settings): void {
    this.settings = settings;
    this.fit.follow(settings);
    this.refresh();
  }

  /** Where the slider is, which the view may not have reached yet. */
  get k(): number {
    return this.kFor(this.model);
  }

  change(patch: Partial<Pick<this, 'alone' | 'axes' | 'newcomer'>>): void {
    Object.assign(this, patch);
    this.refresh();
    this.app.changed();
  }

  /** Gives the new customer's rating of a product, or takes it back. */
  rate(id: string, rating: number | null): void {
    const newcomer = new Map(this.newcomer);
    if (rating === null) newcomer.delete(id);
    else newcomer.set(id, rating);
    this.change({ newcomer });
  }

  select(side: Side, id: string | undefined): void {
    if (side === 'rows') this.newcomer = null;
    this.app.set(side === 'rows' ? { customer: id } : { product: id });
  }

  watchRounds(): void {
    this.fit.follow(this.settings, true);
  }

  readonly search = (side: Side, query: string, count = 8): Promise<Entry[]> =>
    (this.fit.model ?? this.model).views((views) => views.search(side, query, count));

  readonly entries = (side: Side, indexes: number[]): Promise<Entry[]> =>
    (this.fit.model ?? this.model).views((views) => views.entries(side, indexes));

  close(): void {
    this.fit.close();
    this.preparing.cancel();
    this.views.forget();
    this.cells.forget();
    this.ratings.close();
  }

  private kFor(model: Model): number {
    return Math.min(this.settings.k ?? model.bestK, model.layerCount);
  }

  private refresh(again = false): void {
    const { model } = this.fit;
    if (!model) return;
    const k = this.kFor(model);
    const { liked, sort, customer = null, product = null } = this.settings;
    const request: ViewRequest = {
      k,
      liked,
      sortBy: sort,
      customer,
      product,
      newcomer: this.newcomer && [...this.newcomer],
      heat: { window: this.viewport.window, layer: this.alone ? Math.max(0, k - 1) : null },
      axes: this.axes,
      withPoints: false,
    };
    const asked = JSON.stringify([this.generation, request]);
    if (asked === this.asked && !again) return;
    if (asked !== this.asked) this.announced = false;
    this.asked = asked;
    const pointsKey = JSON.stringify([this.generation, this.axes, model.nests || k]);
    this.preparing.cancel();
    this.views.ask(async () => {
      const view = await this.fetch(model, {
        ...request,
        withPoints: pointsKey !== this.pointsKey,
      });
      return { model, view, pointsKey };
    });
  }

  private async fetch(model: Model, request: ViewRequest): Promise<RatingsView> {
    for (;;) {
      const view = await model.views((views) => views.view(request));
      if (view) return view;
      await this.app.tasks.run(
        ({ ratings }) => ratings.fittingParts(request.k),
        this.preparing.next(),
        (call) => model.slowViews(call, (views, report) => views.prepare(request.k, report)),
      );
    }
  }

  private accept({ model, view, pointsKey }: Answer): void {
    this.model = model;
    this.view = view;
    this.points = view.points ?? this.points;
    this.pointsKey = pointsKey;
    if (!this.announced && this.fit.isCurrent) {
      this.drawn = { k: view.k, summary: this.ratings.summary, evaluation: view.evaluation };
      this.announced = true;
    }
    this.opening?.resolve();
    this.app.changed();
    if (this.viewport.cursor) this.describeCursor();
    void this.fit.judge(view.k, view.evaluation.liked);
  }

  private describeCursor(): void {
    const { cursor } = this.viewport;
    this.app.changed();
    this.cells.ask(async () =>
      cursor
        ? this.model.views((views) => views.cell(cursor.rows, cursor.columns, this.view.k))
        : null,
    );
  }

  private fail(error: unknown, back: Settings): void {
    if (this.opening) this.opening.reject(error);
    else if (this.app.opened?.workspace === this) {
      this.app.set(back);
      void this.app.recover(this, error);
    }
  }
}
