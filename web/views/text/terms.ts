import { html, nothing } from 'lit';
import type { LayerTerms } from '../../engine/texts-types';
import { textWords } from '../../messages/text';
import type { TextWorkspace } from '../../state/text-workspace';
import type { Page } from '../page';
import { panel } from '../panel';

/** The kept layers are shown, and at least this many. */
const LEAST_SHOWN = 8;

export function termsPanel(page: Page, { extra: { terms }, view: { k } }: TextWorkspace) {
  const t = textWords(page.words);
  const end = (kind: keyof LayerTerms, sign: string, found: LayerTerms['high']) =>
    found.length === 0
      ? nothing
      : html`<p class=${kind}><i>${sign}</i>${found.map(
          ({ term }) => html`<button @click=${() => page.set({ query: term })}>${term}</button>`,
        )}</p>`;
  const item = ({ high, low }: LayerTerms, place: number) => {
    const layer = place + 1;
    return html`<li class=${layer > k ? 'dropped-layer' : ''}>
      <b title=${layer > k ? t.notKept : nothing}>${layer}</b>
      <div>${end('high', '+', high)}${end('low', '−', low)}</div>
    </li>`;
  };
  return panel(page, {
    name: 'terms',
    title: t.terms,
    lead: t.termsLead,
    body: () => html`<ol class="scroll">${terms.slice(0, Math.max(k, LEAST_SHOWN)).map(item)}</ol>`,
    numbers: () => ({
      head: [t.layer, t.term, t.coordinate],
      rows: terms
        .slice(0, k)
        .flatMap(({ high, low }, layer) =>
          [...high, ...low].map(({ term, coordinate }) => [
            String(layer + 1),
            term,
            page.words.f.fixed(coordinate, 6),
          ]),
        ),
    }),
  });
}
