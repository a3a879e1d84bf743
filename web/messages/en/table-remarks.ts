import type { Format } from '../format';
import type { Remark, RemarkTable } from '../remark';

export const tableRemarks = (f: Format) => {
  const named = ({ values, count }: Remark, one: string, other: string) =>
    `${f.count(count, one, other)}: “${values.join('”, “')}”${count > values.length ? '…' : '.'}`;

  return {
    'empty-rows': (r) => `Left out ${named(r, 'empty row', 'empty rows')}`,
    'empty-columns': (r) => `Left out ${named(r, 'empty column', 'empty columns')}`,
    'constant-rows': (r) => `Nothing varies in ${named(r, 'constant row', 'constant rows')}`,
    'constant-columns': (r) =>
      `Nothing varies in ${named(r, 'constant column', 'constant columns')}`,
    'filled-cells': ({ values: [layers], count }) =>
      `Filled ${f.count(count, 'empty cell', 'empty cells')} ${layers === '0' ? 'with means' : `from ${f.count(Number(layers), 'layer', 'layers')}`}.`,
    'filling-unsettled': () => 'The filled cells were still moving, so they are approximate.',
    'blank-counts': ({ count }) => `Counted ${f.count(count, 'empty cell', 'empty cells')} as 0.`,
    'only-in-first': (r) =>
      `Left out ${named(r, 'row that the second table lacks', 'rows that the second table lacks')}`,
    'only-in-second': (r) =>
      `Left out ${named(r, 'row that the first table lacks', 'rows that the first table lacks')}`,
    'matched-by-order': () => 'A table has no row labels, so the rows were paired in order.',

    'numbers-too-large': () => 'The numbers are too large to square. Use a larger unit.',
    'too-few-rows': () => 'Principal components need at least two rows to compare.',
    'too-few-counts': () => 'A table of counts needs two rows and two columns that are not all 0.',
    'negative-count': ({ values: [row, column], count }) =>
      `Row “${row}”, column “${column}” holds ${f.short(count, 6)}, and a count cannot be negative.`,
    'repeated-label': ({ values }) =>
      `Two rows of one table are both called “${values[0]}”, so the rows cannot be matched.`,
    'unlabelled-rows': () =>
      'The tables have different numbers of rows, and one has no row labels to match them by.',
    'too-few-matches': ({ count }) =>
      `The tables have ${f.count(count, 'row', 'rows')} in common, and need at least two. Rows are matched by their labels.`,
    'one-table': () => 'Open one table at a time here.',
    'two-tables': () => 'Open two tables, or one with at least two columns of numbers.',
  } satisfies RemarkTable;
};
