import { html, nothing } from 'lit';
import { header } from './header';
import { byHandView, lessonPane } from './lesson/mount';
import { otherModeNotice, problemNotice, progressNotice } from './notices';
import type { Page } from './page';
import { readingLine } from './reading/line';
import { toolbar } from './toolbar';

const DROPPING = 'dropping';

/** Opens the files that are dropped on `target`. */
export function acceptDrops(page: Page, target: HTMLElement): void {
  const takes = (event: DragEvent) =>
    page.shows('file') && !!event.dataTransfer?.types.includes('Files');
  const over = (event: DragEvent) => {
    if (!takes(event)) return;
    event.preventDefault();
    if (!page.toggles.has(DROPPING)) page.toggle(DROPPING, true);
  };
  const dropped = (event: DragEvent) => {
    if (!takes(event)) return;
    event.preventDefault();
    page.toggle(DROPPING, false);
    void page.openFiles([...(event.dataTransfer?.files ?? [])]);
  };
  target.addEventListener('dragover', over);
  target.addEventListener('drop', dropped);
}

export function shell(page: Page) {
  const { opened, words } = page;
  const byHand = byHandView(page);
  return html`<div class="strata ${page.theme}" lang=${words.lang === 'zh' ? 'zh-Hans' : words.lang}>
    ${header(page)} ${lessonPane(page)}
    <div class="work">
      ${byHand ? nothing : toolbar(page)} ${readingLine(page)} ${problemNotice(page)} ${otherModeNotice(page)} ${progressNotice(page)}
      ${opened ? (byHand ?? opened.mode.panels(page, opened.workspace)) : html`<p class="waiting">${page.problem ? '' : words.page.waiting}</p>`}
    </div>
    ${
      page.toggles.has(DROPPING)
        ? html`<div class="drop" @dragleave=${() => page.toggle(DROPPING, false)}><p>${words.page.dropHere}</p></div>`
        : nothing
    }
  </div>`;
}
