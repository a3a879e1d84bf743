import { html } from 'lit';
import { onDemand } from '../on-demand';
import type { Page } from '../page';
import { control } from '../widgets';

export const SHARING = 'sharing';

const dialog = onDemand(() => import('./dialog'));

export function shareButton(page: Page) {
  return control(
    page,
    'share',
    () => html`<button aria-haspopup="dialog" ?disabled=${!page.opened} @click=${() => page.toggle(SHARING, true)}>${page.words.page.share}</button>
      ${page.toggles.has(SHARING) ? dialog(page)?.shareDialog(page) : null}`,
  );
}
