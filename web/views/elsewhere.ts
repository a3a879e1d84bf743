import { html, nothing } from 'lit';
import { fittingModes } from '../state/fitting-modes';
import { MODES, type ModeName } from '../state/settings';
import type { Source } from '../state/workspace';
import type { Page } from './page';
import { declined } from './reading/line';

/** By file, so that reading it another way neither judges it again nor undoes a refusal. */
const offers = new WeakMap<File, Map<ModeName, ModeName[]>>();

async function offersFor({ files, mode }: Source): Promise<ModeName[]> {
  const fitting = await fittingModes(files);
  if (fitting.includes(mode)) return [];
  // One table can be split into two, but does not plainly ask for it.
  return MODES.filter(
    (other) => fitting.includes(other) && (other !== 'two-tables' || files.length > 1),
  );
}

/** Offers to open the user's files in the mode where they plainly belong. */
export function elsewhereNotice(page: Page, source: Source) {
  const file = source.files.at(-1);
  if (!file) return nothing;
  const byMode = offers.get(file) ?? new Map<ModeName, ModeName[]>();
  offers.set(file, byMode);
  const offer = (modes: ModeName[]) => {
    byMode.set(source.mode, modes);
    // A question about how to read it here would cover the offer.
    if (modes.length > 0 && page.problem?.source === source) declined.add(page.problem);
    page.changed();
  };
  if (!byMode.has(source.mode)) {
    byMode.set(source.mode, []);
    void offersFor(source).then(offer);
  }
  const modes = byMode.get(source.mode) ?? [];
  if (modes.length === 0) return nothing;
  const t = page.words.page;
  const button = (mode: ModeName) =>
    html`<button class="small primary" @click=${() => page.openFiles(source.files, mode)}>${t.openIn(t.modes[mode])}</button>`;
  return html`<div class="panel row elsewhere" data-control="elsewhere">
    <p role="status">${t.belongsElsewhere(source.files.map(({ name }) => name).join(', '))}</p>
    ${modes.map(button)}
    <button class="small" @click=${() => offer([])}>${t.noThanks}</button>
  </div>`;
}
