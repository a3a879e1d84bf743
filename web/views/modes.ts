import type { ModeName } from '../state/settings';
import type { ModeView } from './page';
import { ratingsMode } from './ratings/mode';

const loaders: Record<ModeName, () => Promise<ModeView>> = {
  ratings: async () => ratingsMode,
  text: async () => (await import('./text/mode')).textMode,
  image: async () => (await import('./image/mode')).imageMode,
};

export const loadMode = (name: ModeName): Promise<ModeView> => loaders[name]();
