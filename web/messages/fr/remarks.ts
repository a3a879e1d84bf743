import type { Format } from '../format';
import { engineRemarks } from './engine-remarks';
import { methodRemarks } from './method-remarks';
import { readingRemarks } from './reading-remarks';
import { tableRemarks } from './table-remarks';

export const remarks = (f: Format) => ({
  ...engineRemarks(f),
  ...methodRemarks(f),
  ...readingRemarks(f),
  ...tableRemarks(f),
});
