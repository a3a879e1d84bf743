import { html, nothing, svg } from 'lit';
import { Chart, define, shorten, textWidth } from './chart';
import { type Explorable, explore } from './gestures';
import { divergingRamp, type Theme } from './palette';

export interface HeatAxis {
  bins: number;
  /** How far apart two neighbouring bins are in `values`. */
  stride: number;
  /** One a bin, or none. */
  names: string[];
  /** Where the selection and the cursor are, as the start and end of each, from 0 to 1. */
  selected: [number, number] | null;
  cursor: [number, number] | null;
}

export interface HeatPicture {
  label: string;
  /** NaN leaves a bin empty. */
  values: Float32Array;
  x: HeatAxis;
  y: HeatAxis;
  /** The size of a value that gets the strongest colour. */
  limit: number;
  theme: Theme;
  /** What to print in a bin, where there is room. */
  text: ((index: number) => string) | null;
  explorer: Explorable;
}

const NAME_HEIGHT = 14;

/** Empty bins come at random, so there is no branch for them: NaN truncates to the clear step, 0. */
function colourRow(
  pixels: Uint32Array,
  values: Float32Array,
  stride: number,
  scale: number,
  ramp: Uint32Array,
) {
  for (let bin = 0; bin < pixels.length; bin++) {
    const step = (values[bin * stride] as number) * scale + 128.5;
    pixels[bin] = ramp[Math.max(1, Math.min(step, 255)) | 0] as number;
  }
}

class HeatChart extends Chart<HeatPicture> {
  private image: ImageData | undefined;
  private painted: unknown[] = [];

  protected override render() {
    const { x, y, label, explorer } = this.picture;
    const widest = Math.max(0, ...y.names.map((name) => textWidth(name)));
    const fitsDown = y.names.length > 0 && (this.height - NAME_HEIGHT) / y.bins >= 10;
    const left = fitsDown ? Math.round(Math.min(widest + 6, 0.26 * this.width)) : 0;
    const width = Math.max(0, this.width - left);
    const top = x.names.length > 0 && width / x.bins >= 24 ? NAME_HEIGHT : 0;
    const height = Math.max(0, this.height - top);
    const cell = { x: width / x.bins, y: height / y.bins };
    return html`
      <div class="plot ${explorer.zoomed ? 'zoomed' : ''}" tabindex="0" role="application" aria-label=${label}
        .style=${`left:${left}px;top:${top}px`}>
        <canvas class=${Math.min(cell.x, cell.y) >= 1.5 || Math.max(cell.x, cell.y) >= 6 ? 'crisp' : ''}></canvas>
      </div>
      <svg aria-hidden="true"><g transform="translate(${left} ${top})">
        ${(left ? y.names : []).map(
          (name, bin) =>
            svg`<text class="end" x="-4" y=${(bin + 0.5) * cell.y + 4}>${shorten(name, left - 5)}</text>`,
        )}
        ${(top ? x.names : []).map(
          (name, bin) =>
            svg`<text class="middle" x=${(bin + 0.5) * cell.x} y="-4">${shorten(name, cell.x - 2)}</text>`,
        )}
        ${cell.x >= 26 && cell.y >= 12 ? this.numbers(cell) : nothing}
        ${this.marks(width, height)}
      </g></svg>`;
  }

  private numbers(cell: { x: number; y: number }) {
    const { values, x, y, text, limit } = this.picture;
    if (!text) return nothing;
    return Array.from(values, (value, index) => {
      if (Number.isNaN(value)) return nothing;
      const across = (Math.floor(index / x.stride) % x.bins) + 0.5;
      const down = (Math.floor(index / y.stride) % y.bins) + 0.5;
      return svg`<text class="middle ${Math.abs(value) > 0.68 * limit ? 'on-strong' : 'on-pale'}"
        x=${across * cell.x} y=${down * cell.y + 4}>${text(index)}</text>`;
    });
  }

  private marks(width: number, height: number) {
    const { x, y } = this.picture;
    const box = (kind: string, [x0, x1]: [number, number], [y0, y1]: [number, number]) => {
      const [wide, high] = [Math.max(3, (x1 - x0) * width), Math.max(3, (y1 - y0) * height)];
      return svg`<rect class=${kind} x=${((x0 + x1) * width - wide) / 2} y=${((y0 + y1) * height - high) / 2}
        width=${wide} height=${high}></rect>`;
    };
    return [
      x.selected && box('selected', x.selected, [0, 1]),
      y.selected && box('selected', [0, 1], y.selected),
      x.cursor && y.cursor && box('cursor', x.cursor, y.cursor),
    ];
  }

  protected override firstUpdated(): void {
    explore(this.querySelector('.plot') as HTMLElement, () => this.picture.explorer);
  }

  protected override updated(): void {
    const { values, x, y, limit, theme } = this.picture;
    const inputs = [values, limit, theme];
    if (inputs.every((input, index) => input === this.painted[index])) return;
    this.painted = inputs;
    if (this.image?.width !== x.bins || this.image.height !== y.bins)
      this.image = new ImageData(x.bins, y.bins);
    const { image } = this;
    for (let down = 0; down < y.bins; down++) {
      const row = new Uint32Array(image.data.buffer, 4 * down * x.bins, x.bins);
      colourRow(row, values.subarray(down * y.stride), x.stride, 127 / limit, divergingRamp(theme));
    }
    const canvas = this.querySelector('canvas') as HTMLCanvasElement;
    if (canvas.width !== x.bins || canvas.height !== y.bins) {
      Object.assign(canvas, { width: x.bins, height: y.bins });
    }
    canvas.getContext('2d')?.putImageData(image, 0, 0);
  }
}

define('strata-heat', HeatChart);
