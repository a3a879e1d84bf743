import type { Remote } from 'comlink';
import { checkOptions } from './checks';
import { Connection } from './connection';
import { type Note, toNote } from './errors';
import { compare, type FitOptions, fit } from './fit';
import type { Model } from './model';
import type { CompareOptions, Comparison } from './model-types';
import { sortFiles } from './reading/files';
import { prepare } from './reading/prepare';
import type { RatingsOptions, Reading, Source } from './reading/types';
import type { RatingsSession } from './session/ratings';

export interface RatingsSummary {
  customers: number;
  products: number;
  ratings: number;
  min: number;
  max: number;
  mean: number;
  /** The file has no ratings, and each value counts the purchases of a pair. */
  purchases: boolean;
  /** What was merged, left out or assumed. */
  notes: Note[];
}

/** An open file of ratings. */
export class Ratings {
  /** @internal */
  constructor(
    private readonly connection: Connection,
    private readonly session: Remote<RatingsSession>,
    readonly summary: RatingsSummary,
    readonly reading: Reading,
  ) {}

  /** The ids of those who have a rating, in order of first appearance. */
  customers(): Promise<string[]> {
    return this.connection.call(() => this.session.customers());
  }

  /** The ids of those that have a rating, in order of first appearance. */
  products(): Promise<string[]> {
    return this.connection.call(() => this.session.products());
  }

  /** In the order of `products()`. A product with no name has its id. */
  productNames(): Promise<string[]> {
    return this.connection.call(() => this.session.productNames());
  }

  /** Hides some ratings, and fits a method to the others. */
  fit(options: FitOptions = {}): Promise<Model> {
    return fit(this.connection, this.session, this.summary, options);
  }

  /** Fits every method on one split, and sets them beside two baselines. */
  compare(options: CompareOptions = {}): Promise<Comparison> {
    return compare(this.connection, this.session, this.summary, options);
  }

  /** Frees the ratings, and every model fitted to them. */
  close(): void {
    this.connection.close();
  }
}

/** Reads a file of ratings or purchases; or two, in any order, of which one names the products. */
export async function openRatings(
  source: Source | readonly Source[],
  options: RatingsOptions = {},
): Promise<Ratings> {
  const sources = await sortFiles<Source>(Array.isArray(source) ? source : [source]);
  const namesSource = checkOptions(options).names ?? sources.names;
  const file = await prepare(sources.ratings, options);
  const names = namesSource === undefined ? undefined : await prepare(namesSource);
  return Connection.with(async (connection) => {
    const session = (await connection.longCall(options, (report, session) =>
      session.openRatings(file, names, report),
    )) as unknown as Remote<RatingsSession>;
    const { summary, notes, reading } = await connection.call(() => session.describe());
    return new Ratings(connection, session, { ...summary, notes: notes.map(toNote) }, reading);
  });
}
