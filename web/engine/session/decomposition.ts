import type { Decomposition, Job } from '#core';
import {
  type Block,
  type Labelled,
  type LayersCell,
  type LayersRequest,
  type LayersView,
  MEASURES,
  type Measure,
  type Selected,
} from '../decomposition-types';
import type { Entry, Heat, Side } from '../view-types';
import type { Core } from './core';
import { figure, filled, held } from './figures';
import { bySide, HeatSession, handOver, mapPoints } from './layer-views';
import { finish, type Report } from './pace';

const MOST_NUMBERED_CELLS = 2000;

/** The numbers from `first` up to `end`. */
export const range = (first: number, end: number) =>
  Uint32Array.from({ length: Math.max(0, end - first) }, (_, step) => first + step);

export function inRows(flat: Float64Array, count: number): number[][] {
  const width = flat.length / count;
  return Array.from({ length: count }, (_, row) => [
    ...flat.subarray(row * width, (row + 1) * width),
  ]);
}

/** Runs a mode's job, which fills an empty decomposition. */
export const decompose = (
  core: Core,
  start: (empty: Decomposition) => Job | null,
  report: Report,
) => filled(core.emptyDecomposition(), (empty) => finish(start(empty), report));

/** A decomposition, where it is held. A mode extends it with calls of its own. */
export class DecompositionSession {
  private heatSession: HeatSession | undefined;

  constructor(
    protected readonly core: Core,
    protected readonly handle: Decomposition,
  ) {}

  facts() {
    return {
      spectrum: this.handle.layers().spectrum(),
      eigenvalues: this.handle.eigenvalues(),
      sizes: bySide((side) => this.size(side)),
      notes: this.handle.notes(),
    };
  }

  /** Of the rows or columns from `first` up to `end`. */
  measure(what: Measure, side: Side, k: number, first: number, end: number): Labelled {
    const indexes = range(first, Math.min(end, this.size(side)));
    const values = inRows(this.figures(what, side, indexes, 0, k), indexes.length);
    return { labels: this.names(side, indexes), values };
  }

  labels(side: Side): string[] {
    return this.names(side, range(0, this.size(side)));
  }

  /** The rows from `first` up to `end`, one after another. */
  reconstruct(k: number, first: number, end: number): Float64Array {
    return this.handle.rebuilt(range(first, end), range(0, this.size('columns')), k);
  }

  view({ k, heat: wanted, axes, withPoints, selected }: LayersRequest): LayersView {
    const heat = wanted && this.heatMap.heat(wanted, this.handle.layers(), k);
    const view = {
      k,
      heat,
      block: heat && this.blockUnder(heat, k),
      points: withPoints ? mapPoints(this.core, this.handle, axes) : null,
      selected: bySide((side) => this.selected(side, selected[side], k)),
    };
    return handOver(view, heat, view.points);
  }

  /** The cell at two places in the heat map's order. */
  cell(places: Record<Side, number>, k: number): LayersCell {
    const at = bySide((side) => this.heatMap.at(side, places[side], 1));
    const { observed, rebuilt } = this.block(at, k);
    return {
      ...bySide((side) => this.entry(side, at[side][0] ?? 0)),
      observed: figure(observed[0]),
      rebuilt: rebuilt[0] ?? 0,
    };
  }

  names(side: Side, indexes: Iterable<number>): string[] {
    return Array.from(indexes, (index) => this.handle.label(this.core.Side[side], index));
  }

  search(side: Side, query: string, count: number): Entry[] {
    const found = this.handle.search(this.core.Side[side], query, count);
    return Array.from(found, (index) => this.entry(side, index));
  }

  close(): void {
    this.heatSession?.close();
    this.handle.delete();
  }

  protected size(side: Side): number {
    return this.handle.size(this.core.Side[side]);
  }

  protected entry(side: Side, index: number): Entry {
    const name = this.handle.label(this.core.Side[side], index);
    return { index, id: name, name };
  }

  /** For each index, its figures on the layers from `first` up to `end`. */
  protected figures(what: Measure, side: Side, indexes: Uint32Array, first: number, end: number) {
    return this.handle.measure(MEASURES.indexOf(what), this.core.Side[side], indexes, first, end);
  }

  protected block({ rows, columns }: Record<Side, Uint32Array>, k: number): Block {
    return {
      observed: this.handle.observed(rows, columns),
      rebuilt: this.handle.rebuilt(rows, columns, k),
    };
  }

  private get heatMap(): HeatSession {
    this.heatSession ??= new HeatSession(
      this.core,
      held(this.handle.heatMap()),
      (side, index) => this.entry(side, index).name,
    );
    return this.heatSession;
  }

  private blockUnder({ window, observed }: Heat, k: number): Block | null {
    const cells = window.rows.count * window.columns.count;
    if (cells > Math.min(MOST_NUMBERED_CELLS, observed.values.length)) return null;
    const at = bySide((side) => this.heatMap.at(side, window[side].first, window[side].count));
    return this.block(at, k);
  }

  private selected(side: Side, index: number | null, k: number): Selected | null {
    if (index === null || index >= this.size(side)) return null;
    const parts = this.figures('cos2', side, Uint32Array.of(index), 0, k);
    return {
      ...this.entry(side, index),
      place: this.heatSession?.placeOf(side, index) ?? null,
      cos2: parts.reduce((sum, part) => sum + part, 0),
    };
  }
}
