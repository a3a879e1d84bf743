import type { storedRemarks as english } from '../en/stored-remarks';

export const storedRemarks: typeof english = {
  'newer-format': ({ values: [found, known] }) =>
    `这来自更新版本的 Strata（格式 ${found}；当前版本读取格式 ${known}）。请用更新的 Strata 打开。`,
  'damaged-page': () => '此页面中的数据已损坏，请重新导出。',
};
