import { html, nothing } from 'lit';
import { wordRemark } from '../messages/remark';
import type { Source } from '../state/workspace';
import { onDemand } from './on-demand';
import type { Page } from './page';
import { mendButton } from './reading/line';

/** A file that fails after the user's ratings have opened may be the one that names their products. */
export function asNamesButton(page: Page, failed: Source | undefined) {
  const open = page.opened?.source;
  const isLone = (source?: Source) =>
    source?.origin === 'user' && source.mode === 'ratings' && source.files.length === 1;
  if (!open || !failed || !isLone(open) || !isLone(failed)) return nothing;
  const both = () => page.openFiles([...open.files, ...failed.files], open.mode, open.reading);
  return html`<button class="small" @click=${both}>${page.words.page.useAsNames}</button>`;
}

export function problemNotice(page: Page) {
  const { problem, words } = page;
  if (!problem) return nothing;
  const t = words.page;
  const name = problem.source?.files[problem.file]?.name;
  return html`<div class="problem">
    <p role="alert">
      ${name ? html`<b>${t.couldNotOpen(name)}</b> ` : nothing}${wordRemark(words.remarks, problem.error.remark)}
      ${name && page.opened ? t.stillOpen : nothing}
    </p>
    ${mendButton(page, problem)} ${asNamesButton(page, problem.source)}
    <button class="small" @click=${() => page.dismiss()}>${t.dismiss}</button>
  </div>`;
}

const elsewhere = onDemand(() => import('./elsewhere'));

/** For the user's files that failed to open, or else for those that are open. */
export function otherModeNotice(page: Page) {
  const source = page.problem?.source ?? page.opened?.source;
  if (source?.origin !== 'user' || !page.shows('modes') || !page.shows('elsewhere')) return nothing;
  return elsewhere(page)?.elsewhereNotice(page, source);
}

/** It floats over the page, so that nothing moves when work starts or ends. */
export function progressNotice(page: Page) {
  const task = page.tasks.latest;
  const label = task?.label(page.words);
  return html`<div class="working-anchor"><div class="working" ?hidden=${!task}>
    <span role="status">${label}</span>
    ${task ? html`<progress aria-label=${label} .value=${task.fraction}></progress>` : nothing}
    <button class="small" @click=${() => page.tasks.cancelAll()}>${page.words.page.cancel}</button>
  </div></div>`;
}
