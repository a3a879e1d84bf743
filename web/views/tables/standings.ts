// Who makes a layer: the contributions, and the profiles of two tables.
import { html } from 'lit';
import type { Standing } from '../../engine/table-types';
import type { Side } from '../../engine/view-types';
import { tableWords } from '../../messages/tables';
import type { TablesWorkspace } from '../../state/table-workspaces';
import type { Page } from '../page';
import { type Numbers, panel } from '../panel';
import { clipped } from '../widgets';
import { briefly } from './names';

type Figure = keyof Standing & ('coordinate' | 'contribution' | 'cos2' | 'profile');

const SIDES = ['columns', 'rows'] as const;
const NAMED_AT_END = 2;

/** The layer in a sentence, by those that give it more than an even share. */
function describe({ words }: Page, workspace: TablesWorkspace, side: Side) {
  const { extra, result } = workspace;
  const end = (sign: number) =>
    extra.leaders[side]
      .filter((one) => one.profile * sign > 0 && one.contribution * result.sizes[side] > 50)
      .slice(0, NAMED_AT_END)
      .map(({ name }) => briefly(workspace, name));
  return tableWords(words).ends(extra.layer + 1, end(1), end(-1));
}

/** Each name lies on a bar as long as its first figure. */
function list(
  workspace: TablesWorkspace,
  side: Side,
  heading: string,
  figures: [Figure, title: string, text: (value: number) => string][],
) {
  const leaders = workspace.extra.leaders[side];
  const length = (one?: Standing) => Math.abs(one?.[figures[0]?.[0] ?? 'profile'] ?? 0);
  const row = (one: Standing) => html`<tr>
    <th scope="row"><button class=${one.profile < 0 ? 'below' : 'above'} aria-label=${one.name}
      aria-pressed=${workspace.selected[side] === one.index}
      .style=${`--length:${(100 * length(one)) / length(leaders[0])}%`}
      @click=${() => workspace.select(side, one.index)}>${clipped(briefly(workspace, one.name), one.name)}</button></th>
    ${figures.map(([figure, , text]) => html`<td>${text(one[figure])}</td>`)}
  </tr>`;
  return html`<table class="leaders">
    <thead><tr><th scope="col">${heading}</th>${figures.map(([, title]) => html`<th scope="col">${title}</th>`)}</tr></thead>
    <tbody>${leaders.map(row)}</tbody>
  </table>`;
}

function lists({ words }: Page, tables: unknown) {
  const { above, below } = tableWords(words).signs;
  return html`<div class="scroll"><div class="side-by-side">${tables}</div></div>
    <ul class="keys"><li>${above}</li><li class="negative">${below}</li></ul>`;
}

function numbersOf({ words }: Page, standings: Standing[], figures: Figure[]): Numbers {
  const t = tableWords(words);
  return {
    head: [t.name, ...figures.map((figure) => t.measures[figure])],
    rows: standings.map((one) => [one.name, ...figures.map((what) => words.f.fixed(one[what], 6))]),
  };
}

export function contributionsPanel(
  page: Page,
  workspace: TablesWorkspace,
  headings: Record<Side, string>,
) {
  const { f } = page.words;
  const t = tableWords(page.words);
  const { leaders } = workspace.extra;
  const listOf = (side: Side) =>
    list(workspace, side, headings[side], [
      [
        'contribution',
        '%',
        (value) => f.fixed(value, (leaders[side][0]?.contribution ?? 0) < 1 ? 3 : 1),
      ],
      ['cos2', t.measures.cos2, (value) => f.fixed(value)],
    ]);
  const all = () => SIDES.flatMap((side) => leaders[side]);
  return panel(page, {
    name: 'contributions',
    title: t.contributions,
    lead: describe(page, workspace, 'columns'),
    body: () => lists(page, SIDES.map(listOf)),
    numbers: () => numbersOf(page, all(), ['coordinate', 'contribution', 'cos2']),
  });
}

export function profilePanel(page: Page, workspace: TablesWorkspace, side: Side, heading: string) {
  const t = tableWords(page.words);
  const weights = () =>
    list(workspace, side, heading, [
      ['profile', side === 'rows' ? 'u' : 'v', (value) => page.words.f.signed(value)],
    ]);
  return panel(page, {
    name: side === 'rows' ? 'first-profile' : 'second-profile',
    title: t.profiles[side],
    lead: describe(page, workspace, side),
    body: () => lists(page, weights()),
    numbers: () => numbersOf(page, workspace.extra.leaders[side], ['profile', 'contribution']),
  });
}
