import type { PcaWorkspace } from '../../state/table-workspaces';
import { joined, type Live } from '../live';
import { tablesLive } from './shared';

const own: Live<PcaWorkspace> = {
  values: {
    prepare: ({ chosen }) => chosen.prepare ?? 'scaled',
    direction: ({ rowsSide }) => rowsSide,
  },
  controls: ['prepare', 'direction', 'colour', 'map', 'circle', 'contributions', 'search'],
};

export const live = joined(tablesLive, own);
