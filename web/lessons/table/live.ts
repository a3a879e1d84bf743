import type { PcaWorkspace } from '../../state/table-workspaces';
import type { Live } from '../live';
import { tablesLive } from './shared';

export const live: Live<PcaWorkspace> = {
  ...tablesLive,
  values: {
    ...tablesLive.values,
    prepare: ({ chosen }) => chosen.prepare ?? 'scaled',
    direction: ({ rowsSide }) => rowsSide,
  },
  controls: [
    ...tablesLive.controls,
    'prepare',
    'direction',
    'colour',
    'map',
    'circle',
    'contributions',
    'search',
  ],
};
