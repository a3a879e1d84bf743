import type { PairWorkspace } from '../../state/table-workspaces';
import { type Live, nth } from '../live';
import { tablesLive } from '../table/shared';

export const live: Live<PairWorkspace> = {
  ...tablesLive,
  values: {
    ...tablesLive.values,
    prepare: ({ chosen }) => chosen.prepare ?? 'centred',
    matched: ({ result }) => result.matched,
    correlation: ({ result, view }, layer) => nth(result.correlations, layer || String(view.k)),
  },
  controls: [...tablesLive.controls, 'prepare', 'first-profile', 'second-profile', 'scores'],
};
