// What the page asks of a decomposition, and gets.
import type { Entry, Heat, HeatRequest, MapPoints, Side } from './view-types';

/** In the order of the core's Measure. */
export const MEASURES = ['coordinates', 'contributions', 'cos2', 'profiles'] as const;
export type Measure = (typeof MEASURES)[number];

/** One row of k numbers a label. */
export interface Labelled {
  labels: string[];
  values: number[][];
}

/** Cells in the table's own units, row after row. A cell that was empty is observed as NaN. */
export interface Block {
  observed: Float64Array;
  rebuilt: Float64Array;
}

export type Selection = Record<Side, number | null>;

export interface LayersRequest {
  k: number;
  heat: HeatRequest | null;
  /** The layers on the map's axes, from 0, and whether the page still needs their points. */
  axes: [number, number];
  withPoints: boolean;
  selected: Selection;
}

export interface Selected extends Entry {
  /** In the heat map's order, if there is one. */
  place: number | null;
  /** The share of it that the first k layers hold. */
  cos2: number;
}

export interface LayersView {
  k: number;
  heat: Heat | null;
  /** The heat map's cells, when they are few enough to show their numbers. */
  block: Block | null;
  points: MapPoints | null;
  selected: Record<Side, Selected | null>;
}

export interface LayersCell extends Record<Side, Entry> {
  observed: number | null;
  rebuilt: number;
}
