import { interpolateNumber } from 'd3-interpolate';
import { html, nothing, svg } from 'lit';
import { live } from 'lit/directives/live.js';
import { Chart, define, textWidth } from './chart';

/** A figure at each k, from 0. */
export type Curve = readonly (number | null)[];

export interface SliderPicture {
  label: string;
  valueText: string;
  k: number;
  least: number;
  most: number;
  weights: ArrayLike<number>;
  weightText(weight: number): string;
  /** Shares the slider's axis. */
  curve: Curve;
  /** Drawn dashed, under `curve` and on a scale of its own. */
  faintCurve: Curve;
  /** A point of `curve` to call out. */
  best: { k: number; text: string } | null;
  /** Marks between two bars, each after layer k. */
  cuts: { k: number; text: string }[];
  move(k: number): void;
}

const TRACK_HEIGHT = 34;
const TICKS = [0, 1, 2, 3, 4, 5, 10, 15, 20, 30, 40, 50, 75, 100, 150, 200, 300, 400];

/** A line through the points of a curve that have a figure. */
export function pathOf(
  curve: Curve,
  x: (k: number) => number,
  y: (value: number) => number,
): string {
  const points = curve.flatMap((value, k) =>
    value === null ? [] : `${x(k).toFixed(1)} ${y(value).toFixed(1)}`,
  );
  return points.length > 0 ? `M${points.join('L')}` : '';
}

/**
 * The spectrum as a slider's track. A native range input lies over it for the keyboard and screen
 * readers; the pointer follows the chart's own axis, which gives small k more room.
 */
class SliderChart extends Chart<SliderPicture> {
  private dragging = false;

  private get x() {
    const { least, most } = this.picture;
    const roomy = this.width / (most - least + 1) >= 22;
    // Even up to about `knee`, and logarithmic beyond. d3-scale would add 4 kB to a first visit.
    const knee = roomy ? 1e4 : Math.max(3, this.width / 90);
    const start = Math.log1p((least - 0.5) / knee);
    const unit = this.width / (Math.log1p((most + 0.5) / knee) - start);
    return Object.assign((k: number) => (Math.log1p(k / knee) - start) * unit, {
      invert: (pixel: number) => knee * Math.expm1(pixel / unit + start),
    });
  }

  protected override render() {
    const { label, valueText, k, least, most } = this.picture;
    const { x } = this;
    const floor = Math.max(1, this.height - TRACK_HEIGHT);
    const track = floor + 9;
    return html`
      <input type="range" aria-label=${label} aria-valuetext=${valueText} min=${least} max=${most} step="1"
        .value=${live(String(k))} @input=${this.typed} @pointerdown=${this.pressed} @pointermove=${this.follow}
        @lostpointercapture=${this.released}>
      <svg aria-hidden="true">
        ${this.bars(floor)} ${this.curves(floor)}
        <line class="track" x1=${x(least)} x2=${x(most)} y1=${track} y2=${track}></line>
        <line class="track kept" x1=${x(least)} x2=${x(k)} y1=${track} y2=${track}></line>
        <circle class="thumb" cx=${x(k)} cy=${track} r="8"></circle>
        ${this.ticks().map((tick) => svg`<text class="middle" x=${x(tick)} y=${this.height - 2}>${tick}</text>`)}
      </svg>`;
  }

  private ticks(): number[] {
    const { least, most } = this.picture;
    const { x } = this;
    const all = most <= 12 ? Array.from({ length: most }, (_, k) => k) : TICKS;
    const kept: number[] = [];
    for (const tick of all.filter((k) => k >= least && x(most) - x(k) >= 24)) {
      if (kept.length === 0 || x(tick) - x(kept.at(-1) ?? 0) >= (tick < 10 ? 14 : 24))
        kept.push(tick);
    }
    return [...kept, most];
  }

