import { html, nothing } from 'lit';
import { wordRemark } from '../messages/remark';
import { onDemand } from './on-demand';
import type { Page } from './page';
import { mendButton } from './reading/line';

export function problemNotice(page: Page) {
  const { problem, words } = page;
  if (!problem) return nothing;
  const t = words.page;
  const name = problem.source?.files[0]?.name;
  return html`<div class="problem">
    <p role="alert">
      ${name ? html`<b>${t.couldNotOpen(name)}</b> ` : nothing}${wordRemark(words.remarks, problem.error.remark)}
      ${name && page.opened ? t.stillOpen : nothing}
    </p>
    ${mendButton(page, problem)}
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
