import type { ModeName } from '../state/settings';
import type { ModeView } from './page';
import { ratingsMode } from './ratings/mode';

const loaders: Record<ModeName, () => Promise<ModeView>> = {
  ratings: async () => ratingsMode,
};

export const loadMode = (name: ModeName): Promise<ModeView> => loaders[name]();
