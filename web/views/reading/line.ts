// The line that says how the file was read, and the ways into the preview.
import { html, nothing } from 'lit';
import { wordRemark } from '../../messages/remark';
import type { Problem } from '../../state/app';
import { without } from '../../state/settings';
import type { Source } from '../../state/workspace';
import { onDemand } from '../on-demand';
import type { Page } from '../page';
import { addStyles } from '../styles';
import { control } from '../widgets';
import styles from './line.css?inline';
import { PASTING } from './paste';

addStyles(styles);

/** The toggle of the preview of an open file, or of the one that failed to open. */
export const changing = (file: number | 'failed') => `changing-reading-${file}`;
const dialogs = onDemand(() => import('./dialog'));

/** Failures that another way of reading the file may mend. */
const MENDABLE = /^(ambiguous|unreadable|one-column|no-ratings|no-numbers|header-only|same-column)/;
/** Ambiguous files whose preview the user has closed. */
export const declined = new WeakSet<Problem>();

export function reopen(page: Page, source: Source): void {
  void page.open(() => source, without('ofData'));
}

export function mendButton(page: Page, problem: Problem) {
  if (!problem.source || !MENDABLE.test(problem.error.code)) return nothing;
  const preview = () => page.toggle(changing('failed'), true);
  return html`<button class="small" aria-haspopup="dialog" @click=${preview}>${page.words.reading.preview}</button>`;
}

function dialog(page: Page) {
  const { problem, opened, toggles } = page;
  const asks = problem?.error.code.startsWith('ambiguous') && !declined.has(problem);
  if (problem?.source && (asks || toggles.has(changing('failed')))) {
    return dialogs(page)?.readingDialog(page, problem.source, problem.file, problem);
  }
  const file = [0, 1].find((at) => toggles.has(changing(at)));
  if (opened && file !== undefined) return dialogs(page)?.readingDialog(page, opened.source, file);
  return toggles.has(PASTING) ? dialogs(page)?.pasteDialog(page) : nothing;
}

function lines(page: Page) {
  const { opened, words } = page;
  if (!opened || opened.source.origin === 'example') return nothing;
  const { source, mode, workspace } = opened;
  const t = words.reading;
  return mode.read?.(workspace).map(({ reading, notes }, file, all) => {
    const name = all.length > 1 && source.files[file]?.name;
    const customersIn = reading.customersIn === 'rows' ? 'columns' : 'rows';
    const swap = () => reopen(page, { ...source, reading: { ...source.reading, customersIn } });
    return control(
      page,
      'reading',
      () => html`<p class="as-read">
        ${name ? html`<b>${name}</b>` : nothing} ${t.asRead(reading)}
        ${notes.map((note) => html`<span class="note">${wordRemark(words.remarks, note)}</span> `)}
        ${reading.layout === 'wide' ? html`<button class="small" @click=${swap}>${t.swap}</button>` : nothing}
        <button class="small" aria-haspopup="dialog" aria-label=${name ? `${t.change}: ${name}` : nothing}
          @click=${() => page.toggle(changing(file), true)}>${t.change}</button>
      </p>`,
    );
  });
}

export const readingLine = (page: Page) => [lines(page), dialog(page)];
