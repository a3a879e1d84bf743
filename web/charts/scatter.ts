import { html, nothing, svg } from 'lit';
import { Chart, define } from './chart';
import { type Explorable, explore, type Spot } from './gestures';
import { LabelPlacer } from './labels';
import {
  bounds,
  crowdBounds,
  extentOf,
  type Frame,
  nearest,
  type PointRef,
  paint,
  type Series,
  standouts,
} from './scatter-points';

export type { PointRef, Series };

/** A point drawn over the others. The first marks get the first pick of room for their labels. */
export interface Mark {
  x: number;
  y: number;
  name: string;
  /** `selected` and `you` stand out most. */
  kind: 'selected' | 'you' | 'listed' | 'near' | 'plain';
  /** A line from the origin, which shows the point's direction. */
  ray?: boolean | undefined;
  /** The point of a series that it stands on, which then needs no second label. */
  on?: PointRef | undefined;
}

export interface ScatterPicture {
  label: string;
  /** The map is painted again only when one of their arrays or first colours changes. */
  series: Series[];
  marks: Mark[];
  /** The radius of a circle around the origin, as for correlations. */
  circle?: number | undefined;
  /** When it changes, the zoom starts again. */
  subject: unknown;
  namesOf(series: number, indexes: number[]): Promise<string[]>;
  pick?(point: PointRef): void;
}

const MARGIN = 14;
const MOST_ZOOM = 4096;
const isVital = (kind: Mark['kind']) => kind === 'selected' || kind === 'you';
const keyOf = ({ series, index }: PointRef) => `${series} ${index}`;

/** Both axes have the same unit, so that angles are true. */
export class ScatterChart extends Chart<ScatterPicture> implements Explorable {
  private magnified = 1;
  /** From the middle of the data to the middle of the view, in the data's units. */
  private shift = { x: 0, y: 0 };
  private whole = bounds([], 0);
  /** What is in view at a magnification of 1. */
  private box = this.whole;
  private hovered: PointRef | null = null;
  private named: PointRef[] = [];
  private names = new Map<string, string>();
  private seen = { subject: undefined as unknown, data: [] as unknown[], frame: '' };

  get zoomed(): boolean {
    return this.magnified > 1;
  }

  zoom(factor: number, at?: Spot): void {
    const before = this.frame;
    const focus = at ?? this.spotToKeep(before);
    const least = this.box === this.whole ? 1 : extentOf(this.box) / extentOf(this.whole) / 2;
    this.magnified =
      factor === 0 ? 1 : Math.max(least, Math.min(MOST_ZOOM, this.magnified * factor));
    const closer = 1 / before.unit - 1 / this.frame.unit;
    this.moveBy((focus.x - 0.5) * this.width * closer, (0.5 - focus.y) * this.height * closer);
  }

  pan({ x, y }: Spot): void {
    this.moveBy((x * this.width) / this.frame.unit, (-y * this.height) / this.frame.unit);
  }

  step({ x, y }: Spot): void {
    this.pan({ x: x / 8, y: y / 8 });
  }

  point(at: Spot | null): void {
    this.hovered =
      at && nearest(this.picture.series, this.frame, at.x * this.width, at.y * this.height);
    if (this.hovered) this.fetchNames(this.hovered.series, [this.hovered.index]);
    this.requestUpdate();
  }

  pick(): void {
    if (this.hovered) this.picture.pick?.(this.hovered);
  }

  private spotToKeep({ x, y, width, height }: Frame): Spot {
    // Points crowd around the origin, so that is what a button zooms in on while it is in view.
    const inView = x > 0 && x < width && y > 0 && y < height;
    return inView ? { x: x / width, y: y / height } : { x: 0.5, y: 0.5 };
  }

  private moveBy(x: number, y: number): void {
    const reach =
      this.magnified === 1 ? 0 : extentOf(this.whole) * (this.box === this.whole ? 0.5 : 1);
    const within = (value: number) => Math.max(-reach, Math.min(reach, value));
    this.shift = { x: within(this.shift.x + x), y: within(this.shift.y + y) };
    this.requestUpdate();
  }

  private get frame(): Frame {
    const { width, height } = this;
    const { left, right, low, high } = this.box;
    const fitted = Math.min(
      (width - 2 * MARGIN) / (right - left),
      (height - 2 * MARGIN) / (high - low),
    );
    const unit = (Number.isFinite(fitted) && fitted > 0 ? fitted : 1) * this.magnified;
    const x = width / 2 - ((left + right) / 2 + this.shift.x) * unit;
    return { x, y: height / 2 + ((low + high) / 2 + this.shift.y) * unit, unit, width, height };
  }

