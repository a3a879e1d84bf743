import type { Model, Ratings } from '../engine';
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
import { LiveWorkspace, PointedCell } from './live-workspace';
import { RatingsFit } from './ratings-fit';
import type { Settings } from './settings';
import { Slot } from './tasks';

/** A view with the model that it is of, so that the two never disagree on screen. */
interface Answer {
  model: Model;
  view: RatingsView;
  pointsKey: string;
}

/** An open ratings file: its model, what the user has selected, and the view of both. */
export class RatingsWorkspace extends LiveWorkspace<Answer> {
  model!: Model;
  view!: RatingsView;
  points!: MapPoints;
  readonly viewport: HeatViewport;
  readonly fit: RatingsFit;

  /** Whether the heat map shows layer k alone. */
  alone = false;
  /** Whether each layer is described. Until the user says, NMF's parts are. */
  themes: boolean | undefined;
  axes: [number, number] = [0, 1];
  /** The new customer's ratings by product id, while the user is one. */
  newcomer: Map<string, number> | null = null;

  /** The customer who was shown unasked. They stay, so that methods can be compared on them. */
  private firstCustomer: string | null = null;
  private pointsKey = '';
  private generation = 0;
  private readonly preparing = new Slot();
  private readonly pointed = new PointedCell<CellView>(this.app);

  constructor(
    readonly ratings: Ratings,
    app: App,
    readonly unsuited: Settings = {},
  ) {
    super(app);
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

  get cell(): CellView | null {
    return this.pointed.cell;
  }

  protected follow(settings: Settings): void {
    this.fit.follow(settings);
    this.refresh();
  }

  /** Where the slider is, which the view may not have reached yet. */
  get k(): number {
    return this.kFor(this.model);
  }

  describes(model: Model): boolean {
    return this.themes ?? this.settings.views?.includes('themes') ?? !model.nests;
  }

  change(patch: Partial<Pick<this, 'alone' | 'themes' | 'axes' | 'newcomer'>>): void {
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

  protected get shown(): Settings {
    return { k: this.view?.k };
  }

  protected release(): void {
    this.fit.close();
    this.preparing.cancel();
    this.ratings.close();
  }

  private kFor(model: Model): number {
    return Math.min(this.settings.k ?? model.bestK, model.layerCount);
  }

  private refresh(again = false): void {
    const { model } = this.fit;
    if (!model) return;
    const k = this.kFor(model);
    const { liked, sort, customer = this.firstCustomer, product = null } = this.settings;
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
      withObserved: false,
      withThemes: this.describes(model),
    };
    const pointsKey = JSON.stringify([this.generation, this.axes, model.nests || k]);
    const question = async () => {
      const withPoints = pointsKey !== this.pointsKey;
      const before = model === this.model ? this.view.heat : null;
      const known =
        JSON.stringify(before?.window) === JSON.stringify(request.heat?.window) && before?.observed;
      const view = await this.fetch(model, { ...request, withPoints, withObserved: !known });
      if (known && view.heat) view.heat.observed = known;
      return { model, view, pointsKey };
    };
    const state = { ...request, customer: this.settings.customer };
    if (this.ask([this.generation, state], question, again)) this.preparing.cancel();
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

  protected accept({ model, view, pointsKey }: Answer) {
    if (!this.settings.customer && !this.newcomer)
      this.firstCustomer = view.person.entry?.id ?? null;
    this.model = model;
    this.view = view;
    this.points = view.points ?? this.points;
    this.pointsKey = pointsKey;
    if (this.viewport.cursor) this.describeCursor();
    const { k, evaluation } = view;
    void this.fit.judge(k, evaluation.liked);
    return this.fit.isCurrent ? { k, summary: this.ratings.summary, evaluation } : null;
  }

  private describeCursor(): void {
    this.pointed.describe(this.viewport.cursor, ({ rows, columns }) =>
      this.model.views((views) => views.cell(rows, columns, this.view.k)),
    );
  }
}
