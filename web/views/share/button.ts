import { html } from 'lit';
import { onDemand } from '../on-demand';
import type { Page } from '../page';
import { control } from '../widgets';

export const SHARING = 'sharing';

const dialog = onDemand(() => import('./dialog'));

export function shareButton(page: Page) {
  const { share, shareBriefly } = page.words.page;
  return control(
    page,
    'share',
    () => html`<button aria-haspopup="dialog" aria-label=${share} ?disabled=${!page.opened} @click=${() => page.toggle(SHARING, true)}><span class="wide">${share}</span><span class="narrow">${shareBriefly}</span></button>
      ${page.toggles.has(SHARING) ? dialog(page)?.shareDialog(page) : null}`,
  );
}
