import { scaleLinear, scaleSymlog } from 'd3-scale';
import { html, svg } from 'lit';
import { Chart, define } from './chart';
import { LabelPlacer } from './labels';
import { type Curve, pathOf } from './slider';

export interface LinesPicture {
  label: string;
  lines: { name: string; colour: string; curve: Curve }[];
  text(value: number): string;
}

const NAME_ROOM = 110;
const TICKS = [0, 1, 2, 3, 5, 10, 20, 50, 100, 200];

/** Several curves against k, each with its lowest point marked. */
class LinesChart extends Chart<LinesPicture> {
  protected override render() {
    const { label, lines, text } = this.picture;
    const most = Math.max(...lines.map(({ curve }) => curve.length - 1));
    const figures = lines.map(({ curve }) => curve.filter((value) => value !== null));
    const lowest = figures.map((curve) => Math.min(...curve));
    // A method can be far off with no layer at all, which is of no interest.
    const [low, worstBest] = [Math.min(...lowest), Math.max(...lowest)];
    const high = Math.min(Math.max(...figures.flat()), worstBest + 0.4 * (worstBest - low));
    const x = scaleSymlog([0, most], [40, this.width - NAME_ROOM]).constant(3);
    const y = scaleLinear([low, high], [this.height - 32, 20]).nice(4);
    const placer = new LabelPlacer(this.width, this.height - 16);
    return html`<svg class="clipped" role="img" aria-label=${label}>
      ${y.ticks(4).map(
        (tick) => svg`<line class="axis" x1="40" x2=${x(most)} y1=${y(tick)} y2=${y(tick)}></line>
          <text class="end" x="34" y=${y(tick) + 4}>${text(tick)}</text>`,
      )}
      ${TICKS.filter((k) => k <= most && (this.width > 500 || k === 0 || k >= 3)).map((k) => svg`<text class="middle" x=${x(k)} y=${this.height - 3}>${k === 0 ? 'k = 0' : k}</text>`)}
      ${lines.map(({ curve, colour }) => svg`<path fill="none" stroke-width="2" stroke=${colour} d=${pathOf(curve, x, y)}></path>`)}
      ${lines.map(({ curve, colour, name }, line) => {
        const value = lowest[line] ?? 0;
        const last = curve.findLastIndex((figure) => figure !== null);
        const at = placer.place(name, x(last), y(curve[last] ?? 0));
        return svg`<circle fill=${colour} r="3.5" cx=${x(curve.indexOf(value))} cy=${y(value)}></circle>
          <text class="ink halo" x=${at?.x ?? 0} y=${at?.y ?? 0}>${at?.text}</text>`;
      })}
      <text class="ink halo end" x=${x(most)} y="11">${label}</text>
    </svg>`;
  }
}

define('strata-lines', LinesChart);
