import { type ProxyMarked, proxy } from 'comlink';
import type { Person } from '#core';
import type { FoldedIn, ModelFacts, Named, Predictions, Ranking } from '../model-types';
import type { Side } from '../view-types';
import { borrow, figure } from './figures';
import type { HeldModel } from './held-model';
import { coordinateRows } from './layer-views';
import { ModelViews } from './model-views';
import type { Report } from './pace';

/** A customer's id, or a newcomer's ratings. */
export type Who = string | [product: string, rating: number][];

const NEIGHBOURS = 10;

/** The library's calls on a model. web/engine/model.ts has checked their arguments. */
export class ModelSession {
  readonly views: ModelViews & ProxyMarked;

  constructor(
    private readonly held: HeldModel,
    private readonly modelFacts: ModelFacts,
  ) {
    this.views = proxy(new ModelViews(held, modelFacts));
  }

  facts(): ModelFacts {
    return this.modelFacts;
  }

  evaluate(k: number, liked: number, sortBy: 'score' | 'rating') {
    return this.held.at(k, () => structuredClone(this.held.scorecard.evaluate(k, liked, sortBy)));
  }

  errors(on: 'hidden' | 'training', report: Report) {
    return this.held.use(report, async (paced) =>
      Array.from(await this.held.scorecard.errors(on, paced), figure),
    );
  }

  ranking(k: number, liked: number, report: Report) {
    const { scorecard } = this.held;
    return this.held.use(report, async (paced) => {
      if (!scorecard.knownRanking(k, liked)) await scorecard.rank(k, liked, paced);
      return structuredClone(scorecard.knownRanking(k, liked) as Ranking);
    });
  }

  predict(who: Who, product: string, k: number) {
    return this.asPerson(who, k, (person) => {
      const { rating, score } = person.predict(this.held.catalogue.indexOf('columns', product));
      return { rating: figure(rating), score };
    });
  }

  recommend(who: Who, k: number, count: number) {
    return this.asPerson(who, k, (person) => this.held.catalogue.list(person, count));
  }

  explain(who: Who, product: string, k: number) {
    const { catalogue } = this.held;
    return this.asPerson(who, k, (person) =>
      catalogue.explanation(person, catalogue.indexOf('columns', product), person.ratingCount()),
    );
  }

  foldIn(who: Who, k: number, count: number, liked: number): Promise<FoldedIn> {
    const { catalogue } = this.held;
    return this.asPerson(who, k, (person) => ({
      coordinates: Array.from(person.coordinates(), (value) => value + 0),
      recommendations: catalogue.list(person, count),
      ...catalogue.neighbourhood(person, person.neighbours(NEIGHBOURS), liked, count),
    }));
  }

  similar(product: string, k: number, count: number) {
    const { model, catalogue } = this.held;
    return this.held.at(k, () =>
      model
        .similar(catalogue.indexOf('columns', product), k, count)
        .map(({ index, cosine }) => ({ ...catalogue.named(index), cosine })),
    );
  }

  /** The lists of up to `most` customers from the `first` on, packed: objects would be slow to post. */
  lists(first: number, most: number, k: number, count: number) {
    const { core, model, catalogue } = this.held;
    return this.held.at(k, () => {
      const end = Math.min(first + most, catalogue.size('rows'));
      const lists = core.lists(model, first, end, k, count);
      const customers = Array.from(lists.lengths, (_, row) => catalogue.id('rows', first + row));
      return { ...lists, customers };
    });
  }

  named(products: number[]): Named[] {
    return products.map((index) => this.held.catalogue.named(index));
  }

  predictions(first: number, most: number, k: number): Promise<Predictions> {
    const { core, model } = this.held;
    return this.held.at(k, () => core.predictions(model, first, most, k));
  }

  /** `width` is k, or more where the caller asked for layers past the last. */
  coordinates(side: Side, k: number, width: number) {
    const { core, model, catalogue } = this.held;
    return this.held.at(k, () => {
      const length = catalogue.size(side);
      return {
        labels: Array.from({ length }, (_, index) => catalogue.id(side, index)),
        values: coordinateRows(core, model.layers(k), side, width, length),
      };
    });
  }

  close(): void {
    this.views.close();
    this.held.close();
  }

  private asPerson<T>(who: Who, k: number, use: (person: Person) => T): Promise<T> {
    const { model, catalogue } = this.held;
    return this.held.at(k, () =>
      borrow(
        typeof who === 'string'
          ? model.customer(catalogue.indexOf('rows', who), k)
          : catalogue.newcomer(who, k),
        use,
      ),
    );
  }
}
