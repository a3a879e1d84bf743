import type { HeatWindow, Side, Stretch } from '../engine/view-types';

/** A point of the view, or a move across it, from 0 to 1 each way. */
export interface Point {
  x: number;
  y: number;
}

/** About a pixel a bin, whatever the screen: resizing then asks nothing of the worker. */
const MOST_BINS = { x: 400, y: 120 };
/** Zooming stops where the cells have room for their numbers. */
const FEWEST_CELLS = { x: 8, y: 4 };

/** A table of up to this many lines gets the height to show them all. */
export const READABLE_LINES = 20;

const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

/** The part of a table that its heat maps show, and the cell that the user points at. */
export class HeatViewport {
  /** The side that runs along each axis. */
  readonly sides: Record<keyof Point, Side>;
  /** Places in the heat map's order. */
  cursor: Record<Side, number> | null = null;
  private centre: Point = { x: 0.5, y: 0.5 };
  private magnified = 1;

  constructor(
    private readonly sizes: Record<Side, number>,
    across: Side,
    private readonly changed: (what: 'window' | 'cursor') => void,
  ) {
    this.sides = { x: across, y: across === 'rows' ? 'columns' : 'rows' };
  }

  get window(): HeatWindow {
    return { [this.sides.x]: this.stretch('x'), [this.sides.y]: this.stretch('y') } as HeatWindow;
  }

  get zoomed(): boolean {
    return this.magnified > 1;
  }

  get canZoomIn(): boolean {
    return this.magnified < this.mostMagnified;
  }

  zoom(factor: number, at: Point = { x: 0.5, y: 0.5 }): void {
    const before = { x: this.share('x'), y: this.share('y') };
    this.magnified = clamp(this.magnified * factor, 1, this.mostMagnified);
    this.moveBy((axis) => (at[axis] - 0.5) * (before[axis] - this.share(axis)));
  }

  pan(by: Point): void {
    this.moveBy((axis) => by[axis] * this.share(axis));
  }

  point(at: Point | null): void {
    const place = (axis: keyof Point, fraction: number) => {
      const { first, count } = this.stretch(axis);
      return first + clamp(Math.floor(fraction * count), 0, count - 1);
    };
    this.setCursor(at && { x: place('x', at.x), y: place('y', at.y) });
  }

  /** Moves the cursor by whole bins, and the view with it. */
  step(by: Point): void {
    const place = (axis: keyof Point) => {
      const { first, count, bins } = this.stretch(axis);
      const from = this.cursor?.[this.sides[axis]] ?? first;
      return clamp(from + by[axis] * Math.ceil(count / bins), 0, this.size(axis) - 1);
    };
    const places = { x: place('x'), y: place('y') };
    this.moveBy((axis) => {
      const { first, count } = this.stretch(axis);
      return (places[axis] - clamp(places[axis], first, first + count - 1)) / this.size(axis);
    });
    this.setCursor(places);
  }

  private setCursor(places: Point | null): void {
    const cursor = places && { [this.sides.x]: places.x, [this.sides.y]: places.y };
    if (JSON.stringify(cursor) === JSON.stringify(this.cursor)) return;
    this.cursor = cursor as Record<Side, number> | null;
    this.changed('cursor');
  }

  private get mostMagnified(): number {
    if (this.size('x') <= FEWEST_CELLS.x && this.size('y') <= READABLE_LINES) return 1;
    return Math.max(1, this.size('x') / FEWEST_CELLS.x, this.size('y') / FEWEST_CELLS.y);
  }

  private size(axis: keyof Point): number {
    return this.sizes[this.sides[axis]];
  }

  private share(axis: keyof Point): number {
    return clamp(FEWEST_CELLS[axis] / this.size(axis), 1 / this.magnified, 1);
  }

  private moveBy(distance: (axis: keyof Point) => number): void {
    const moved = (axis: keyof Point) =>
      clamp(this.centre[axis] + distance(axis), this.share(axis) / 2, 1 - this.share(axis) / 2);
    this.centre = { x: moved('x'), y: moved('y') };
    this.changed('window');
  }

  private stretch(axis: keyof Point): Stretch {
    const size = this.size(axis);
    const count = Math.max(1, Math.round(size * this.share(axis)));
    const first = clamp(Math.round(this.centre[axis] * size - count / 2), 0, size - count);
    // Bins of one cell beside bins of two would show as stripes.
    return { first, count, bins: count <= 1.6 * MOST_BINS[axis] ? count : MOST_BINS[axis] };
  }
}
