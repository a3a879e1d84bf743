// Correspondence analysis.
import { html } from 'lit';
import { POINTS } from '../../charts/palette';
import { tableWords } from '../../messages/tables';
import { CountsWorkspace } from '../../state/table-workspaces';
import type { ModeView } from '../page';
import { columnsMenu, notesLine } from '../tables/controls';
import { tableExports } from '../tables/exports';
import { layersMap } from '../tables/maps';
import { howRead, openTables } from '../tables/opening';
import { reconstructionPanel } from '../tables/reconstruction';
import { spectrumPanel } from '../tables/spectrum';
import { contributionsPanel } from '../tables/standings';
import { TABLE_FILES } from '../widgets';

export const countsMode: ModeView<CountsWorkspace> = {
  accept: TABLE_FILES,
  read: howRead,

  async open(source, app, settings, call) {
    return new CountsWorkspace(await openTables(source, 1, settings, call), app).start(
      settings,
      call,
    );
  },

  summary: ({ words }, { table: { summary }, result }) =>
    `${tableWords(words).size(summary.rows, summary.columns)}, n = ${words.f.number(result.total)}`,

  controls: (page, workspace) =>
    columnsMenu(page, workspace, tableWords(page.words).tickActive, ({ length }) => length > 1),

  panels(page, workspace) {
    const t = tableWords(page.words);
    const { chiSquared, degreesOfFreedom, inertia } = workspace.result;
    const { rows, columns } = POINTS[page.theme];
    return html`
      ${notesLine(page, workspace)}
      ${spectrumPanel(page, workspace, 'inertia', t.association(chiSquared, degreesOfFreedom, inertia))}
      ${reconstructionPanel(page, workspace, { tile: 'counts', scale: 'counts', baseline: 'counts', sides: t.sides })}
      <div class="panels tables">
        ${layersMap(page, workspace, {
          ...{ name: 'map', title: t.jointMap, sides: ['rows', 'columns'], hint: 'joint' },
          keys: [
            { text: t.sides.rows, colour: rows, shape: 'dot' },
            { text: t.sides.columns, colour: columns, shape: 'square' },
          ],
        })}
        ${contributionsPanel(page, workspace, t.headings)}
      </div>`;
  },

  exports: (page, workspace) => tableExports(page, workspace),
};
