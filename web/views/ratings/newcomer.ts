import { ticks } from 'd3-array';
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Entry } from '../../engine/view-types';
import type { RatingsWorkspace } from '../../state/ratings-workspace';
import type { Page } from '../page';
import { type Numbers, panel } from '../panel';
import { searchBox } from '../search-box';
import { clipped, sentence } from '../widgets';

type Product = Pick<Entry, 'id' | 'name'>;

const NEIGHBOURS_NAMED = 4;

/** The products on offer. They hold their places, so that nothing moves under the pointer. */
const offers = new WeakMap<RatingsWorkspace, Product[]>();

/** About five ratings that span the file's scale. */
function choices({ ratings, model }: RatingsWorkspace): number[] {
  const { min, max } = ratings.summary;
  if (!model.hasRatings) return [ratings.summary.purchases ? 1 : max];
  if (min > 0 && max > 4 && max <= 5) return [1, 2, 3, 4, 5];
  const steps = ticks(Math.floor(min), Math.ceil(max), 4);
  const whole = steps.filter(Number.isInteger);
  return whole.length >= 2 ? whole : steps;
}

function offerRow(page: Page, workspace: RatingsWorkspace, product: Product) {
  const { f, ratings: t } = page.words;
  const given = workspace.newcomer?.get(product.id);
  const button = (rating: number) => {
    const text = workspace.model.hasRatings ? f.number(rating) : t.newcomer.bought;
    return html`<button class="small" aria-pressed=${given === rating} aria-label="${product.name}: ${text}"
      @click=${() => workspace.rate(product.id, given === rating ? null : rating)}>${text}</button>`;
  };
  return html`<li>${clipped(product.name)}${choices(workspace).map(button)}</li>`;
}

function numbersOf({ words }: Page, { view }: RatingsWorkspace): Numbers {
  const { f, ratings, page: t } = words;
  const { position, neighbours } = view.person;
  return {
    head: ratings.newcomer.columns,
    rows: [
      ...neighbours.map(({ customer, cosine }) => [customer, f.fixed(cosine, 6), '', '']),
      ...position.slice(0, view.k).map((value, layer) => {
        const weight = view.spectrum.weights[layer];
        return [
          t.layer(layer + 1),
          '',
          f.fixed(value, 6),
          weight ? f.fixed(value / weight, 6) : '–',
        ];
      }),
    ],
  };
}

export function newcomerPanel(page: Page, workspace: RatingsWorkspace) {
  const t = page.words.ratings.newcomer;
  const { person, telling } = workspace.view;
  const offered = offers.get(workspace) ?? telling;
  if (offered.length > 0) offers.set(workspace, offered);
  const offerFirst = (product: Product) => {
    offers.set(workspace, [product, ...offered.filter(({ id }) => id !== product.id)]);
    page.changed();
  };
  const find = async (query: string) =>
    (await workspace.search('columns', query)).map((product) => ({
      name: product.name,
      choose: () => offerFirst(product),
    }));
  const rated = workspace.newcomer?.size ?? 0;
  return panel(page, {
    name: 'newcomer',
    opened: true,
    title: t.title,
    tools: html`
      ${rated > 0 ? html`<button class="small" @click=${() => workspace.change({ newcomer: new Map() })}>${t.clear}</button>` : nothing}
      <button class="small" @click=${() => workspace.change({ newcomer: null })}>${t.done}</button>`,
    body: () => html`
      <p class="lead" aria-live="polite">${rated > 0 ? sentence(t.nearest(person.neighbours.slice(0, NEIGHBOURS_NAMED))) : t.invite}</p>
      ${searchBox({ label: t.findProduct, value: '', noMatch: page.words.page.noMatch, find })}
      <div class="scroll"><ul class="to-rate">${repeat(
        offered,
        ({ id }) => id,
        (product) => offerRow(page, workspace, product),
      )}</ul></div>`,
    numbers: () => numbersOf(page, workspace),
  });
}
