// Principal component analysis, and the plain SVD of a table.
import { html, nothing } from 'lit';
import { POINTS } from '../../charts/palette';
import type { Side } from '../../engine/view-types';
import { tableWords } from '../../messages/tables';
import { MOST_GROUPS, NO_COLOUR, PcaWorkspace } from '../../state/table-workspaces';
import type { ModeView, Page } from '../page';
import { choice, columnsMenu, notesLine } from '../tables/controls';
import { tableExports } from '../tables/exports';
import { type LayersMap, layersMap } from '../tables/maps';
import { howRead, openTables } from '../tables/opening';
import { reconstructionPanel } from '../tables/reconstruction';
import { spectrumPanel } from '../tables/spectrum';
import { contributionsPanel } from '../tables/standings';
import { optionsOf, TABLE_FILES } from '../widgets';

/** Read on its side, the analysis has the file's columns for its rows. */
function asInFile({ rowsSide }: PcaWorkspace, { rows, columns }: Record<Side, string>) {
  return rowsSide === 'rows' ? { rows, columns } : { rows: columns, columns: rows };
}

function colours(
  { words, theme }: Page,
  { extra: { colouring }, rowsSide }: PcaWorkspace,
  side: Side,
): Pick<LayersMap, 'keys' | 'colouring'> {
  if (!colouring || side !== rowsSide) return { keys: [] };
  const t = tableWords(words);
  const { texts, groups } = colouring;
  const palette = POINTS[theme].groups;
  const keys = texts.slice(0, MOST_GROUPS).map((text, group) => ({
    text: group === MOST_GROUPS - 1 && texts.length > MOST_GROUPS ? t.otherTexts : text || t.noText,
    colour: palette[group] ?? '',
    shape: side === 'rows' ? ('dot' as const) : ('square' as const),
  }));
  return { keys, colouring: { colours: palette, groups } };
}

function colourChoice(page: Page, { table, colourColumn }: PcaWorkspace) {
  const names = table.textColumns.filter(({ texts }) => texts.length > 1).map(({ name }) => name);
  if (names.length === 0) return nothing;
  return choice(page, 'colour', table.textColumns[colourColumn]?.name ?? NO_COLOUR, [
    [NO_COLOUR, tableWords(page.words).noColour],
    ...names.map((name): [string, string] => [name, name]),
  ]);
}

export const tableMode: ModeView<PcaWorkspace> = {
  accept: TABLE_FILES,
  read: howRead,

  async open(source, app, settings, call) {
    return new PcaWorkspace(await openTables(source, 1, settings, call), app).start(settings, call);
  },

  summary: ({ words }, { table: { summary } }) =>
    tableWords(words).size(summary.rows, summary.columns),

  controls(page, workspace) {
    const t = tableWords(page.words);
    const { prepare = 'scaled', direction = 'rows' } = page.current;
    return [
      choice(page, 'prepare', prepare, optionsOf(t.preparations)),
      choice(page, 'direction', direction, optionsOf(t.directions)),
      colourChoice(page, workspace),
      columnsMenu(page, workspace, t.tickActive, (active) => active.length > 0),
    ];
  },

  panels(page, workspace) {
    const t = tableWords(page.words);
    const { prepare = 'scaled' } = workspace.chosen;
    const [raw, scaled] = [prepare === 'raw', prepare === 'scaled'];
    return html`
      ${notesLine(page, workspace)}
      ${spectrumPanel(page, workspace, raw ? 'squares' : 'variance')}
      ${reconstructionPanel(page, workspace, {
        tile: 'table',
        scale: prepare,
        baseline: raw ? 'zeros' : 'means',
        sides: asInFile(workspace, t.sides),
      })}
      <div class="panels tables">
        ${layersMap(page, workspace, {
          ...{ name: 'map', sides: ['rows'], hint: 'points' },
          ...colours(page, workspace, 'rows'),
          title: workspace.rowsSide === 'rows' ? t.rowMap : t.columnMap,
        })}
        ${layersMap(page, workspace, {
          ...{ name: 'circle', sides: ['columns'], hint: raw ? null : 'variables', rays: true },
          ...colours(page, workspace, 'columns'),
          title: scaled ? t.circle : t.variables,
          circle: scaled ? 1 : undefined,
        })}
        ${contributionsPanel(page, workspace, asInFile(workspace, t.headings))}
      </div>`;
  },

  exports: (page, workspace) =>
    tableExports(page, workspace, asInFile(workspace, tableWords(page.words).sides)),
};
