import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { until } from 'lit/directives/until.js';
import { csvBlob } from '../../export/csv';
import type { Offer } from '../../export/offer';
import type { Page } from '../page';
import { download } from '../widgets';
import { SHARING } from './button';

const show = (dialog?: Element) => queueMicrotask(() => (dialog as HTMLDialogElement)?.showModal());

async function offers(page: Page) {
  const save = async (offer: Offer) => {
    const blob = 'rows' in offer ? await csvBlob(await offer.rows({})) : await offer.file({});
    download(new File([blob], offer.name, { type: blob.type }));
  };
  const all = (await page.opened?.mode.exports?.(page, page.opened.workspace)) ?? [];
  return all.map(
    (offer) =>
      html`<li><button class="item" @click=${() => save(offer).catch((error) => page.fail(error))}><b>${offer.title}</b><small>${offer.about}</small></button></li>`,
  );
}

export function shareDialog(page: Page) {
  const t = page.words.page;
  return html`<dialog aria-label=${t.share} ${ref(show)} @close=${() => page.toggle(SHARING, false)}>
    <ul class="items">${until(offers(page))}</ul>
    <form method="dialog"><button>${t.close}</button></form>
  </dialog>`;
}
