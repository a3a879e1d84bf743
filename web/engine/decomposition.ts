import type { Remote } from 'comlink';
import { checkChoice, checkInteger } from './checks';
import type { Connection } from './connection';
import type { Labelled, Measure } from './decomposition-types';
import { type Note, strataError, toNote } from './errors';
import type { DecompositionSession } from './session/decomposition';
import type { Side, Spectrum } from './view-types';

export type DecompositionFacts = ReturnType<DecompositionSession['facts']>;

/** Some of the rows or columns, for tables too large to take at once. */
export interface Part {
  first?: number | undefined;
  count?: number | undefined;
}

const MOST_K = 10_000;
const SIDES = ['rows', 'columns'] as const;

export function spanOf(size: number, { first = 0, count = size }: Part = {}): [number, number] {
  checkInteger('first', first, 0, size);
  return [first, Math.min(size, first + checkInteger('count', count, 0, 2 ** 31))];
}

/** The layers of a table. Every call takes any k, all the layers by default, and none factorises again. */
export class Decomposition<Held extends DecompositionSession = DecompositionSession> {
  readonly singularValues: number[];
  readonly eigenvalues: number[];
  /** With the share of the whole that the first k layers keep. */
  readonly spectrum: Spectrum;
  /** The numbers of rows and of columns that were analysed. */
  readonly sizes: Record<Side, number>;
  /** What was left out or filled in. */
  readonly notes: Note[];
  readonly #connection: Connection;
  #remote: Remote<Held> | undefined;

  /** @internal */
  constructor(connection: Connection, remote: Remote<Held>, facts: DecompositionFacts) {
    this.#connection = connection;
    this.#remote = remote;
    this.singularValues = [...facts.spectrum.weights];
    this.eigenvalues = [...facts.eigenvalues];
    this.spectrum = facts.spectrum;
    this.sizes = facts.sizes;
    this.notes = facts.notes.map(toNote);
  }

  /** Layers past the last count as 0. */
  coordinates(side: Side, k?: number, part?: Part): Promise<Labelled> {
    return this.#measure('coordinates', side, k, part);
  }

  /** U or V: the layers' profiles, each of length 1. */
  profiles(side: Side, k?: number, part?: Part): Promise<Labelled> {
    return this.#measure('profiles', side, k, part);
  }

  /** Each one's share of each layer, in percent. */
  contributions(side: Side, k?: number, part?: Part): Promise<Labelled> {
    return this.#measure('contributions', side, k, part);
  }

  /** Each layer's share of each one, from 0 to 1. */
  cos2(side: Side, k?: number, part?: Part): Promise<Labelled> {
    return this.#measure('cos2', side, k, part);
  }

  labels(side: Side): Promise<string[]> {
    return this.#shared((remote) => remote.labels(checkChoice('side', side, SIDES)));
  }

  /** The table rebuilt from k layers, in its own units. */
  async reconstruct(k?: number, part?: Part): Promise<number[][]> {
    const flat = await this.#shared((remote) =>
      remote.reconstruct(this.checkK(k), ...spanOf(this.sizes.rows, part)),
    );
    const { columns } = this.sizes;
    return Array.from({ length: flat.length / columns }, (_, row) =>
      Array.from(flat.subarray(row * columns, (row + 1) * columns)),
    );
  }

  /** @internal */
  call<T>(ask: (remote: Remote<Held>) => Promise<T>): Promise<T> {
    const remote = this.#remote;
    return remote
      ? this.#connection.call(() => ask(remote))
      : Promise.reject(strataError('closed'));
  }

  close(): void {
    // It fails only if the data has closed, and this with it.
    this.#shared((remote) => remote.close()).catch(() => {});
    this.#remote = undefined;
  }

  protected checkK(k = this.singularValues.length): number {
    return checkInteger('k', k, 0, MOST_K);
  }

  #shared<T>(ask: (remote: Remote<DecompositionSession>) => Promise<T>): Promise<T> {
    return this.call((remote) => ask(remote as Remote<DecompositionSession>));
  }

  #measure(what: Measure, side: Side, k?: number, part?: Part): Promise<Labelled> {
    return this.#shared((remote) => {
      checkChoice('side', side, SIDES);
      return remote.measure(what, side, this.checkK(k), ...spanOf(this.sizes[side], part));
    });
  }
}
