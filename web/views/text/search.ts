import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { TextEntry, TextMatch } from '../../engine/texts-types';
import type { Rich } from '../../messages/rich';
import { textWords } from '../../messages/text';
import type { TextWorkspace } from '../../state/text-workspace';
import type { Page } from '../page';
import { panel } from '../panel';
import { control } from '../widgets';

const MOST_UNKNOWN = 4;

/** A number says nothing of a document, so then its own words stand for it. */
export const hasName = ({ label }: TextEntry) => !/^\d+$/.test(label);

export const quote = (entry: TextEntry) =>
  hasName(entry) ? `${entry.label} – ${entry.opening}` : entry.opening;

function lead({ words }: Page, { extra, view: { k } }: TextWorkspace): Rich {
  const t = textWords(words);
  const { matches, wordMatches, unknown } = extra;
  const missing = unknown.length > 0 ? [t.unknown(unknown.slice(0, MOST_UNKNOWN))] : [];
  if (wordMatches.length === 0) return missing.length > 0 ? missing : [t.prompt];
  const beyond = matches.filter(({ shared }) => shared.length === 0).length;
  const nothingFound = k === 0 ? t.noLayers : t.notReached(k);
  const found = beyond > 0 ? t.beyondWords(beyond, matches.length) : [t.sameWords];
  return [...(matches.length > 0 ? found : [nothingFound]), ' ', ...missing];
}

function matchList(page: Page, workspace: TextWorkspace, title: string, matches: TextMatch[]) {
  const t = textWords(page.words);
  const item = (match: TextMatch) => html`<li>
    <button class="match ${match.shared.length === 0 ? 'beyond' : ''}" title=${quote(match)}
      aria-current=${match.index === workspace.selected.rows}
      @click=${() => workspace.select('rows', match.index)}>
      <span>${quote(match)}</span>
      <small><b>${page.words.f.fixed(match.cosine)}</b> ${match.shared.join(', ') || t.noSharedWord}</small>
    </button>
  </li>`;
  const list = html`<ol aria-label=${title}>${matches.map(item)}</ol>`;
  const none = workspace.extra.query.trim()
    ? html`<p class="quiet">${page.words.page.noMatch}</p>`
    : nothing;
  return html`<div><h3>${title}</h3>${matches.length > 0 ? list : none}</div>`;
}

export function searchPanel(page: Page, workspace: TextWorkspace) {
  const t = textWords(page.words);
  const { matches, wordMatches } = workspace.extra;
  const lists: [string, TextMatch[]][] = [
    [t.byLayers(workspace.view.k), matches],
    [t.byWords, wordMatches],
  ];
  const typed = ({ target }: { target: HTMLInputElement }) => page.set({ query: target.value });
  return panel(page, {
    name: 'search',
    title: t.search,
    lead: lead(page, workspace),
    tools: control(
      page,
      'query',
      () => html`<input type="search" aria-label=${t.query} placeholder=${t.query}
        .value=${live(page.current.query ?? '')} @input=${typed}>`,
    ),
    body: () =>
      html`<div class="scroll matches">${lists.map((list) => matchList(page, workspace, ...list))}</div>`,
    numbers: () => ({
      head: [t.search, t.document, t.cosine, t.sharedWords],
      rows: lists.flatMap(([title, found]) =>
        found.map(({ label, cosine, shared }) => [
          title,
          label,
          page.words.f.fixed(cosine, 6),
          shared.join(', '),
        ]),
      ),
    }),
  });
}
