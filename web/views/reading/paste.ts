// Cells or lines that the user pastes.
import { html, nothing } from 'lit';
import type { Page } from '../page';

export const PASTING = 'pasting';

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
