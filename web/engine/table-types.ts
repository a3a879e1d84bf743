import type { LongCall } from './connection';
import type { Block } from './decomposition-types';
import type { Note } from './errors';
import type { Entry, Side } from './view-types';

export interface TableSummary {
  rows: number;
  /** Those that hold numbers. */
  columns: number;
  /** What was left out or assumed. */
  notes: Note[];
}

export interface TextColumn {
  name: string;
  /** Its distinct texts, or none if it has more than 50. */
  texts: string[];
}

export interface AnalysisOptions extends LongCall {
  /** The active columns, by name or by position in `columnLabels`. By default, all. */
  columns?: readonly (string | number)[] | undefined;
  /** How many layers to find in a table of more than 250,000 cells. 50 by default, and 200 at most. */
  maxK?: number | undefined;
}

export interface FillOptions extends AnalysisOptions {
  /** How many layers fill the empty cells. 2 by default; with 0, they get their column's mean. */
  fillK?: number | undefined;
}

export interface SvdOptions extends FillOptions {
  centre?: 'none' | 'rows' | 'columns' | undefined;
  /** Reads the table on its side, so that its columns become the rows. */
  transpose?: boolean | undefined;
}

export interface PcaOptions extends Omit<SvdOptions, 'centre'> {
  /** Divides each column by its deviation. On by default. */
  scale?: boolean | undefined;
}

export interface CrossOptions extends FillOptions {
  /** The active columns of the other table. */
  otherColumns?: AnalysisOptions['columns'];
  /** Takes correlations in place of covariances. Off by default. */
  scale?: boolean | undefined;
}

export interface Association {
  /** The sum of the counts. */
  total: number;
  /** χ² over the total: the sum of all the eigenvalues. */
  inertia: number;
  chiSquared: number;
  degreesOfFreedom: number;
}

/** A row or column, as one layer sees it. */
export interface Standing extends Entry {
  /** Its entry in the layer's profile, which has length 1. */
  profile: number;
  coordinate: number;
  contribution: number;
  cos2: number;
}

/** What the table modes draw beside the maps and the heat map. */
export interface TableView {
  /** Layer k, from 0; the first while k is 0. */
  layer: number;
  /** Those that contribute most to it. */
  leaders: Record<Side, Standing[]>;
  /** The first rows and columns, on each of the map's axes. */
  onAxes: Record<Side, [Standing[], Standing[]]>;
  /** The table's first cells. */
  corner: Block & Record<Side, string[]>;
}

/** The two scores of each row on one layer, each with deviation 1. */
export interface ScorePoints {
  x: Float32Array;
  y: Float32Array;
}
