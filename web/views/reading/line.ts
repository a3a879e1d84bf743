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

addStyles(styles);

export const CHANGING = 'changing-reading';
export const PASTING = 'pasting';
const dialogs = onDemand(() => import('./dialog'));

/** Failures that another way of reading the file may mend. */
const MENDABLE = /^(ambiguous|unreadable|one-column|no-ratings|no-numbers|header-only|same-column)/;
/** Ambiguous files whose preview the user has closed. */
export const declined = new WeakSet<Problem>();

export function reopen(page: Page, source: Source, reading: object): void {
  void page.open(() => ({ ...source, reading }), without('ofData'));
}

export const pastedName = ({ mode, words: { reading } }: Page) =>
  mode === 'text' ? reading.pastedLines : reading.pasted;

export function openPasted(page: Page, text: string): void {
  const file = new File([text], pastedName(page), { type: 'text/plain' });
  void page.openFiles([file], page.mode, { encoding: 'utf-8' });
}

/** Opens cells that are pasted anywhere but into a field, if the element is what the user is at. */
export function acceptPastes(page: Page, element: HTMLElement, signal: AbortSignal): void {
  const pasted = (event: ClipboardEvent) => {
    const path = event.composedPath();
    const meant = element.hasAttribute('standalone') || path.includes(element);
    const target = path[0] as HTMLElement;
    const typing = target.matches?.('textarea, input:not([type="range"], [type="file"])');
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!meant || typing || !page.shows('file') || !/\S\s*[\n\r]\s*\S/.test(text)) return;
    event.preventDefault();
    openPasted(page, text);
  };
  document.addEventListener('paste', pasted, { signal });
}

export function pasteButton(page: Page) {
  if (!page.opened?.mode.read) return nothing;
  return html`<button aria-haspopup="dialog" @click=${() => page.toggle(PASTING, true)}>${page.words.reading.paste}</button>`;
}

export function mendButton(page: Page, problem: Problem) {
  if (!problem.source || !MENDABLE.test(problem.error.code)) return nothing;
  const preview = () => page.toggle(`${CHANGING}-failed`, true);
  return html`<button class="small" aria-haspopup="dialog" @click=${preview}>${page.words.reading.preview}</button>`;
}

function dialog(page: Page) {
  const { problem, opened, toggles } = page;
  const asks = problem?.error.code.startsWith('ambiguous') && !declined.has(problem);
  if (problem?.source && (asks || toggles.has(`${CHANGING}-failed`))) {
    return dialogs(page)?.readingDialog(page, problem.source, problem);
  }
  if (opened && toggles.has(CHANGING)) return dialogs(page)?.readingDialog(page, opened.source);
  return toggles.has(PASTING) ? dialogs(page)?.pasteDialog(page) : nothing;
}

function line(page: Page) {
  const { opened, words } = page;
  const read = opened?.source.origin !== 'example' && opened?.mode.read?.(opened.workspace);
  if (!opened || !read) return nothing;
  const { source } = opened;
  const { reading, notes } = read;
  const t = words.reading;
  const customersIn = reading.customersIn === 'rows' ? 'columns' : 'rows';
  const swap = () => reopen(page, source, { ...source.reading, customersIn });
  return control(
    page,
    'reading',
    () => html`<p class="as-read">
      ${t.asRead(reading)}
      ${notes.map((note) => html`<span class="note">${wordRemark(words.remarks, note)}</span> `)}
      ${reading.layout === 'wide' ? html`<button class="small" @click=${swap}>${t.swap}</button>` : nothing}
      <button class="small" aria-haspopup="dialog" @click=${() => page.toggle(CHANGING, true)}>${t.change}</button>
    </p>`,
  );
}

export const readingLine = (page: Page) => [line(page), dialog(page)];
