import { html, nothing } from 'lit';
import '../charts/slider';
import type { SliderPicture } from '../charts/slider';
import type { Spectrum } from '../engine/view-types';
import type { Rich } from '../messages/rich';
import type { Page } from './page';
import { type Numbers, numbersButton, numbersTable, showsNumbers } from './panel';
import { sentence } from './widgets';

export interface SliderPanel
  extends Partial<Pick<SliderPicture, 'least' | 'curve' | 'faintCurve' | 'best' | 'cuts'>> {
  k: number;
  most: number;
  spectrum: Spectrum;
  lead: Rich | string;
  /** What the two curves show. */
  curveName?: string | undefined;
  faintCurveName?: string | undefined;
  /** For its table, in place of the curves: one number a layer. */
  figures?: [name: string, values: number[]][];
}

function numbersOf({ words }: Page, slider: SliderPanel): Numbers {
  const { f, page: t } = words;
  const { weights, squaresKept, weightsKept } = slider.spectrum;
  const exact = (value: number) => f.fixed(value, 6);
  const share = (value: number) => f.percent(value, 2);
  type Column = [string | undefined, ArrayLike<number | null>, (value: number) => string];
  const curves: Column[] = [
    [slider.curveName, slider.curve ?? [], exact],
    [slider.faintCurveName, slider.faintCurve ?? [], exact],
  ];
  const all: Column[] = [
    ['σ', [null, ...weights], exact],
    [t.squaresKept, squaresKept, share],
    [t.weightsKept, weightsKept, share],
    ...(slider.figures?.map(([name, values]): Column => [name, [null, ...values], exact]) ??
      curves),
  ];
  const columns = all.filter(([, values]) => values.length > 0);
  const cell = (value: number | null | undefined, text: (value: number) => string) =>
    typeof value === 'number' ? text(value) : '';
  return {
    head: ['k', ...columns.map(([name = '']) => name)],
    rows: Array.from({ length: slider.most + 1 }, (_, k) => [
      String(k),
      ...columns.map(([, values, text]) => cell(values[k], text)),
    ]).slice(slider.least ?? 0),
  };
}

/** The k slider of every mode, with the spectrum as its track. */
export function sliderPanel(page: Page, slider: SliderPanel) {
  if (!page.shows('slider')) return nothing;
  const { f, page: t } = page.words;
  const {
    k,
    most,
    spectrum,
    least = 0,
    curve = [],
    faintCurve = [],
    best = null,
    cuts = [],
  } = slider;
  const picture: SliderPicture = {
    ...{ k, least, most, curve, faintCurve, best, cuts },
    label: t.slider,
    valueText: t.layersOf(k, most),
    weights: spectrum.weights,
    weightText: (weight) =>
      weight >= 10 && weight < 100 && most > 12
        ? f.fixed(weight, 1)
        : f.short(weight, most <= 12 ? 4 : weight < 10 ? 2 : 3),
    move: (next) => page.set({ k: next }),
  };
  const key = (kind: string, text: string | undefined) =>
    text ? html`<li class=${kind}>${text}</li>` : nothing;
  return html`
    <section class="panel slider" aria-label=${t.spectrum} data-control="slider">
      <div class="readout">
        <h2>${t.slider}</h2>
        <p class="k"><b>${k}</b> ${t.ofTotal(most)}</p>
        <p class="lead">${sentence(slider.lead)}${spectrum.converged ? nothing : html` <b>${t.unconverged}</b>`}</p>
      </div>
      <strata-slider .picture=${picture}></strata-slider>
      <div class="aside">
        <ul class="keys">
          ${key('curve', curve.length > 0 ? slider.curveName : undefined)}
          ${key('curve dashed', faintCurve.length > 0 ? slider.faintCurveName : undefined)}
          ${key('bar', t.weightOfLayer)}
        </ul>
        ${numbersButton(page, 'spectrum', t.spectrum)}
      </div>
    </section>
    ${
      showsNumbers(page, 'spectrum')
        ? html`<div class="panel">${numbersTable(`${t.numbers}: ${t.spectrum}`, numbersOf(page, slider))}</div>`
        : nothing
    }`;
}
