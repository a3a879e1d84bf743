// What a mode offers under "Share or export".
import type { LongCall } from '../engine';

/** A string is users' text, and stays text. Nothing, or a number that is not finite, is an empty cell. */
export type Cell = string | number | boolean | null | undefined;

/** Items that are at hand, or that come from the worker in batches: to await each one would be slow. */
export type Batched<Item> = Iterable<Item> | AsyncIterable<Iterable<Item>>;

/** The header first. */
export type Rows = Batched<readonly Cell[]>;

interface Listed {
  /** The end of the file's name, such as `scores.csv`. */
  name: string;
  /** In the page's language, as is `about`. */
  title: string;
  about?: string | undefined;
}

/** A table, which is saved as CSV while its rows are made, or a ready file. Neither is made until asked for. */
export type Offer = Listed &
  ({ rows(call: LongCall): Rows | Promise<Rows> } | { file(call: LongCall): Blob | Promise<Blob> });
