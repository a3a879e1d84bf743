import { html, nothing } from 'lit';
import { fitSettings } from '../../engine/fit';
import type { RatingsWorkspace } from '../../state/ratings-workspace';
import type { Page } from '../page';
import { layersField, seedField } from '../setting-fields';
import { control, field, menu, numberInput, optionsOf, select } from '../widgets';

export const COMPARE = 'compare';

/** The settings of the fit that is wanted, which may still be under way. */
function wanted({ current }: Page, { ratings }: RatingsWorkspace) {
  return fitSettings(ratings.summary, current);
}

function settingsForm(page: Page, workspace: RatingsWorkspace) {
  const t = page.words.ratings;
  const { method, centre, holdout, split } = wanted(page, workspace);
  const { model, view } = workspace;
  const centring = select(t.centring, centre, optionsOf(t.centres), (next) =>
    page.set({ centre: next }),
  );
  const hiddenShare = numberInput(
    t.hiddenShare,
    Number((100 * holdout).toFixed(6)),
    { min: 0, max: 90, step: 'any' },
    (percent) =>
      page.set({ holdout: percent === undefined ? undefined : Number((percent / 100).toFixed(8)) }),
  );
  const liked = numberInput(t.liked, view.evaluation.liked, { step: 'any' }, (next) =>
    page.set({ liked: next }),
  );
  const sort = select(t.sort, page.current.sort ?? 'score', optionsOf(t.sorts), (next) =>
    page.set({ sort: next }),
  );
  return html`
    ${method === 'svd' ? field(t.centring, centring) : nothing}
    ${field(t.hiddenShare, hiddenShare)} ${seedField(page)}
    ${field(
      t.split,
      select(t.split, split, optionsOf(t.splits), (next) => page.set({ split: next })),
      t.splitHint,
    )}
    ${model.hasRatings ? field(t.liked, liked) : nothing}
    ${model.hasRatings && model.predictsRatings ? field(t.sort, sort) : nothing}
    ${view.spectrum.complete && !page.current.layers ? nothing : layersField(page)}`;
}

export function ratingsControls(page: Page, workspace: RatingsWorkspace) {
  const t = page.words.ratings;
  const { method } = wanted(page, workspace);
  const methods = select(t.method, method, optionsOf(t.methods), (next) =>
    page.set({ method: next, k: undefined }),
  );
  return [
    control(
      page,
      'method',
      () =>
        html`<label class="inline" title=${t.methodHints[method]}>${t.method} ${methods}</label>`,
    ),
    method === 'iterative'
      ? control(
          page,
          'rounds',
          () => html`<button @click=${() => workspace.watchRounds()}>${t.watchRounds}</button>`,
        )
      : nothing,
    control(
      page,
      'compare',
      () =>
        html`<button aria-pressed=${page.toggles.has(COMPARE)} @click=${() => page.toggle(COMPARE)}>${t.compare.open}</button>`,
    ),
    menu(page, 'settings', page.words.page.settings, () => settingsForm(page, workspace), 'right'),
  ];
}
