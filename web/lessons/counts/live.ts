import type { CountsWorkspace } from '../../state/table-workspaces';
import type { Live } from '../live';
import { tablesLive } from '../table/shared';

export const live: Live<CountsWorkspace> = {
  ...tablesLive,
  values: {
    ...tablesLive.values,
    total: ({ result }) => result.total,
    chiSquared: ({ result }) => result.chiSquared,
    inertia: ({ result }) => result.inertia,
  },
  controls: [...tablesLive.controls, 'map', 'contributions', 'search'],
};
