import { html, svg } from 'lit';
import { Chart, define, shorten } from './chart';

export interface ProfilePicture {
  label: string;
  values: ArrayLike<number>;
  /** One a value, or none. */
  names: string[];
  text(value: number): string;
}

/** Signed bars side by side: one profile of a layer. */
class ProfileChart extends Chart<ProfilePicture> {
  protected override render() {
    const { label, names, text } = this.picture;
    const values = Array.from(this.picture.values);
    const step = this.width / values.length;
    const roomy = step >= 30;
    const margin = roomy ? 14 : 2;
    const floor = this.height - (roomy && names.length > 0 ? 14 : 0);
    const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
    const unit = Math.max(0, floor - margin * (low < 0 ? 2 : 1)) / (high - low || 1);
    const zero = margin + high * unit;
    const gap = step > 5 ? step / 8 : 0;
    const bar = (value: number, index: number) =>
      `M${index * step + gap} ${zero}v${-value * unit}h${step - 2 * gap}V${zero}z`;
    const bars = (sign: number) =>
      values.map((value, index) => (value * sign > 0 ? bar(value, index) : '')).join('');
    return html`<svg role="img" aria-label=${label}>
      <path class="above" d=${bars(1)}></path><path class="below" d=${bars(-1)}></path>
      <line class="axis" x2=${this.width} y1=${zero} y2=${zero}></line>
      ${(roomy ? values : []).map(
        (value, index) => svg`
          <text class="middle" x=${(index + 0.5) * step} y=${zero - value * unit + (value < 0 ? 11 : -3)}>${text(value)}</text>
          <text class="middle" x=${(index + 0.5) * step} y=${this.height - 2}>${shorten(names[index] ?? '', step - 2)}</text>`,
      )}
    </svg>`;
  }
}

define('strata-profile', ProfileChart);
