import { html, nothing } from 'lit';
import type { Rich } from '../messages/rich';
import type { Page } from './page';
import { control, sentence, toggleButton } from './widgets';

/** A chart's numbers. The first cell of each row names it. */
export interface Numbers {
  head: string[];
  rows: string[][];
  note?: string | undefined;
}

export interface Panel {
  /** As the `views` setting names it. */
  name: string;
  /** The user opened it, so it shows whatever `views` says. */
  opened?: boolean;
  title: string;
  /** A plain sentence made from the live numbers. */
  lead?: Rich | string;
  tools?: unknown;
  body: () => unknown;
  numbers?: () => Numbers;
}

export function numbersTable(label: string, { head, rows, note }: Numbers) {
  return html`<div class="numbers" tabindex="0" role="group" aria-label=${label}>
    <table>
      <thead><tr>${head.map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
      <tbody>${rows.map(
        ([name, ...cells]) =>
          html`<tr><th scope="row">${name}</th>${cells.map((text) => html`<td>${text}</td>`)}</tr>`,
      )}</tbody>
    </table>
    ${note ? html`<p class="quiet">${note}</p>` : nothing}
  </div>`;
}

export function showsNumbers(page: Page, name: string): boolean {
  return page.toggles.has(`numbers-${name}`);
}

export function numbersButton(page: Page, name: string, title: string) {
  const { numbers } = page.words.page;
  return control(page, 'numbers', () =>
    toggleButton(
      numbers,
      showsNumbers(page, name),
      () => page.toggle(`numbers-${name}`),
      `${numbers}: ${title}`,
    ),
  );
}

export function panel(page: Page, { name, opened, title, lead, tools, body, numbers }: Panel) {
  if (!opened && page.settings.views?.includes(name) === false) return nothing;
  return html`<section class="panel ${name}" aria-label=${title} data-control=${name}>
    <div class="heading">
      <h2>${title}</h2>
      ${lead ? html`<p class="lead">${sentence(lead)}</p>` : nothing}
      <span class="tools">${tools}${numbers && numbersButton(page, name, title)}</span>
    </div>
    ${numbers && showsNumbers(page, name) ? numbersTable(`${page.words.page.numbers}: ${title}`, numbers()) : body()}
  </section>`;
}