  protected override willUpdate(): void {
    const { series, subject, circle = 0 } = this.picture;
    if (subject !== this.seen.subject) {
      Object.assign(this, { magnified: 1, shift: { x: 0, y: 0 }, names: new Map(), hovered: null });
    }
    const data = series.flatMap(({ x, y, groups, colours }) => [x, y, groups, colours[0]]);
    const same =
      data.length === this.seen.data.length &&
      data.every((part, at) => part === this.seen.data[at]);
    if (!same) {
      this.whole = bounds(series, circle);
      this.box = crowdBounds(series, circle, this.whole);
    }
    this.seen = { subject, data, frame: same ? this.seen.frame : '' };
  }

  protected override render() {
    const { label, circle } = this.picture;
    const { x, y, unit, width, height } = this.frame;
    return html`
      <div class="plot ${this.zoomed ? 'zoomed' : ''} ${this.hovered && this.picture.pick ? 'pickable' : ''}"
        tabindex="0" role="application" aria-label=${label}><canvas></canvas></div>
      <svg class="clipped" aria-hidden="true">
        <path class="axis" d="M0 ${y}H${width}M${x} 0V${height}"></path>
        ${circle ? svg`<circle class="axis" cx=${x} cy=${y} r=${circle * unit}></circle>` : nothing}
        ${this.overlay()}
      </svg>`;
  }

  private markAt(point: PointRef, kind: Mark['kind']): Mark {
    const { x, y } = this.picture.series[point.series] ?? {};
    const name = this.names.get(keyOf(point)) ?? '';
    return { x: x?.[point.index] ?? 0, y: y?.[point.index] ?? 0, name, kind, on: point };
  }

  private overlay() {
    const frame = this.frame;
    const marks = [
      ...(this.hovered ? [this.markAt(this.hovered, 'near')] : []),
      ...this.picture.marks,
    ];
    const all = [...marks, ...this.named.map((point) => this.markAt(point, 'plain'))].map(
      (mark) => {
        const [x, y] = [frame.x + mark.x * frame.unit, frame.y - mark.y * frame.unit];
        return {
          ...mark,
          ...(isVital(mark.kind) ? this.pullInside(x, y) : { x, y }),
        };
      },
    );
    const placer = new LabelPlacer(frame.width, frame.height);
    const shapes = all.slice(0, marks.length).map(({ x, y, kind, ray, on }) => {
      placer.reserve(x, y);
      const square = on && this.picture.series[on.series]?.shape === 'square';
      const size = isVital(kind) ? 5.5 : 3.5;
      return svg`
        ${ray ? svg`<line class="ray ${kind}" x1=${frame.x} y1=${frame.y} x2=${x} y2=${y}></line>` : nothing}
        <rect class="mark ${kind}" x=${x - size} y=${y - size} width=${2 * size} height=${2 * size} rx=${square ? 0 : size}></rect>`;
    });
    const labelled = new Set<string>();
    const labels = all.map(({ x, y, name, kind, on }) => {
      if (!name || (on && labelled.has(keyOf(on)))) return nothing;
      if (on) labelled.add(keyOf(on));
      const vital = isVital(kind);
      const label = placer.place(name, x, y, { vital, bold: vital || kind === 'listed' });
      return label
        ? svg`<text class="halo name ${kind}" x=${label.x} y=${label.y}>${label.text}</text>`
        : nothing;
    });
    return [shapes.reverse(), labels];
  }

  /** What matters most may lie outside the first view. It then stays at the edge, in its own direction. */
  private pullInside(x: number, y: number): Spot {
    const { x: fromX, y: fromY, width, height } = this.frame;
    if (this.magnified !== 1) return { x, y };
    const reach = (to: number, from: number, size: number) =>
      to === from ? 1 : (Math.max(6, Math.min(size - 6, to)) - from) / (to - from);
    const share = Math.min(reach(x, fromX, width), reach(y, fromY, height));
    return { x: fromX + share * (x - fromX), y: fromY + share * (y - fromY) };
  }

  protected override firstUpdated(): void {
    explore(this.querySelector('.plot') as HTMLElement, () => this);
  }

  protected override updated(): void {
    const { frame } = this;
    if (JSON.stringify(frame) === this.seen.frame || frame.width * frame.height === 0) return;
    this.seen.frame = JSON.stringify(frame);
    paint(this.querySelector('canvas') as HTMLCanvasElement, this.picture.series, frame);
    this.named = this.picture.series
      .map((one, series) => {
        const indexes = standouts(one, frame);
        this.fetchNames(series, indexes);
        return indexes.map((index) => ({ series, index }));
      })
      .reverse()
      .flat();
    queueMicrotask(() => this.requestUpdate());
  }

  private fetchNames(series: number, wanted: number[]): void {
    const { names } = this;
    const indexes = wanted.filter((index) => !names.has(keyOf({ series, index })));
    if (indexes.length === 0) return;
    const keep = (found: string[]) => {
      for (const [at, index] of indexes.entries())
        names.set(keyOf({ series, index }), found[at] ?? '');
      this.requestUpdate();
    };
    // It fails only if the data has just closed, and this map with it.
    this.picture.namesOf(series, indexes).then(keep, () => {});
  }
}

define('strata-scatter', ScatterChart);
