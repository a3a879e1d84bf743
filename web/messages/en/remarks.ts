import type { Format } from '../format';
import { engineRemarks } from './engine-remarks';
import { methodRemarks } from './method-remarks';

export const remarks = (f: Format) => ({
  ...engineRemarks(f),
  ...methodRemarks(f),
});