  private bars(floor: number) {
    const { k, weights, weightText, curve, cuts, most } = this.picture;
    const { x } = this;
    const values = Array.from(weights).slice(0, most);
    const unit = ((curve.length > 0 ? 0.5 : 0.86) * floor) / (Math.max(0, ...values) || 1);
    const shapes = values.map((weight, layer) => {
      const room = x(layer + 1.5) - x(layer + 0.5);
      const width = room > 3 ? Math.min(56, room * 0.84) : room;
      return {
        weight,
        width,
        middle: x(layer + 1),
        height: Math.max(weight > 0 ? 1 : 0, weight * unit),
      };
    });
    const path = (some: typeof shapes) =>
      some
        .map(
          ({ middle, width, height }) =>
            `M${middle - width / 2} ${floor}v${-height}h${width}v${height}z`,
        )
        .join('');
    const cramped = shapes.findIndex(
      ({ weight, width }) =>
        textWidth(weightText(weight), 10) > width || (weight === 0 && most > 12),
    );
    return svg`
      <path class="bar" d=${path(shapes.slice(0, k))}></path>
      <path class="bar faint" d=${path(shapes.slice(k))}></path>
      ${shapes
        .slice(0, cramped < 0 ? undefined : cramped)
        .map(({ weight, middle, height }, layer) => {
          const inside = height >= 14;
          return svg`<text class="middle small ${inside && layer < k ? 'on-strong' : 'ink'}" x=${middle}
          y=${inside ? floor - 4 : floor - height - 3}>${weightText(weight)}</text>`;
        })}
      ${cuts.map(({ k: after, text }, index) => {
        const top = floor - (shapes[after]?.height ?? 0) - 12 * (index + 1);
        const at = x(after + 0.5);
        const flip = at + textWidth(text, 10) + 4 > this.width;
        return svg`<line class="level" x1=${at} x2=${at} y1=${floor} y2=${top}></line>
          <text class="small halo ${flip ? 'end' : ''}" x=${at + (flip ? -4 : 4)} y=${top + 9}>${text}</text>`;
      })}`;
  }

  private curves(floor: number) {
    const { curve, faintCurve, best, k } = this.picture;
    const { x } = this;
    if (curve.every((value) => value === null)) return nothing;
    const fitting = (values: Curve, bottom: number, top: number) => {
      const figures = values.filter((value) => value !== null);
      const [low, high] = [Math.min(...figures), Math.max(...figures)];
      const between = interpolateNumber(bottom * floor, top * floor);
      return (value: number) => between(high > low ? (value - low) / (high - low) : 0.5);
    };
    const y = fitting(curve, 0.26, 0.06);
    const dot = (kind: string, at: number, radius: number) => {
      const value = curve[at] ?? null;
      return value === null
        ? nothing
        : svg`<circle class=${kind} cx=${x(at)} cy=${y(value)} r=${radius}></circle>`;
    };
    const flip = best && x(best.k) + textWidth(best.text, 11, 600) + 12 > this.width;
    return svg`
      <path class="curve dashed" d=${pathOf(faintCurve, x, fitting(faintCurve, 0.55, 0.28))}></path>
      <path class="curve" d=${pathOf(curve, x, y)}></path>
      ${dot('curve-now', k, 4)}
      ${
        best &&
        svg`${dot('curve-best', best.k, 3.5)}<text class="curve-text halo ${flip ? 'end' : ''}"
          x=${x(best.k) + (flip ? -7 : 7)} y=${y(curve[best.k] ?? 0) + 13}>${best.text}</text>`
      }`;
  }

  private typed({ target }: InputEvent & { target: HTMLInputElement }): void {
    // The input's own idea of where the pointer is assumes an even axis.
    if (this.dragging) target.value = String(this.picture.k);
    else this.picture.move(target.valueAsNumber);
  }

  private pressed(event: PointerEvent & { target: HTMLInputElement }): void {
    if (event.button !== 0) return;
    event.preventDefault();
    event.target.focus({ preventScroll: true });
    event.target.setPointerCapture(event.pointerId);
    this.dragging = true;
    this.follow(event);
  }

  private follow({ clientX }: PointerEvent): void {
    if (!this.dragging) return;
    const { least, most, k, move } = this.picture;
    const box = this.getBoundingClientRect();
    // A slide show may scale the element.
    const under = Math.round(this.x.invert(((clientX - box.left) * this.width) / box.width));
    const next = Math.max(least, Math.min(most, under));
    if (next !== k) move(next);
  }

  private released(): void {
    this.dragging = false;
  }
}

define('strata-slider', SliderChart);
