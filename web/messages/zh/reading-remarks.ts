import type { Format } from '../format';
import type { Remark, RemarkTable } from '../remark';

export const readingRemarks = (f: Format) => {
  const quoted = (names: string[]) => names.map((name) => `“${name}”`);
  const listed = (items: string[], count: number) =>
    `${items.join('、')}${count > items.length ? '…' : ''}`;
  const names = ({ values, count }: Remark) => listed(quoted(values), count);
  const lines = ({ values: [, ...first], count }: Remark) =>
    `第 ${listed(first, first.length < 5 ? 0 : count)} 行`;
  const leftOut = (count: number) => `已略去 ${f.number(count)} `;
  const beyond = (count: number) => `超过了 ${f.number(count / 1e4)} 万的上限。`;

  return {
    'bad-source': () => '请提供 Blob、Uint8Array 或文件的文本，而不是文件路径。',
    'bad-option': ({ values: [name, value] }) => `“${value}”不是有效的 ${name} 选项。`,
    'file-too-large': () => '文件超过了 2 GB 的上限。',
    'file-gone': () => '无法读取文件。如果它已被移动或修改，请重新打开。',
    'several-files': () => '请打开一个评分文件，可以再附带一个商品名称文件。',
    empty: () => '文件是空的。',
    binary: () => '这是二进制文件，不是文本。请把表格另存为 CSV（UTF-8）或 .xlsx。',
    'header-only': () => '文件只有表头，没有数据行。',
    'one-column': () => '文件只有一列。评分需要顾客和商品，中间用逗号、分号或制表符分隔。',
    'no-ratings': () => '文件中没有评分。“同意”之类的文字回答须先改成数字。',
    'no-numbers': () => '文件中没有数值列。',
    'no-names': () => '文件中没有名称列。',
    'text-column': ({ values }) => `“${values[0]}”列是文本，不是数值。`,
    'unknown-column': ({ values: [name, ...known], count }) =>
      `文件中没有“${name}”列。${known.length > 0 ? `现有的列：${listed(quoted(known), count)}` : `它有 ${f.number(count)} 列，没有表头`}。`,
    'same-column': () => '顾客、商品和评分必须是不同的列。',
    'unclosed-quote': ({ line }) => `第 ${line} 行的引号（"）没有闭合。`,
    unreadable: (r) =>
      `无法读取第 ${r.line} 行：“${r.values[0]}”。有单元格缺失、多余或不是 4 这样的纯数字（共 ${f.number(r.count)} 处）。`,
    'cell-too-long': ({ line, count }) =>
      `第 ${line} 行有单元格超过了 ${count < 2 ** 20 ? '64 KB' : '1 MB'} 的上限。`,
    'too-many-columns': ({ line, count }) => `第 ${line} 行的列数${beyond(count)}`,
    'too-many-ratings': ({ count }) => `评分数${beyond(count)}`,
    'too-many-customers': ({ count }) => `顾客数${beyond(count)}`,
    'too-many-products': ({ count }) => `商品数${beyond(count)}`,
    'too-many-cells': ({ count }) => `表格的单元格数${beyond(count)}`,
    'workbook-too-large': () => '工作簿解压后超过了 200 MB 的上限。请把工作表另存为 CSV。',
    'bad-workbook': () => '这是 zip 压缩包或已损坏的工作簿。请先解压，或另存为 CSV 或 .xlsx。',
    'old-workbook': () => '这是旧版（.xls）或有密码的工作簿。请另存为普通的 .xlsx 或 CSV。',
    'unknown-sheet': ({ values: [name, ...known] }) =>
      `工作簿中没有工作表“${name}”。现有的工作表：${f.list(quoted(known))}。`,

    'ambiguous-layout': () =>
      '文件可能是长表（每行一条评分），也可能是宽表（每列一个商品）。请选择布局。',
    'ambiguous-columns': () => '无法确定哪两列是顾客和商品。请选择各列。',
    'ambiguous-rating': ({ values }) =>
      `评分可能在${f.list(quoted(values), 'disjunction')}列。请选择各列。`,
    'ambiguous-decimal': ({ values, line }) =>
      `${line ? `第 ${line} 行的` : ''}“${values[0]}”可能是小数，也可能带千位分隔符。请选择小数点符号。`,
    'ambiguous-zeros': ({ count }) =>
      `表中有 ${f.number(count)} 个 0 而没有空单元格，0 可能是评分，也可能表示“未评分”。请选择缺失值代码。`,
    'ambiguous-missing': ({ values }) =>
      `${values[0]} 远在其他评分的范围之外，可能表示“未评分”。请选择缺失值代码。`,

    sheet: ({ values, count }) => `已读取工作表“${values[0]}”（共 ${f.number(count)} 个）。`,
    'title-lines': ({ count }) => `已跳过表格上方的 ${f.number(count)} 行。`,
    purchases: () => '没有评分列，因此每行算作一次购买。',
    'missing-assumed': ({ values, count }) =>
      `已把 ${f.list(values)} 视为“未评分”（${f.number(count)} 个单元格）。`,
    'repeated-pairs': ({ count }) =>
      `已合并 ${f.number(count)} 条重复评分：同一顾客对同一商品的评分取平均值。`,
    'repeated-purchases': ({ count }) => `已累加 ${f.number(count)} 次重复购买。`,
    'unreadable-rows': (r) =>
      `${leftOut(r.count)}个无法读取的行（${lines(r)}）：“${r.values[0]}”。`,
    'unreadable-cells': (r) =>
      `${leftOut(r.count)}个不是数值的单元格（${lines(r)}）：“${r.values[0]}”。`,
    'missing-ratings': (r) => `${leftOut(r.count)}个没有评分的行（${lines(r)}）。`,
    'no-customer': (r) => `${leftOut(r.count)}个没有顾客的行（${lines(r)}）。`,
    guests: (r) => `游客按邮箱区分（${lines(r)}）。`,
    'yes-no': () => '“是”记为 1，“否”记为 0。',
    'odd-spaces': () => '编号中的不换行空格按普通空格读取，不可见字符已去除。',
    'unit-columns': (r) => `${names(r)}按文本读取。若要用作变量，请去掉每个单元格里的单位。`,
    'row-numbers': (r) => `${names(r)}是行号，不作为变量。`,
    returns: (r) => `${leftOut(r.count)}条退货或取消的记录（${lines(r)}）。`,
    'empty-texts': (r) => `${leftOut(r.count)}个没有文本的行（${lines(r)}）。`,
    'summary-rows': (r) => `${leftOut(r.count)}个合计或平均行（${lines(r)}）。`,
    'summary-columns': (r) => `${leftOut(r.count)}个合计列：${names(r)}。`,
    'text-columns': (r) => `${leftOut(r.count)}个文本列：${names(r)}。`,
    'off-scale-columns': (r) => `${leftOut(r.count)}个不是评分的数值列：${names(r)}。`,
    'unrated-customers': ({ count }) => `${leftOut(count)}位没有评分的顾客。`,
    'unrated-products': ({ count }) => `${leftOut(count)}个无人评分的商品。`,
    'unnamed-products': ({ count }) => `名称文件中缺少 ${f.number(count)} 个商品。`,
    'names-unmatched': () => '名称文件中的编号都不是评分中的商品。',
    'names-unreadable': ({ line }) =>
      `无法读取名称文件${line ? `（从第 ${line} 行起）` : ''}。它需要一列商品编号和一列名称。`,
  } satisfies RemarkTable;
};
