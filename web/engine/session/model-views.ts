import type { Person } from '#core';
import type { ModelFacts } from '../model-types';
import type {
  CellView,
  Entry,
  Heat,
  HeatRequest,
  LayerEnds,
  PersonView,
  ProductView,
  RatingsView,
  Side,
  ViewRequest,
} from '../view-types';
import { borrow, figure, held } from './figures';
import type { HeldModel } from './held-model';
import { HeatSession, handOver, mapPoints, NO_TILE } from './layer-views';
import { pacer, type Report } from './pace';

const LIST_LENGTH = 10;
const REASONS = 3;
const NEIGHBOURS = 10;
const PRODUCTS_AT_END = 4;
const MOST_THEMES = 24;
const TELLING = 24;

/** The page's calls on a model. */
export class ModelViews {
  private heatSession: HeatSession | undefined;
  private clearGain: boolean | undefined;
  private notable: number | undefined;
  private readonly ends = new Map<string, LayerEnds>();
  /** Where each k has its own layers, binning them again would be too slow for the slider. */
  private heats = { request: '', atK: new Map<number, Heat>() };

  constructor(
    private readonly held: HeldModel,
    private readonly facts: ModelFacts,
  ) {}

  /** All that the slider moves. Null where k needs a fit of its own: call `prepare` first. */
  async view(request: ViewRequest): Promise<RatingsView | null> {
    const { k, liked = this.facts.liked, sortBy = 'score', newcomer, customer } = request;
    if (!this.held.isPrepared(k)) return null;
    const { core, model, scorecard, catalogue } = this.held;
    const layers = model.layers(k);
    const asked = customer === null ? undefined : catalogue.find('rows', customer);
    this.notable ??= model.notable(k || Number(this.facts.nests && layers.count() > 0));
    const index = newcomer ? null : (asked ?? this.notable);
    const person = borrow(
      index === null ? catalogue.newcomer(newcomer ?? [], k) : model.customer(index, k),
      (handle) => this.person(handle, index, k, liked),
    );
    const themes = Array(request.withThemes ? Math.min(k, MOST_THEMES) : 0).keys();
    const mentioned = [...request.axes, request.heat?.layer ?? 0, ...themes];
    const heat = request.heat && this.heat(request.heat, k, request.withObserved);
    const view = {
      k,
      spectrum: layers.spectrum(),
      evaluation: scorecard.evaluate(k, liked, sortBy),
      clearGain: this.gainsClearly(),
      ranking: scorecard.knownRanking(k, liked),
      heat,
      points: request.withPoints ? mapPoints(core, layers, request.axes) : null,
      person,
      unknownCustomer: asked === undefined ? customer : null,
      product: this.product(request.product, k),
      ends: Object.fromEntries(
        mentioned
          .filter((layer) => layer < layers.count())
          .map((layer) => [layer, this.endsOf(layer, k)]),
      ),
      telling: newcomer ? this.entries('columns', model.telling(k, TELLING)) : [],
    };
    return handOver(view, this.facts.nests ? heat : null, view.points);
  }

  prepare(k: number, report: Report): Promise<void> {
    return this.held.at(k, () => {}, report);
  }

  /** Judges the lists at one k or at all, so that `view` can tell how good they are. */
  judgeLists(k: number | null, liked: number, report: Report): Promise<void> {
    return this.held.use(report, async (paced) => {
      await this.held.scorecard.rank(k, liked, paced);
    });
  }

  /** Works out the statistics of every k, the nearest first, so that the slider finds them ready. */
  evaluateAhead(near: number, liked: number, report: Report): Promise<void> {
    const ks = [...Array(this.facts.layerCount + 1).keys()];
    ks.sort((one, other) => Math.abs(one - near) - Math.abs(other - near));
    return this.held.use(report, async (paced) => {
      const pace = pacer(paced);
      for (const [done, k] of ks.entries()) {
        this.held.scorecard.evaluate(k, liked, 'score');
        await pace(done / ks.length);
      }
    });
  }

  entries(side: Side, indexes: Iterable<number>): Entry[] {
    return Array.from(indexes, (index) => this.held.catalogue.entry(side, index));
  }

  search(side: Side, query: string, count: number): Entry[] {
    const { core, model, catalogue } = this.held;
    const matches = model.search(core.Side[side], query, count);
    // Products are searched by name, but an id that is typed whole counts too.
    const byId = catalogue.find(side, query);
    return this.entries(side, new Set(byId === undefined ? matches : [byId, ...matches]));
  }

