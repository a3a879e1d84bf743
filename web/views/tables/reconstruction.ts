import { nothing } from 'lit';
import type { Side } from '../../engine/view-types';
import { type TableWords, tableWords } from '../../messages/tables';
import type { TablesWorkspace } from '../../state/table-workspaces';
import { heatPanel } from '../heat-panel';
import type { Page } from '../page';
import type { Numbers } from '../panel';
import { briefly } from './names';
import { axisOf } from './spectrum';

interface Wording {
  tile: keyof TableWords['tiles'];
  scale: keyof TableWords['scales'];
  baseline: keyof TableWords['baselines'];
  sides: Record<Side, string>;
}

function rebuiltNumbers({ words }: Page, { extra: { corner }, view }: TablesWorkspace): Numbers {
  const t = tableWords(words);
  const { rows, columns, observed, rebuilt } = corner;
  const text = (cell: number, value = rebuilt[cell] ?? 0) =>
    words.f.number(value, Math.abs(value) < 1 ? 6 : 3) + (Number.isNaN(observed[cell]) ? '*' : '');
  return {
    head: [t.name, ...columns],
    rows: rows.map((name, row) => [
      name,
      ...columns.map((_, column) => text(row * columns.length + column)),
    ]),
    note: t.cornerNote(view.k, rows.length, columns.length),
  };
}

/** The colours are the prepared table's, and the numbers are in the table's own units. */
export function reconstructionPanel(page: Page, workspace: TablesWorkspace, wording: Wording) {
  const t = tableWords(page.words);
  const { view, viewport, result, cell } = workspace;
  const { heat, block, k, selected } = view;
  if (!heat) return nothing;
  const left = 1 - (result.spectrum.squaresKept[k] ?? 1);
  const largest = Math.max(...(block?.observed.map((value) => Math.abs(value) || 0) ?? []));
  const inUnits = (tile: 'observed' | 'rebuilt', bin: number) => block?.[tile][bin] ?? Number.NaN;
  const named = (side: Side) => heat.names[side].map((name) => briefly(workspace, name));
  return heatPanel(page, {
    heat: { ...heat, names: { rows: named('rows'), columns: named('columns') } },
    viewport,
    lead: heat.alone
      ? t.alone(axisOf(result, heat.alone.layer))
      : k === 0
        ? t.baselines[wording.baseline]
        : t.leftOver(k, left),
    titles: {
      observed: t.tiles[wording.tile],
      rebuilt: page.words.page.rebuiltFrom(k),
      residual: page.words.page.whatIsLeft,
    },
    sides: wording.sides,
    scale: t.scales[wording.scale],
    restore(tile, _, rowBin, columnBin) {
      const bin = rowBin * heat.window.columns.bins + columnBin;
      return tile === 'residual'
        ? inUnits('observed', bin) - inUnits('rebuilt', bin)
        : inUnits(tile, bin);
    },
    digits: largest < 0.2 ? 3 : largest < 5 ? 2 : 1,
    cell: cell && t.cell(cell.rows.name, cell.columns.name, cell.observed, cell.rebuilt),
    selected: { rows: selected.rows?.place, columns: selected.columns?.place },
    pick() {
      if (!cell) return;
      workspace.change({ selected: { rows: cell.rows.index, columns: cell.columns.index } });
    },
    showAlone: (alone) => workspace.change({ alone }),
    numbers: () => rebuiltNumbers(page, workspace),
  });
}
