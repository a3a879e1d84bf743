import { html, nothing } from 'lit';
import { LANGUAGES } from '../messages';
import { MODES } from '../state/settings';
import { lessonMenu } from './lesson/mount';
import type { Page } from './page';
import { shareButton } from './share/button';
import { control, optionsOf, select } from './widgets';

export function header(page: Page) {
  if (!page.shows('header')) return nothing;
  const { page: t, lang } = page.words;
  const tab = (mode: (typeof MODES)[number]) =>
    html`<button aria-current=${mode === page.mode ? 'page' : nothing}
      @click=${() => mode === page.mode || page.switchMode(mode)}>${t.modes[mode]}</button>`;
  return html`<div class="header">
    <span class="brand">Strata</span>
    ${page.shows('modes') ? html`<div class="modes" role="group" aria-label=${t.kindOfData} data-control="modes">${MODES.map(tab)}</div>` : nothing}
    <span class="row">
      ${lessonMenu(page)}
      ${control(page, 'language', () => select(t.language, lang, optionsOf(LANGUAGES), (next) => page.set({ lang: next })))}
      ${control(page, 'theme', () =>
        select(t.theme, page.settings.theme ?? 'auto', optionsOf(t.themes), (theme) =>
          page.set({ theme: theme === 'auto' ? undefined : theme }),
        ),
      )}
      ${shareButton(page)}
    </span>
  </div>`;
}
