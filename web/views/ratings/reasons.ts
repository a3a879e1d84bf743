import { html, nothing } from 'lit';
import type { Advice } from '../../engine/view-types';
import type { RatingsWorkspace } from '../../state/ratings-workspace';
import type { Page } from '../page';
import { clipped } from '../widgets';

const LAYERS_SHOWN = 3;

/** Whether a score is a distance above the customer's usual rating. */
export function usesRatings({ model }: RatingsWorkspace): boolean {
  const { method, centre } = model.settings;
  return model.predictsRatings && !(method === 'svd' && centre === 'none');
}

export function reasonText({ words }: Page, workspace: RatingsWorkspace, advice: Advice): string {
  const t = words.ratings.because;
  const [reason] = advice.byProduct;
  if (!advice.personalised || !reason || reason.adds <= 0)
    return advice.baseline > 0 ? t.wellRated : t.popular;
  if (!workspace.model.hasRatings) return t.bought(reason.name);
  const { person, evaluation } = workspace.view;
  const usual = usesRatings(workspace)
    ? person.usual
    : Math.min(person.meanRating, evaluation.liked);
  if (reason.rating >= usual)
    return (advice.score < 0 ? t.rated : t.liked)(reason.name, reason.rating);
  if (!usesRatings(workspace)) return t.rated(reason.name, reason.rating);
  return (reason.rating < evaluation.liked ? t.disliked : t.likedLess)(reason.name, reason.rating);
}

/** Parts that add up to the score: those named, whatever else there is, and a base. */
function split(
  { words }: Page,
  title: string,
  named: [string, number][],
  base: [string, number],
  score: number,
) {
  const { f, ratings: t } = words;
  const rest = named.reduce((left, [, adds]) => left - adds, score - base[1]);
  const parts: [string, number][] = [
    ...named,
    ...(Math.abs(rest) >= 5e-4 ? [[t.parts.others, rest] as [string, number]] : []),
    base,
  ];
  return html`<table>
    <caption>${title}</caption>
    ${parts.map(([name, adds]) => html`<tr><th scope="row">${clipped(name)}</th><td>${f.signed(adds, 3)}</td></tr>`)}
  </table>`;
}

function splits(page: Page, { byProduct, byLayer, baseline, offsets, score }: Advice) {
  const t = page.words.ratings.parts;
  const layers = byLayer
    .map((adds, layer): [string, number] => [page.words.page.layer(layer + 1), adds])
    .sort(([, one], [, other]) => Math.abs(other) - Math.abs(one))
    .slice(0, LAYERS_SHOWN);
  return html`<div class="splits">
    ${split(
      page,
      t.byProduct,
      byProduct.map(({ name, adds }) => [name, adds]),
      [t.baseline, baseline],
      score,
    )}
    ${split(page, t.byLayer, layers, [t.offsets, offsets], score)}
  </div>`;
}

/** The selected product: why it scores as it does, if it is on the list, and what is like it. */
export function productDetails(page: Page, workspace: RatingsWorkspace, advice: Advice | null) {
  const { f, ratings: t } = page.words;
  const { product } = workspace.view;
  if (!product) return nothing;
  const clear = html`<button class="small" @click=${() => workspace.select('columns', undefined)}>${t.clearProduct}</button>`;
  return html`<div class="details">
    ${advice && splits(page, advice)}
    <p class="row">
      <span>${product.similar.length > 0 ? t.similarTo(product.entry.name) : t.nothingSimilar(product.entry.name)}</span>
      ${product.similar.map(
        ({ id, name, cosine }) =>
          html`<button class="chip" @click=${() => workspace.select('columns', id)}>${name} <small>${f.fixed(cosine)}</small></button>`,
      )}
      ${advice ? nothing : clear}
    </p>
  </div>`;
}
