// What lessons can read in every mode over plain tables.
import type { TablesWorkspace } from '../../state/table-workspaces';
import { type Live, nth, onOff } from '../live';

export const tablesLive: Live<TablesWorkspace> = {
  values: {
    k: (workspace) => workspace.k,
    rowCount: ({ result }) => result.sizes.rows,
    columnCount: ({ result }) => result.sizes.columns,
    layerCount: ({ result }) => result.eigenvalues.length,
    sigma: ({ result, view }, layer) => nth(result.singularValues, layer || String(view.k)),
    eigenvalue: ({ result, view }, layer) => nth(result.eigenvalues, layer || String(view.k)),
    kept: ({ result, view }, k) => result.spectrum.squaresKept[k ? Number(k) : view.k],
    topRow: ({ extra }, rank) => nth(extra.leaders.rows, rank)?.name,
    topColumn: ({ extra }, rank) => nth(extra.leaders.columns, rank)?.name,
    selectedRow: ({ view }) => view.selected.rows?.name ?? null,
    alone: ({ alone }) => alone,
  },
  switches: { alone: onOff((workspace, alone) => workspace.change({ alone })) },
  controls: ['reconstruction', 'layer', 'columns'],
  settled: ({ isCurrent, view, k }) => isCurrent && view.k === k,
};
