import type { Format } from '../format';
import { engineRemarks } from './engine-remarks';
import { mediaRemarks } from './media-remarks';
import { methodRemarks } from './method-remarks';
import { readingRemarks } from './reading-remarks';
import { storedRemarks } from './stored-remarks';
import { tableRemarks } from './table-remarks';

export const remarks = (f: Format) => ({
  ...engineRemarks(f),
  ...mediaRemarks(f),
  ...methodRemarks(f),
  ...readingRemarks(f),
  ...storedRemarks,
  ...tableRemarks(f),
});
