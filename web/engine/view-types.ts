// What the page asks the worker for, and gets: only what it draws.
import type {
  EvaluateOptions,
  Evaluation,
  Explanation,
  Figure,
  Named,
  Neighbourhood,
  Ranking,
  Recommendation,
} from './model-types';

export type Side = 'rows' | 'columns';

/** A row or column of a table: its number, its id, and what to call it. */
export interface Entry {
  index: number;
  id: string;
  name: string;
}

export interface Stretch {
  first: number;
  count: number;
  bins: number;
}

export type HeatWindow = Record<Side, Stretch>;

export interface Tile {
  /** The mean of each bin, row after row; NaN where a bin has no cell. */
  values: Float32Array;
  /** Their root mean square. */
  spread: number;
  /** In size. */
  largest: number;
}

export interface HeatRequest {
  window: HeatWindow;
  /** The layer to show on its own, from 0. */
  layer: number | null;
}

export interface Heat {
  window: HeatWindow;
  observed: Tile;
  rebuilt: Tile;
  residual: Tile;
  /** What was taken from the cells of each row bin before the layers were found. */
  rowShifts: Float32Array;
  /** The names along a side, when it is zoomed in far enough to show them. */
  names: Record<Side, string[]>;
  alone: { layer: number; weight: number; tile: Tile; profiles: Record<Side, Float32Array> } | null;
}

export interface Spectrum {
  weights: Float64Array;
  /** From k = 0; empty where the sum is unknown. */
  squaresKept: Float64Array;
  weightsKept: Float64Array;
  plateauAfter: number;
  complete: boolean;
  converged: boolean;
}

export type MapPoints = Record<Side, { x: Float64Array; y: Float64Array }>;

export interface ViewRequest extends EvaluateOptions {
  k: number;
  /** An id; a notable customer is chosen without one. */
  customer: string | null;
  /** A new customer's ratings, who then takes the place of `customer`. */
  newcomer: [product: string, rating: number][] | null;
  product: string | null;
  heat: HeatRequest | null;
  /** The layers on the map's axes, from 0, and whether the page still needs their points. */
  axes: [number, number];
  withPoints: boolean;
  /** Whether it still needs the tile of the ratings, which does not change with k. */
  withObserved: boolean;
  /** Whether to describe every layer kept, and not only those on the axes. */
  withThemes: boolean;
}

export interface Advice extends Recommendation, Explanation {
  index: number;
}

export interface PersonView extends Neighbourhood {
  /** Null for a newcomer. */
  entry: Entry | null;
  /** The customer's place in the heat map's order. */
  place: number | null;
  ratingCount: number;
  meanRating: number;
  /** What a score is added to: their mean, or everyone's until a newcomer's ratings differ. */
  usual: number;
  /** A newcomer's coordinates on every layer, since the map's axes may lie past k. */
  position: number[];
  list: Advice[];
  neighbourIndexes: number[];
}

export interface ProductView {
  entry: Entry;
  place: number;
  similar: (Entry & { cosine: number })[];
}

export interface LayerEnds {
  high: Named[];
  low: Named[];
}

export interface RatingsView {
  k: number;
  spectrum: Spectrum;
  evaluation: Evaluation;
  /** Whether the best k beats k = 0 by more than chance, where errors can tell. */
  clearGain: boolean;
  /** Null until the lists have been judged. */
  ranking: Ranking | null;
  heat: Heat | null;
  points: MapPoints | null;
  person: PersonView;
  /** The customer asked for, if the file has no such id. */
  unknownCustomer: string | null;
  product: ProductView | null;
  /** For the layers that the view mentions. */
  ends: Record<number, LayerEnds>;
  telling: Entry[];
}

export interface CellView {
  customer: Entry;
  product: Entry;
  rating: Figure;
  hidden: boolean;
  predicted: Figure;
  score: number;
}
