import type { Remote } from 'comlink';
import { checkChoice, checkInteger, checkNumber, checkOptions } from './checks';
import type { Connection, LongCall } from './connection';
import { strataError } from './errors';
import type {
  CustomerList,
  EvaluateOptions,
  Evaluation,
  Explanation,
  Figure,
  FoldedIn,
  LikedOption,
  ListOptions,
  ModelFacts,
  Named,
  Prediction,
  Predictions,
  Ranking,
  Recommendation,
} from './model-types';
import { figure } from './session/figures';
import type { ModelSession, Who } from './session/model-session';
import type { ModelViews } from './session/model-views';
import type { Report } from './session/pace';

/** A new customer's ratings, by product id. */
export type NewRatings = Record<string, number> | Map<string, number>;

const LARGEST = 1e15;
/** About this many recommendations cross from the worker at once. */
const BATCH = 10_000;
/** Each batch of predictions takes a pass over all the ratings, so there are few. */
const PREDICTIONS = 250_000;

function who(customer: string | NewRatings): Who {
  if (typeof customer !== 'object' || !customer) return String(customer);
  return (customer instanceof Map ? [...customer] : Object.entries(customer)).map(
    ([product, rating]) => [String(product), checkNumber(product, rating, -LARGEST, LARGEST)],
  );
}

function unpackLists(lists: Awaited<ReturnType<ModelSession['lists']>>, names: Named[]) {
  let next = 0;
  return lists.customers.map((customer, row): CustomerList => {
    const personalised = lists.personalised[row] === 1;
    const recommendations: Recommendation[] = [];
    for (const end = next + (lists.lengths[row] as number); next < end; next++) {
      const { product, name } = names[lists.products[next] as number] as Named;
      const [rating, score] = [figure(lists.ratings[next]), lists.scores[next] as number];
      recommendations.push({ product, name, rating, score, personalised });
    }
    return { customer, recommendations };
  });
}

/** A fitted method. Every call takes any k, `bestK` by default, and none fits again, except NMF's. */
export type Model = ModelCalls & Readonly<ModelFacts>;

export async function openModel(
  connection: Connection,
  remote: Remote<ModelSession>,
): Promise<Model> {
  const facts = await connection.call(() => remote.facts());
  return Object.assign(new ModelCalls(connection, remote, facts), structuredClone(facts));
}

export class ModelCalls {
  readonly #connection: Connection;
  readonly #facts: ModelFacts;
  #remote: Remote<ModelSession> | undefined;

  /** @internal */
  constructor(connection: Connection, remote: Remote<ModelSession>, facts: ModelFacts) {
    this.#connection = connection;
    this.#remote = remote;
    this.#facts = facts;
  }

