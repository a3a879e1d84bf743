import type { Format } from '../format';
import { engineRemarks } from './engine-remarks';

export const remarks = (f: Format) => ({
  ...engineRemarks(f),
});
