import type { PairWorkspace } from '../../state/table-workspaces';
import { joined, nth } from '../live';
import { tablesLive } from '../table/shared';

export const live = joined<PairWorkspace>(tablesLive, {
  values: {
    prepare: ({ chosen }) => chosen.prepare ?? 'centred',
    matched: ({ result }) => result.matched,
    correlation: ({ result, view }, layer) => nth(result.correlations, layer || String(view.k)),
  },
  controls: ['prepare', 'first-profile', 'second-profile', 'scores'],
});