  /** How the first k layers predict the hidden ratings. */
  async evaluate(k?: number, options: EvaluateOptions = {}): Promise<Evaluation> {
    const { liked, sortBy = 'score' } = checkOptions(options);
    return this.#call((remote) =>
      remote.evaluate(
        this.#k(k),
        this.#liked(liked),
        checkChoice('sortBy', sortBy, ['score', 'rating']),
      ),
    );
  }

  /** The RMSE at each k, from 0. */
  errors(on: 'hidden' | 'training', options: LongCall = {}): Promise<Figure[]> {
    return this.#longCall(options, (remote, report) =>
      remote.errors(checkChoice('on', on, ['hidden', 'training']), report),
    );
  }

  /** How well lists of ten find the liked hidden ratings, beside a list of the most-rated products. */
  async ranking(k?: number, options: LikedOption & LongCall = {}): Promise<Ranking> {
    return this.#longCall(checkOptions(options), (remote, report) =>
      remote.ranking(this.#k(k), this.#liked(options.liked), report),
    );
  }

  predict(customer: string | NewRatings, product: string, k?: number): Promise<Prediction> {
    return this.#call((remote) => remote.predict(who(customer), String(product), this.#k(k)));
  }

  /** The best scores among the products that the customer has not rated. */
  async recommend(customer: string, options: ListOptions = {}): Promise<Recommendation[]> {
    const { k, count } = checkOptions(options);
    return this.#call((remote) => remote.recommend(who(customer), this.#k(k), this.#count(count)));
  }

  /** Every customer's list, in batches. */
  async *recommendAll(options: ListOptions = {}): AsyncGenerator<CustomerList[]> {
    const { k, count } = checkOptions(options);
    const most = Math.ceil(BATCH / (this.#count(count) || 1));
    const names: Named[] = [];
    for (let first = 0; ; first += most) {
      const batch = await this.#call(async (remote) => {
        const lists = await remote.lists(first, most, this.#k(k), this.#count(count));
        const unnamed = [...new Set(lists.products.filter((index) => !names[index]))];
        const found = unnamed.length > 0 ? await remote.named(unnamed) : [];
        for (const [at, index] of unnamed.entries()) names[index] = found[at] as Named;
        return unpackLists(lists, names);
      });
      if (batch.length > 0) yield batch;
      if (batch.length < most) return;
    }
  }

  /** Every rating of the file with its prediction, in file order, in batches. */
  async *predictAll(k?: number): AsyncGenerator<Predictions> {
    for (let first = 0; ; first += PREDICTIONS) {
      const batch = await this.#call((remote) =>
        remote.predictions(first, PREDICTIONS, this.#k(k)),
      );
      if (batch.ratings.length > 0) yield batch;
      if (batch.ratings.length < PREDICTIONS) return;
    }
  }

  /** A score split by rated product, and by layer. */
  explain(customer: string | NewRatings, product: string, k?: number): Promise<Explanation> {
    return this.#call((remote) => remote.explain(who(customer), String(product), this.#k(k)));
  }

  /** The products at the smallest angles to this one. */
  async similar(
    product: string,
    options: ListOptions = {},
  ): Promise<(Named & { cosine: number })[]> {
    const { k, count } = checkOptions(options);
    return this.#call((remote) => remote.similar(String(product), this.#k(k), this.#count(count)));
  }

  /** Customers sit at UΣ, and products at VΣ. */
  coordinates(
    side: 'customers' | 'products',
    k?: number,
  ): Promise<{ labels: string[]; values: number[][] }> {
    return this.#call((remote) => {
      const rows = checkChoice('side', side, ['customers', 'products']) === 'customers';
      return remote.coordinates(rows ? 'rows' : 'columns', this.#k(k), k ?? this.#k(k));
    });
  }

  /** Places a new customer by their ratings, without fitting again. */
  async foldIn(ratings: NewRatings, options: ListOptions & LikedOption = {}): Promise<FoldedIn> {
    const { k, count, liked } = checkOptions(options);
    const folded = await this.#call((remote) =>
      remote.foldIn(who(ratings), this.#k(k), this.#count(count), this.#liked(liked)),
    );
    while (folded.coordinates.length < (k ?? 0)) folded.coordinates.push(0);
    return folded;
  }

  close(): void {
    const remote = this.#remote;
    this.#remote = undefined;
    // If the ratings closed first, the model is gone already.
    this.#connection.call(async () => remote?.close()).catch(() => {});
  }

  /** @internal The page's calls. */
  views<T>(ask: (views: Remote<ModelViews>) => Promise<T>): Promise<T> {
    return this.#call((remote) => ask(remote.views));
  }

  /** @internal */
  slowViews<T>(
    options: LongCall,
    ask: (views: Remote<ModelViews>, report: Report) => Promise<T>,
  ): Promise<T> {
    return this.#longCall(options, (remote, report) => ask(remote.views, report));
  }

  #open(): Remote<ModelSession> {
    if (!this.#remote) throw strataError('closed');
    return this.#remote;
  }

  #call<T>(ask: (remote: Remote<ModelSession>) => Promise<T>): Promise<T> {
    return this.#connection.call(() => ask(this.#open()));
  }

  #longCall<T>(
    options: LongCall,
    ask: (remote: Remote<ModelSession>, report: Report) => Promise<T>,
  ) {
    return this.#connection.longCall(options, (report) => ask(this.#open(), report));
  }

  /** A method that tunes itself may keep fewer layers than were allowed. The others then weigh 0. */
  #k(k = this.#facts.bestK): number {
    const { layerCount, nests, settings } = this.#facts;
    const allowed = nests && settings.method !== 'svd' ? (settings.maxK ?? 50) : 0;
    return Math.min(checkInteger('k', k, 0, Math.max(layerCount, allowed)), layerCount);
  }

  #count(count = 10): number {
    return checkInteger('count', count, 0, 2 ** 31 - 1);
  }

  #liked(liked = this.#facts.liked): number {
    return checkNumber('liked', liked, -LARGEST, LARGEST);
  }
}
