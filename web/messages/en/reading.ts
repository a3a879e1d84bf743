import type { Format } from '../format';
import type { ReadingFacts } from '../reading-facts';

export const reading = (f: Format) => {
  const separators: Record<string, string> = {
    ',': 'commas',
    ';': 'semicolons',
    '\t': 'tabs',
    '|': 'bars',
    ' ': 'spaces',
    '::': 'double colons',
  };
  const named = (column: ReadingFacts['customer'] | undefined) =>
    column?.name ? `“${column.name}”` : `column ${(column?.index ?? 0) + 1}`;
  const layout = (r: ReadingFacts) => {
    if (r.layout === 'long') {
      const ids = `customer ${named(r.customer)}, product ${named(r.product)}`;
      return r.rating
        ? `one rating a line: ${ids}, rating ${named(r.rating)}`
        : `purchases: ${ids}`;
    }
    const labels = r.rowLabels ? `, labelled by ${named(r.rowLabels)}` : '';
    if (r.layout === 'wide')
      return `one row a ${r.customersIn === 'rows' ? 'customer' : 'product'}${labels}`;
    if (r.layout === 'texts') return `the texts of ${named(r.values[0])}${labels}`;
    return `${f.count(r.values.length, 'column', 'columns')} of numbers${labels}`;
  };
  const form = (r: ReadingFacts) => [
    r.sheet === null ? (separators[r.separator] ?? r.separator) : 'workbook',
    r.decimal === ',' && 'decimal comma',
    !r.header && 'no header',
    r.encoding !== 'utf-8' && r.encoding,
  ];
  return {
    asRead: (r: ReadingFacts) => `Read as ${layout(r)} (${form(r).filter(Boolean).join(', ')}).`,
    change: 'Change',
    swap: 'Swap customers and products',
    preview: 'Preview',
    paste: 'Paste',
    pasted: 'Pasted cells',
    pasteLinesHelp: 'Paste your documents here, one on each line.',
    pastedLines: 'Pasted lines',
    pasteHelp: 'Copy the cells in your spreadsheet, with their header, and paste them here.',
    title: (name: string) => `How to read ${name}`,
    open: 'Open',
    sheet: 'Sheet',
    encoding: 'Encoding',
    separator: 'Separator',
    separators,
    decimal: 'Decimal mark',
    decimals: { '.': 'point (4.5)', ',': 'comma (4,5)' },
    skip: 'Lines to skip',
    firstRow: 'First row',
    firstRows: { header: 'header', data: 'data' },
    layout: 'Layout',
    layouts: { long: 'long (a list)', wide: 'wide (a grid)' },
    customersIn: 'Customers are in',
    sides: { rows: 'rows', columns: 'columns' },
    names: 'File of product names',
    missing: 'Missing-value codes',
    choose: 'Choose…',
    noCodes: 'none',
    codeMeans: (code: string) => `${code} means`,
    meanings: { gap: 'not rated', rating: 'a rating' },
    rows: 'The first rows',
    column: (number: number) => `Column ${number}`,
    useOf: (name: string) => `Use of column ${name}`,
    uses: {
      long: { customer: 'Customer', product: 'Product', rating: 'Rating' },
      wide: { rowLabels: 'Row labels', values: 'Ratings' },
      table: { rowLabels: 'Row labels', values: 'Numbers' },
      texts: { rowLabels: 'Labels', values: 'Texts' },
    },
    unused: 'Left out',
    firstColumns: (shown: number, all: number) => `The first ${shown} of ${f.number(all)} columns.`,
  };
};
