import type { Format } from '../format';
import { engineRemarks } from './engine-remarks';
import { methodRemarks } from './method-remarks';
import { readingRemarks } from './reading-remarks';

export const remarks = (f: Format) => ({
  ...engineRemarks(f),
  ...methodRemarks(f),
  ...readingRemarks(f),
});
