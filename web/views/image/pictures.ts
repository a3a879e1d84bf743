import { html } from 'lit';
import '../../charts/pixels';
import type { PixelsPicture } from '../../charts/pixels';
import { imageWords } from '../../messages/image';
import type { ImageWorkspace } from '../../state/image-workspace';
import type { Page } from '../page';
import { panel } from '../panel';

const figure = (caption: string, picture: Omit<PixelsPicture, 'label'>, label = caption) =>
  html`<figure>
    <figcaption>${caption}</figcaption>
    <strata-pixels .picture=${{ ...picture, label }}></strata-pixels>
  </figure>`;

const fitted = (workspace: ImageWorkspace, name: 'rebuilt' | 'layer') => ({
  pixels: workspace.view[name],
  fit: (width: number, height: number) => workspace.fit(name, width, height),
});

export function picturesPanel(page: Page, workspace: ImageWorkspace) {
  const { f, page: shared } = page.words;
  const t = imageWords(page.words);
  const { k, result, input } = workspace.view;
  const { storageShare, psnr } = result.evaluate(k);
  const row = (layers: number) => {
    const { numbers, storageShare, rmse, psnr } = result.evaluate(layers);
    const figures = [f.percent(storageShare, 2), f.fixed(rmse, 4), f.fixed(psnr, 4)];
    return [String(layers), f.number(numbers), ...figures];
  };
  return panel(page, {
    name: 'reconstruction',
    title: shared.reconstruction,
    lead: t.rebuilt(k, storageShare, psnr),
    body: () => html`<div class="tiles">
      ${figure(result.noise > 0 ? t.noisy : t.original, { pixels: input })}
      ${figure(shared.rebuiltFrom(k), fitted(workspace, 'rebuilt'))}
    </div>`,
    numbers: () => ({
      head: ['k', t.numbers, t.storageShare, 'RMSE', 'PSNR (dB)'],
      rows: Array.from(result.singularValues, (_, layer) => row(layer + 1)),
    }),
  });
}

export function layerPanel(page: Page, workspace: ImageWorkspace) {
  const { k, layer, result } = workspace.view;
  const t = imageWords(page.words);
  const { channelValues } = result;
  const names = channelValues.length === 1 ? [t.grey] : t.channels;
  return panel(page, {
    name: 'layer',
    title: t.alone(k),
    body: () => html`<div class="tiles">
      ${figure(k === 1 ? t.asItIs : t.raised(layer.gain), fitted(workspace, 'layer'), t.alone(k))}
    </div>
    <p class="foot">${t.aloneLead}</p>`,
    numbers: () => ({
      head: [t.channel, 'σ'],
      rows: names.map((name, at) => [name, page.words.f.fixed(channelValues[at]?.[k - 1] ?? 0, 6)]),
    }),
  });
}
