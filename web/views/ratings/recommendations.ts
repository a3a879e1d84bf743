import { html, nothing } from 'lit';
import type { Advice, PersonView } from '../../engine/view-types';
import type { RatingsWorkspace } from '../../state/ratings-workspace';
import type { Page } from '../page';
import { panel } from '../panel';
import { searchBox } from '../search-box';
import { clipped, control, sentence, toggleButton } from '../widgets';
import { productDetails, reasonText, usesRatings } from './reasons';

const NEIGHBOURS_LIST = 'neighbours-list';

function tools(page: Page, workspace: RatingsWorkspace) {
  const t = page.words.ratings;
  const { entry } = workspace.view.person;
  if (workspace.newcomer) {
    const byNeighbours = page.toggles.has(NEIGHBOURS_LIST);
    return [
      toggleButton(t.newcomer.bestScores, !byNeighbours, () => page.toggle(NEIGHBOURS_LIST, false)),
      toggleButton(t.newcomer.neighboursLiked, byNeighbours, () =>
        page.toggle(NEIGHBOURS_LIST, true),
      ),
    ];
  }
  const find = async (query: string) =>
    (await workspace.search('rows', query)).map(({ id, name }) => ({
      name,
      choose: () => workspace.select('rows', id),
    }));
  const search = searchBox({
    label: t.customer,
    value: entry?.name ?? '',
    noMatch: page.words.page.noMatch,
    find,
  });
  return [
    control(
      page,
      'customer',
      () => html`<span class="quiet" aria-hidden="true">${t.customer}</span>${search}`,
    ),
    control(
      page,
      'newcomer',
      () =>
        html`<button class="small" @click=${() => workspace.change({ newcomer: new Map() })}>${t.newcomer.start}</button>`,
    ),
  ];
}

function adviceItem(page: Page, workspace: RatingsWorkspace, advice: Advice, longest: number) {
  const lift = advice.score;
  const { f, ratings: t } = page.words;
  const open = workspace.view.product?.entry.id === advice.product;
  const toggle = () => workspace.select('columns', open ? undefined : advice.product);
  const beyond = workspace.view.person.usual + advice.score - (advice.rating ?? 0);
  const limit = Math.abs(beyond) < 0.05 ? null : beyond > 0 ? 'max' : 'min';
  return html`<li>
    <button class="advice" aria-expanded=${open} @click=${toggle}>
      <b>${open ? advice.name : clipped(advice.name)}</b>
      <i class=${lift < 0 ? 'below' : ''} .style=${`width:${(100 * Math.abs(lift)) / longest}%`}></i>
      <span class="lift">${usesRatings(workspace) ? f.signed(lift) : f.fixed(lift)}</span>
      <span class="rating">${advice.rating === null ? '' : t.predicted(advice.rating, limit)}</span>
      <small>${reasonText(page, workspace, advice)}</small>
    </button>
    ${open ? productDetails(page, workspace, advice) : nothing}
  </li>`;
}

function bestScores(page: Page, workspace: RatingsWorkspace) {
  const { list } = workspace.view.person;
  // Scores that print as 0.00 get no long bar.
  const longest = Math.max(0.05, ...list.map(({ score }) => Math.abs(score)));
  return html`<ol>${list.map((advice) => adviceItem(page, workspace, advice, longest))}</ol>`;
}

function likedByNeighbours({ words }: Page, { neighboursLiked }: PersonView, hasRatings: boolean) {
  const t = words.ratings.newcomer;
  if (neighboursLiked.length === 0) return html`<p class="quiet">${t.nothingLiked}</p>`;
  return html`<ol>${neighboursLiked.map(
    ({ name, likedBy, meanRating }) =>
      html`<li class="liked"><b>${name}</b><small>${t.likedBy(likedBy, hasRatings ? meanRating : null)}</small></li>`,
  )}</ol>`;
}

function lead({ words }: Page, workspace: RatingsWorkspace) {
  const t = words.ratings;
  const { person, unknownCustomer } = workspace.view;
  const [first] = person.list;
  return [
    ...(unknownCustomer && person.entry ? t.unknownCustomer(unknownCustomer) : []),
    ...(usesRatings(workspace) && !person.entry && Math.abs(person.usual - person.meanRating) > 1e-9
      ? t.newcomer.onEveryonesMean(person.usual)
      : t.person(
          person.entry?.name ?? null,
          person.ratingCount,
          workspace.model.hasRatings ? person.meanRating : null,
        )),
    first
      ? first.personalised
        ? usesRatings(workspace) && person.ratingCount > 0
          ? t.listByLift
          : t.listByScore
        : t.notPersonalised
      : t.nothingLeft,
  ];
}

export function recommendationsPanel(page: Page, workspace: RatingsWorkspace) {
  const { f, ratings: t } = page.words;
  const { person, product, ranking } = workspace.view;
  const unlisted = product && !person.list.some((advice) => advice.product === product.entry.id);
  const byNeighbours = workspace.newcomer && page.toggles.has(NEIGHBOURS_LIST);
  return panel(page, {
    name: 'recommendations',
    title: t.recommendations,
    body: () => html`
      <div class="row">${tools(page, workspace)}</div>
      <p class="lead">${sentence(byNeighbours ? t.newcomer.neighboursLead : lead(page, workspace))}</p>
      <div class="scroll" tabindex="0" role="group" aria-label=${t.list}>
        ${unlisted ? productDetails(page, workspace, null) : nothing}
        ${byNeighbours ? likedByNeighbours(page, person, workspace.model.hasRatings) : bestScores(page, workspace)}
      </div>
      ${workspace.model.hidden > 0 && person.ratingCount > 0 ? html`<p class="foot">${ranking ? sentence(t.listQuality(ranking)) : t.judgingLists}</p>` : nothing}`,
    numbers: () => ({
      head: t.listColumns,
      rows: person.list.map(({ name, score, rating }) => [
        name,
        f.fixed(score, 6),
        rating === null ? '–' : f.fixed(rating, 6),
      ]),
    }),
  });
}
