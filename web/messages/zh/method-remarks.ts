import type { methodRemarks as english } from '../en/method-remarks';

export const methodRemarks: typeof english = (f) => ({
  'nmf-negative': ({ count }) =>
    `NMF 把非负的成分相加，因此无法拟合 ${f.short(count, 6)} 这样的负评分。请改用其他方法，或把评分整体平移到从 0 开始。`,
});
