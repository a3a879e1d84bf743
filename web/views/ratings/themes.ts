import { html } from 'lit';
import type { Named } from '../../engine';
import type { RatingsWorkspace } from '../../state/ratings-workspace';
import type { Page } from '../page';
import { panel } from '../panel';

/** Each layer kept, by the products at its ends. NMF's parts have one end, and so read as themes. */
export function themesPanel(page: Page, workspace: RatingsWorkspace) {
  const { f, ratings, page: words } = page.words;
  const t = ratings.themes;
  const { view, model } = workspace;
  const kept = Object.entries(view.ends).filter(([layer]) => Number(layer) < view.k);
  const end = (sign: string, products: Named[]) =>
    products.length > 0
      ? html`<p><span class="sign">${model.nests ? sign : ''}</span>${products.map(({ name }) => name).join(' · ')}</p>`
      : null;
  return panel(page, {
    name: 'themes',
    opened: true,
    title: model.nests ? t.ofLayers : t.ofParts,
    lead: `${model.nests ? t.layersLead : t.partsLead} ${kept.length < view.k ? t.onlyFirst(kept.length) : ''}`,
    body: () =>
      html`<ol>${kept.map(
        ([layer, { high, low }]) => html`<li>
        <b>${words.layer(Number(layer) + 1)}</b> <small>σ ${f.short(view.spectrum.weights[Number(layer)] ?? 0)}</small>
        ${end('+', high)}${end('−', low)}
      </li>`,
      )}</ol>`,
  });
}
