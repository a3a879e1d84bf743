import { html, nothing, svg } from 'lit';
import { Chart, define, shorten } from './chart';

export interface Bar {
  value: number;
  text: string;
  /** Lines under the bar. */
  captions: string[];
  interval?: [number, number] | undefined;
  /** What to compare it with, as a thin bar beside it. */
  beside?: { value: number; text: string } | undefined;
}

export interface BarsPicture {
  label: string;
  bars: Bar[];
  /** The top of the axis. It only ever needs to rise, so that bars can be compared as k moves. */
  top: number;
  /** A level to compare every bar with. */
  level: number | null;
}

const LINE = 14;

class BarsChart extends Chart<BarsPicture> {
  protected override render() {
    const { label, bars, top, level } = this.picture;
    const floor = this.height - LINE * (bars[0]?.captions.length ?? 0) - 4;
    const y = (value: number) => floor - (Math.max(0, floor - LINE - 2) * value) / top;
    const step = this.width / bars.length;
    const box = (kind: string, x: number, width: number, value: number) =>
      svg`<rect class=${kind} x=${x} width=${width} y=${y(value)} height=${floor - y(value)} rx="2"></rect>`;
    return html`<svg role="img" aria-label=${label}>
      ${bars.map(({ value, beside }, index) =>
        beside
          ? [
              box(`bar shade-${index}`, (index + 0.08) * step, 0.5 * step, value),
              box('bar faint', (index + 0.62) * step, 0.3 * step, beside.value),
            ]
          : box(`bar shade-${index}`, (index + 0.12) * step, 0.76 * step, value),
      )}
      ${level === null ? nothing : svg`<line class="level" x2=${this.width} y1=${y(level)} y2=${y(level)}></line>`}
      ${bars.map(({ value, text, captions, interval, beside }, index) => {
        const middle = (index + 0.5) * step;
        const [low, high] = interval ?? [value, value];
        return svg`
          <line class="whisker" x1=${middle} x2=${middle} y1=${y(low)} y2=${y(high)}></line>
          <text class="middle figure halo" x=${beside ? (index + 0.33) * step : middle} y=${y(high) - 4}>${text}</text>
          ${beside ? svg`<text class="middle halo" x=${(index + 0.77) * step} y=${y(beside.value) - 4}>${beside.text}</text>` : nothing}
          ${captions.map(
            (caption, line) =>
              svg`<text class="middle ${line > 0 ? 'ink' : ''}" x=${middle} y=${floor + LINE * (line + 1)}>${shorten(caption, step + 4)}</text>`,
          )}`;
      })}
    </svg>`;
  }
}

define('strata-bars', BarsChart);
