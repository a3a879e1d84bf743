// What k layers cost and keep, and what noise does to them.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { type ImageResult, psnrOf } from '../../engine/image';
import { imageWords } from '../../messages/image';
import type { Rich } from '../../messages/rich';
import type { ImageWorkspace } from '../../state/image-workspace';
import type { Page } from '../page';
import { panel } from '../panel';
import { sliderPanel } from '../slider-panel';

const MOST_NOISE = 100;

const gauge = (name: string, share: number, text: string) =>
  html`<p class="gauge ${share > 1 ? 'over' : ''}">
    <span>${name}</span><i .style=${`--share:${Math.min(1, share)}`}></i><b>${text}</b>
  </p>`;

/** Whether the threshold falls among the layers that were found. */
const cuts = ({ threshold, singularValues }: ImageResult) =>
  threshold !== null && threshold.k < singularValues.length;

function denoising({ words }: Page, result: ImageResult): Rich {
  const t = imageWords(words);
  const { bestK, noise, singularValues } = result;
  return bestK === singularValues.length
    ? t.stillFalling(bestK)
    : t.denoised(bestK, result.evaluate(bestK).psnr, psnrOf(noise));
}

export function spectrumPanel(page: Page, workspace: ImageWorkspace) {
  const t = imageWords(page.words);
  const { result } = workspace.view;
  const { spectrum, errors, bestK, threshold } = result;
  const first = spectrum.squaresKept[1];
  const plain = first === undefined ? t.black : t.firstLayer(first);
  return sliderPanel(page, {
    k: workspace.k,
    least: 1,
    most: spectrum.weights.length,
    spectrum,
    lead: threshold ? denoising(page, result) : plain,
    curve: [null, ...errors.subarray(1)],
    curveName: t.errorCurve,
    best: threshold && bestK > 0 ? { k: bestK, text: t.bestMark(bestK) } : null,
    cuts: threshold && cuts(result) ? [{ k: threshold.k, text: t.thresholdMark }] : [],
  });
}

export function storagePanel(page: Page, { view: { k, result }, image }: ImageWorkspace) {
  const t = imageWords(page.words);
  const { width, height, channels } = image.summary;
  const { numbers, storageShare } = result.evaluate(k);
  const breakEven = Math.ceil(1 / result.evaluate(1).storageShare);
  const formula = `${channels > 1 ? `${channels} × ` : ''}${k} × (${height} + ${width} + 1)`;
  return panel(page, {
    name: 'storage',
    title: t.storage,
    lead: [
      ...t.cost(numbers, channels * width * height),
      ...(k < breakEven ? [] : t.costsMore(breakEven)),
    ],
    body: () => gauge(formula, storageShare, page.words.f.percent(storageShare, 1)),
  });
}

export function keptPanel(page: Page, { view: { k, result } }: ImageWorkspace) {
  const { f, page: shared } = page.words;
  const t = imageWords(page.words);
  const { squaresKept, weightsKept } = result.evaluate(k);
  const kept = (name: string, share: number | null) =>
    share === null ? nothing : gauge(name, share, f.percent(share, 2));
  return panel(page, {
    name: 'kept',
    title: t.kept,
    lead: squaresKept === null ? t.black : t.keptLead(squaresKept),
    body: () => [kept(shared.squaresKept, squaresKept), kept(shared.weightsKept, weightsKept)],
  });
}

export function noisePanel(page: Page, { view: { result } }: ImageWorkspace) {
  if (!page.shows('noise')) return nothing;
  const t = imageWords(page.words);
  const { noise = 0 } = page.current;
  const { threshold } = result;
  // With k unset, the slider goes to the best k for the new noise.
  const moved = ({ target }: { target: HTMLInputElement }) =>
    page.set({ noise: target.valueAsNumber, k: undefined });
  const advice = threshold && (cuts(result) ? t.threshold(threshold.k) : t.thresholdPast);
  return panel(page, {
    name: 'noise',
    title: t.noise,
    lead: advice ?? t.noNoise,
    body: () => html`<label class="gauge">
      <span>${t.addNoise}</span>
      <input type="range" min="0" max=${Math.max(MOST_NOISE, noise)} step="1" aria-label=${t.addNoise}
        .value=${live(String(noise))} @input=${moved}>
      <b>${t.levels(noise)}</b>
    </label>`,
  });
}
