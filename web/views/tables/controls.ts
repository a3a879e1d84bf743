import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { wordRemark } from '../../messages/remark';
import { tableWords } from '../../messages/tables';
import { columnsSetting } from '../../state/columns-setting';
import type { TablesWorkspace } from '../../state/table-workspaces';
import type { Page } from '../page';
import { layersField } from '../setting-fields';
import { clipped, control, menu, select } from '../widgets';
import { briefly } from './names';

const MOST_TICKS = 500;

export function choice<T extends string>(
  page: Page,
  name: 'prepare' | 'direction' | 'colour',
  value: T,
  options: [T, string][],
) {
  const label = tableWords(page.words)[name];
  const choices = select(label, value, options, (next) => page.set({ [name]: next }));
  return control(page, name, () => html`<label class="inline">${label} ${choices}</label>`);
}

/** `allowed` says whether the columns could be analysed with these ticked. */
export function columnsMenu(
  page: Page,
  workspace: TablesWorkspace,
  hint: string,
  allowed: (active: number[]) => boolean,
) {
  const t = tableWords(page.words);
  const form = () => {
    const { columnLabels, active, result } = workspace;
    const tick = (name: string, column: number) => {
      const ticked = active.includes(column);
      const next = ticked
        ? active.filter((other) => other !== column)
        : [...active, column].sort((one, other) => one - other);
      return html`<li><label><input type="checkbox" aria-label=${name} .checked=${live(ticked)} ?disabled=${!allowed(next)}
        @change=${() => page.set({ columns: columnsSetting(workspace.tables, next) })}>${clipped(briefly(workspace, name), name)}</label></li>`;
    };
    return html`<small>${hint}</small>
      <ul class="ticks">${columnLabels.slice(0, MOST_TICKS).map(tick)}</ul>
      ${result.spectrum.complete && !page.current.layers ? nothing : layersField(page)}`;
  };
  return menu(page, 'columns', t.columns, form, 'right');
}

/** What the analysis left out or filled in. */
export function notesLine(page: Page, { result: { notes } }: TablesWorkspace) {
  if (notes.length === 0 || !page.shows('notes')) return nothing;
  return html`<p class="foot table-notes" data-control="notes">${notes.map((note) => wordRemark(page.words.remarks, note)).join(' ')}</p>`;
}
