import type { Format } from '../format';
import type { ReadingFacts } from '../reading-facts';

export const reading = (f: Format) => {
  const separators: Record<string, string> = {
    ',': '逗号',
    ';': '分号',
    '\t': '制表符',
    '|': '竖线',
    ' ': '空格',
    '::': '双冒号',
  };
  const named = (column: ReadingFacts['customer'] | undefined) =>
    column?.name ? `“${column.name}”` : `第 ${(column?.index ?? 0) + 1} 列`;
  const layout = (r: ReadingFacts) => {
    if (r.layout === 'long') {
      const ids = `顾客为${named(r.customer)}，商品为${named(r.product)}`;
      return r.rating ? `每行一条评分，${ids}，评分为${named(r.rating)}` : `购买记录，${ids}`;
    }
    const labels = r.rowLabels ? `，标签为${named(r.rowLabels)}` : '';
    if (r.layout === 'wide')
      return `${r.customersIn === 'rows' ? '每行一位顾客' : '每行一个商品'}${labels}`;
    if (r.layout === 'texts') return `文本为${named(r.values[0])}${labels}`;
    return `${f.number(r.values.length)} 个数值列${labels}`;
  };
  const form = (r: ReadingFacts) => [
    r.sheet === null ? `${separators[r.separator] ?? r.separator}分隔` : '工作簿',
    r.decimal === ',' && '逗号作小数点',
    !r.header && '无表头',
    r.encoding !== 'utf-8' && r.encoding,
  ];
  return {
    asRead: (r: ReadingFacts) =>
      `读取方式：${layout(r)}（${form(r).filter(Boolean).join('，')}）。`,
    change: '更改',
    swap: '对调顾客和商品',
    preview: '预览',
    paste: '粘贴',
    pasted: '粘贴的单元格',
    pasteLinesHelp: '把文档粘贴到这里，每行一篇。',
    pastedLines: '粘贴的文本',
    pasteHelp: '在电子表格中复制单元格（连同表头），然后粘贴到这里。',
    title: (name: string) => `如何读取 ${name}`,
    open: '打开',
    sheet: '工作表',
    encoding: '编码',
    separator: '分隔符',
    separators,
    decimal: '小数点符号',
    decimals: { '.': '点（4.5）', ',': '逗号（4,5）' },
    skip: '跳过的行数',
    firstRow: '第一行',
    firstRows: { header: '表头', data: '数据' },
    layout: '布局',
    layouts: { long: '长表（列表）', wide: '宽表（网格）' },
    customersIn: '顾客位于',
    sides: { rows: '行', columns: '列' },
    names: '商品名称文件',
    missing: '缺失值代码',
    choose: '选择…',
    noCodes: '无',
    codeMeans: (code: string) => `${code} 表示`,
    meanings: { gap: '未评分', rating: '评分' },
    rows: '前几行',
    column: (number: number) => `第 ${number} 列`,
    useOf: (name: string) => `${name} 列的用途`,
    uses: {
      long: { customer: '顾客', product: '商品', rating: '评分' },
      wide: { rowLabels: '行标签', values: '评分' },
      table: { rowLabels: '行标签', values: '数值' },
      texts: { rowLabels: '标签', values: '文本' },
    },
    unused: '不使用',
    firstColumns: (shown: number, all: number) => `共 ${f.number(all)} 列，显示前 ${shown} 列。`,
  };
};
