import type { PairWorkspace } from '../../state/table-workspaces';
import { joined, type Live, nth } from '../live';
import { tablesLive } from '../table/shared';

const own: Live<PairWorkspace> = {
  values: {
    prepare: ({ chosen }) => chosen.prepare ?? 'centred',
    matched: ({ result }) => result.matched,
    correlation: ({ result, view }, layer) => nth(result.correlations, layer || String(view.k)),
  },
  controls: ['prepare', 'first-profile', 'second-profile', 'scores'],
};

export const live = joined(tablesLive, own);
