// The patterns that two tables on the same rows share.
import { html, nothing } from 'lit';
import { POINTS } from '../../charts/palette';
import { layerRows } from '../../export/layers';
import type { Offer } from '../../export/offer';
import { tableWords } from '../../messages/tables';
import { partOf } from '../../state/sources';
import { PairWorkspace } from '../../state/table-workspaces';
import { mapPanel } from '../map-panel';
import type { ModeView, Page } from '../page';
import { choice, columnsMenu, notesLine } from '../tables/controls';
import { tableExports } from '../tables/exports';
import { howRead, openTables } from '../tables/opening';
import { reconstructionPanel } from '../tables/reconstruction';
import { axisOf, spectrumPanel } from '../tables/spectrum';
import { profilePanel } from '../tables/standings';
import { control, fileButton, TABLE_FILES } from '../widgets';

function scoresPanel(page: Page, { result, extra: { layer, scores } }: PairWorkspace) {
  const t = tableWords(page.words);
  const colour = POINTS[page.theme].columns;
  return mapPanel(page, {
    name: 'scores',
    title: t.scores,
    lead: t.scoresLead(layer + 1, result.correlations[layer] ?? 0, axisOf(result, layer).share),
    picture: {
      series: [{ ...scores, shape: 'dot', colours: [colour], named: 8 }],
      marks: [],
      subject: scores,
      namesOf: (_, indexes) => result.call((remote) => remote.matchedLabels(indexes)),
    },
    keys: [{ text: t.scoresKey, colour, shape: 'dot' }],
  });
}

/** For those who pick their files one at a time. */
function secondFilePicker(page: Page) {
  const { secondTable } = tableWords(page.words);
  const source = page.opened?.source;
  if (source?.origin !== 'user') return nothing;
  const { files, reading } = partOf(source, 0);
  return control(page, 'second-file', () =>
    fileButton(secondTable, { accept: TABLE_FILES }, ([second]) =>
      page.openFiles([...files, second], 'two-tables', reading),
    ),
  );
}

export const twoTablesMode: ModeView<PairWorkspace> = {
  accept: TABLE_FILES,
  read: howRead,

  async open(source, app, settings, call) {
    return new PairWorkspace(await openTables(source, 2, settings, call), app).start(
      settings,
      call,
    );
  },

  summary: ({ words }, { result: { matched, sizes } }) =>
    tableWords(words).pairSize(matched, sizes.rows, sizes.columns),

  controls(page, workspace) {
    const t = tableWords(page.words);
    const { oneFile, table, columnLabels } = workspace;
    const bothHaveSome = (active: number[]) =>
      oneFile
        ? active.length > 0 && active.length < columnLabels.length
        : new Set(active.map((column) => column < table.summary.columns)).size === 2;
    return [
      page.shows('file') ? secondFilePicker(page) : nothing,
      choice(page, 'prepare', page.current.prepare === 'scaled' ? 'scaled' : 'centred', [
        ['centred', t.preparations.centred],
        ['scaled', t.preparations.scaled],
      ]),
      columnsMenu(page, workspace, oneFile ? t.tickFirst : t.tickActive, bothHaveSome),
    ];
  },

  panels(page, workspace) {
    const t = tableWords(page.words);
    const tile = workspace.chosen.prepare === 'scaled' ? 'correlations' : 'covariances';
    const [first = '', second = first] = page.opened?.source.files.map(({ name }) => name) ?? [];
    return html`
      ${workspace.oneFile ? html`<p class="foot table-notes">${t.oneFile}</p>` : nothing}
      ${notesLine(page, workspace)}
      ${spectrumPanel(page, workspace, 'covariance', [], [[t.correlation, workspace.result.correlations]])}
      ${reconstructionPanel(page, workspace, { tile, scale: tile, baseline: 'zeros', sides: t.pairSides })}
      <div class="panels tables">
        ${profilePanel(page, workspace, 'rows', first)}
        ${profilePanel(page, workspace, 'columns', second)}
        ${scoresPanel(page, workspace)}
      </div>`;
  },

  exports(page, workspace) {
    const t = tableWords(page.words);
    const { result } = workspace;
    const k = Math.max(1, workspace.k);
    const scores = (table: 'first' | 'second'): Offer => ({
      name: `scores-${table}.csv`,
      title: t.scoresOf[table],
      about: t.exports.onLayers(k),
      rows: () => layerRows(result.matched, k, (part) => result.scores(table, k, part)),
    });
    const ofLayers = { correlation: result.correlations };
    return [
      ...tableExports(page, workspace, t.pairSides, ['profiles', 'contributions'], ofLayers),
      ...[scores('first'), scores('second')],
    ];
  },
};