  /** The cell at two places in the heat map's order. */
  cell(rowPlace: number, columnPlace: number, k: number): Promise<CellView> {
    const { model, catalogue } = this.held;
    return this.held.at(k, () => {
      const [row = 0] = this.heatMap(k).at('rows', rowPlace, 1);
      const [column = 0] = this.heatMap(k).at('columns', columnPlace, 1);
      const { rating, hidden } = model.cell(row, column);
      const predicted = borrow(model.customer(row, k), (person) => person.predict(column));
      return {
        customer: catalogue.entry('rows', row),
        product: catalogue.entry('columns', column),
        rating: figure(rating),
        hidden,
        predicted: figure(predicted.rating),
        score: predicted.score,
      };
    });
  }

  close(): void {
    this.heatSession?.close();
    this.heatSession = undefined;
  }

  private gainsClearly(): boolean {
    const { core, model } = this.held;
    const { bestBy, bestK } = this.facts;
    if (bestBy !== 'rmse' || !this.held.isPrepared(bestK)) return this.clearGain ?? true;
    this.clearGain ??= core.differBeyondNoise(
      core.squaredErrors(model, bestK),
      core.squaredErrors(model, 0),
    );
    return this.clearGain;
  }

  private heatMap(k: number): HeatSession {
    const { core, model, catalogue } = this.held;
    const orderingK = this.held.isPrepared(this.facts.bestK) ? this.facts.bestK : k;
    this.heatSession ??= new HeatSession(
      core,
      held(model.heatMap(orderingK)),
      (side, index) => catalogue.entry(side, index).name,
    );
    return this.heatSession;
  }

  private heat(request: HeatRequest, k: number, withObserved: boolean): Heat {
    const layers = this.held.model.layers(k);
    if (this.facts.nests) return this.heatMap(k).heat(request, layers, k, 0, withObserved);
    const key = JSON.stringify(request);
    if (this.heats.request !== key) this.heats = { request: key, atK: new Map() };
    const heat = this.heats.atK.get(k) ?? this.heatMap(k).heat(request, layers, k, k);
    this.heats.atK.set(k, heat);
    return withObserved ? heat : { ...heat, observed: NO_TILE };
  }

  private person(person: Person, index: number | null, k: number, liked: number): PersonView {
    const { catalogue } = this.held;
    const { items, personalised } = person.list(LIST_LENGTH);
    const near = index === null && person.ratingCount() > 0 ? person.neighbours(NEIGHBOURS) : [];
    return {
      entry: index === null ? null : catalogue.entry('rows', index),
      place: index === null ? null : this.heatMap(k).placeOf('rows', index),
      ratingCount: person.ratingCount(),
      meanRating: person.meanRating(),
      usual: person.usual(),
      position: [...person.position()],
      list: items.map((item) => ({
        ...catalogue.explanation(person, item.product, REASONS),
        ...catalogue.recommendation(item, personalised),
        index: item.product,
      })),
      neighbourIndexes: near.map((neighbour) => neighbour.index),
      ...(near.length > 0
        ? catalogue.neighbourhood(person, near, liked, LIST_LENGTH)
        : { neighbours: [], neighboursLiked: [] }),
    };
  }

  private product(id: string | null, k: number): ProductView | null {
    const { model, catalogue } = this.held;
    const index = id === null ? undefined : catalogue.find('columns', id);
    if (index === undefined) return null;
    return {
      entry: catalogue.entry('columns', index),
      place: this.heatMap(k).placeOf('columns', index),
      similar: model
        .similar(index, k, 5)
        .map((near) => ({ ...catalogue.entry('columns', near.index), cosine: near.cosine })),
    };
  }

  private endsOf(layer: number, k: number): LayerEnds {
    const { core, model, catalogue } = this.held;
    const key = `${layer} ${this.facts.nests || k}`;
    const end = (sign: number) =>
      Array.from(
        model.layers(k).endOfLayer(core.Side.columns, layer, sign, PRODUCTS_AT_END),
        (index) => catalogue.named(index),
      );
    const ends = this.ends.get(key) ?? { high: end(1), low: end(-1) };
    this.ends.set(key, ends);
    return ends;
  }
}
