import type { CountsWorkspace } from '../../state/table-workspaces';
import { joined, type Live } from '../live';
import { tablesLive } from '../table/shared';

const own: Live<CountsWorkspace> = {
  values: {
    total: ({ result }) => result.total,
    chiSquared: ({ result }) => result.chiSquared,
    inertia: ({ result }) => result.inertia,
  },
  controls: ['map', 'contributions', 'search'],
};

export const live = joined(tablesLive, own);
