import type { Recommendation as Item, Model, Neighbour, Person } from '#core';
import type { Explanation, Named, Neighbourhood, Recommendation } from '../model-types';
import type { Entry, Side } from '../view-types';
import { type Core, refusal } from './core';
import { figure } from './figures';

/** Turns the core's numbered customers and products into ids and names, and back. */
export class Catalogue {
  private readonly products: (Named | undefined)[] = [];

  constructor(
    private readonly core: Core,
    private readonly model: Model,
  ) {}

  size(side: Side): number {
    return this.model.size(this.core.Side[side]);
  }

  id(side: Side, index: number): string {
    return this.model.id(this.core.Side[side], index);
  }

  entry(side: Side, index: number): Entry {
    return { index, id: this.id(side, index), name: this.model.name(this.core.Side[side], index) };
  }

  named(index: number): Named {
    const known = this.products[index];
    if (known) return known;
    const { id, name } = this.entry('columns', index);
    this.products[index] = { product: id, name };
    return { product: id, name };
  }

  find(side: Side, id: string): number | undefined {
    const index = this.model.find(this.core.Side[side], id);
    return index < 0 ? undefined : index;
  }

  indexOf(side: Side, id: string): number {
    const index = this.find(side, id);
    if (index !== undefined) return index;
    throw refusal(side === 'rows' ? 'unknown-customer' : 'unknown-product', { values: [id] });
  }

  recommendation({ product: index, rating, score }: Item, personalised: boolean): Recommendation {
    const { product, name } = this.named(index);
    return { product, name, rating: figure(rating), score, personalised };
  }

  list(person: Person, count: number): Recommendation[] {
    const { items, personalised } = person.list(count);
    return items.map((item) => this.recommendation(item, personalised));
  }

  explanation(person: Person, product: number, count: number): Explanation {
    const { byProduct, byLayer, ...sums } = person.reasons(product, count);
    return {
      ...sums,
      byLayer: [...byLayer],
      byProduct: byProduct.map((reason) => ({ ...reason, ...this.named(reason.product) })),
    };
  }

  neighbourhood(person: Person, near: Neighbour[], liked: number, count: number): Neighbourhood {
    return {
      neighbours: near.map(({ index, cosine }) => ({ customer: this.id('rows', index), cosine })),
      neighboursLiked: person
        .likedBy(near, liked, count)
        .map((pick) => ({ ...pick, ...this.named(pick.product) })),
    };
  }

  newcomer(ratings: [string, number][], k: number): Person | null {
    return this.model.newcomer(
      Uint32Array.from(ratings, ([product]) => this.indexOf('columns', product)),
      Float64Array.from(ratings, ([, rating]) => rating),
      k,
    );
  }
}
