import type { tableRemarks as english } from '../en/table-remarks';
import type { Remark } from '../remark';

export const tableRemarks: typeof english = (f) => {
  const named = ({ values, count }: Remark, what: string) =>
    `${f.number(count)} ${what}：“${values.join('”、“')}”${count > values.length ? '……' : '。'}`;

  return {
    'empty-rows': (r) => `已略去 ${named(r, '个空行')}`,
    'empty-columns': (r) => `已略去 ${named(r, '个空列')}`,
    'constant-rows': (r) => `有 ${named(r, '行是常数，没有变化')}`,
    'constant-columns': (r) => `有 ${named(r, '列是常数，没有变化')}`,
    'filled-cells': ({ values: [layers], count }) =>
      `已用${layers === '0' ? '均值' : `前 ${layers} 层`}填补 ${f.number(count)} 个空格。`,
    'filling-unsettled': () => '填补的数值尚未收敛，只是近似值。',
    'blank-counts': ({ count }) => `${f.number(count)} 个空格按 0 计。`,
    'only-in-first': (r) => `已略去第二张表中没有的 ${named(r, '行')}`,
    'only-in-second': (r) => `已略去第一张表中没有的 ${named(r, '行')}`,
    'matched-by-order': () => '有一张表没有行名，因此各行按顺序配对。',

    'numbers-too-large': () => '数值太大，无法求平方。请换用更大的单位。',
    'too-few-rows': () => '主成分分析至少需要两行。',
    'too-few-counts': () => '列联表至少需要两行两列不全为 0。',
    'negative-count': ({ values: [row, column], count }) =>
      `“${row}”行、“${column}”列的值为 ${f.short(count, 6)}，而频数不能为负。`,
    'repeated-label': ({ values }) => `同一张表中有两行都叫“${values[0]}”，无法配对。`,
    'unlabelled-rows': () => '两张表的行数不同，且其中一张没有可供配对的行名。',
    'too-few-matches': ({ count }) =>
      `两张表只有 ${f.number(count)} 行相同，至少需要两行。各行按行名配对。`,
    'one-table': () => '这里一次只能打开一张表。',
    'two-tables': () => '请打开两张表，或一张至少有两列数值的表。',
  };
};
