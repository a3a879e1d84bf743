import type { ModeName } from '../state/settings';
import type { ModeView } from './page';
import { ratingsMode } from './ratings/mode';

const loaders: Record<ModeName, () => Promise<ModeView>> = {
  ratings: async () => ratingsMode,
  text: async () => (await import('./text/mode')).textMode,
  image: async () => (await import('./image/mode')).imageMode,
  table: async () => (await import('./table/mode')).tableMode,
  counts: async () => (await import('./counts/mode')).countsMode,
  'two-tables': async () => (await import('./two-tables/mode')).twoTablesMode,
};

export const loadMode = (name: ModeName): Promise<ModeView> => loaders[name]();
