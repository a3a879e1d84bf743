import type { engineRemarks as english } from '../en/engine-remarks';

export const engineRemarks: typeof english = (f) => ({
  memory: () => '内存不足。请尝试更小的文件或更少的层。',
  crashed: ({ values }) => `计算意外中止（${values[0]}）。`,
  closed: () => '该数据或模型已关闭。',
  'bad-choice': ({ values: [name, value, ...choices] }) =>
    `${name} 必须是 ${f.list(choices, 'disjunction')}，而不是“${value}”。`,
  'bad-integer': ({ values: [name, value, least, most] }) =>
    `${name} 必须是 ${least} 到 ${most} 之间的整数，而不是“${value}”。`,
  'bad-number': ({ values: [name, value, least, most] }) =>
    `${name} 必须是 ${least} 到 ${most} 之间的数，而不是“${value}”。`,
  'misspelt-option': ({ values: [wrong, ...right] }) =>
    `没有“${wrong}”这个选项。请使用 ${f.list(right, 'disjunction')}。`,
  'stray-ratings': ({ values: [max, top] }) =>
    `有一个评分为 ${f.number(Number(max))}，远高于其余评分的上限 ${f.number(Number(top))}。已保留；如属笔误，请修改文件。`,
  'long-tail': ({ values }) =>
    `这些数值的长尾一直延伸到 ${f.number(Number(values[0]))}，像是次数。隐式 ALS 比针对评分的方法更适合次数。`,
  'unknown-customer': ({ values }) => `此文件中没有顾客“${values[0]}”的评分。`,
  'unknown-product': ({ values }) => `此文件中没有商品“${values[0]}”的评分。`,
  'fetch-failed': ({ values: [address, reason] }) =>
    `无法加载 ${address}（${reason}）。其他站点上的文件必须允许跨域请求（CORS）。`,
});
