import type { CountsWorkspace } from '../../state/table-workspaces';
import { joined } from '../live';
import { tablesLive } from '../table/shared';

export const live = joined<CountsWorkspace>(tablesLive, {
  values: {
    total: ({ result }) => result.total,
    chiSquared: ({ result }) => result.chiSquared,
    inertia: ({ result }) => result.inertia,
  },
  controls: ['map', 'contributions', 'search'],
});
