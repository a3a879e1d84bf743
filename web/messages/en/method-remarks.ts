import type { Format } from '../format';
import type { RemarkTable } from '../remark';

export const methodRemarks = (f: Format) =>
  ({
    'nmf-negative': ({ count }) =>
      `NMF adds up non-negative parts, so it cannot fit negative ratings such as ${f.short(count, 6)}. Choose another method, or shift the scale to start at 0.`,
  }) satisfies RemarkTable;
