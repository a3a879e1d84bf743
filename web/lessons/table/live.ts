import type { PcaWorkspace } from '../../state/table-workspaces';
import { joined } from '../live';
import { tablesLive } from './shared';

export const live = joined<PcaWorkspace>(tablesLive, {
  values: {
    prepare: ({ chosen }) => chosen.prepare ?? 'scaled',
    direction: ({ rowsSide }) => rowsSide,
  },
  controls: ['prepare', 'direction', 'colour', 'map', 'circle', 'contributions', 'search'],
});
