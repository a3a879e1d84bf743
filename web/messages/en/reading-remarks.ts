import type { Format } from '../format';
import type { Remark, RemarkTable } from '../remark';

export const readingRemarks = (f: Format) => {
  const quoted = (names: string[]) => names.map((name) => `“${name}”`);
  const listed = (items: string[], count: number) =>
    count > items.length ? f.list([...items, 'others']) : f.list(items);
  const names = ({ values, count }: Remark) => listed(quoted(values), count);
  const lines = ({ values: [, ...first], count }: Remark) =>
    `${f.plural(first.length, 'line', 'lines')} ${listed(first, first.length < 5 ? 0 : count)}`;
  const leftOut = (count: number, one: string, other: string) =>
    `Left out ${f.count(count, one, other)}`;

  return {
    'bad-source': () => 'Give a Blob, a Uint8Array, or the text of the file, and not its path.',
    'bad-option': ({ values: [name, value] }) =>
      name === 'options'
        ? `Give the options as an object, not as “${value}”.`
        : `“${value}” is not a valid ${name} option.`,
    'file-too-large': () => 'The file is larger than the limit of 2 GB.',
    'file-gone': () =>
      'The file could not be read. If it has been moved or changed, open it again.',
    'several-files': () =>
      'Open one file of ratings, alone or with one file that names its products.',
    empty: () => 'The file is empty.',
    binary: () => 'This is a binary file, not text. Save the table as CSV (UTF-8) or as .xlsx.',
    'header-only': () => 'The file has a header, but no rows below it.',
    'one-column': () =>
      'The file has only one column. Ratings need a customer and a product, with a comma, a semicolon or a tab between them.',
    'no-ratings': () =>
      'The file holds no ratings. Answers in words, such as “Agree”, must be turned into numbers.',
    'no-numbers': () => 'The file has no column of numbers.',
    'no-names': () => 'The file has no column of names.',
    'text-column': ({ values }) => `The column “${values[0]}” holds text, not numbers.`,
    'unknown-column': ({ values: [name, ...known], count }) =>
      `The file has no column “${name}”. It has ${known.length > 0 ? listed(quoted(known), count) : `${f.count(count, 'column', 'columns')} and no header`}.`,
    'same-column': () => 'The customer, the product and the rating must be different columns.',
    'unclosed-quote': ({ line }) => `Line ${line} opens a quote (") that is never closed.`,
    unreadable: (r) =>
      `Line ${r.line} cannot be read: “${r.values[0]}”. A cell is missing, extra or not a plain number such as 4 (${f.count(r.count, 'such fault', 'such faults')} in all).`,
    'cell-too-long': ({ line, count }) =>
      `Line ${line} has a cell longer than the limit of ${count < 2 ** 20 ? '64 KB' : '1 MB'}.`,
    'too-many-columns': ({ line, count }) =>
      `Line ${line} has more than the limit of ${f.number(count)} columns.`,
    'too-many-ratings': ({ count }) =>
      `The file has more than the limit of ${f.number(count / 1e6)} million ratings.`,
    'too-many-customers': ({ count }) =>
      `The file has more than the limit of ${f.number(count / 1e6)} million customers.`,
    'too-many-products': ({ count }) =>
      `The file has more than the limit of ${f.number(count / 1e6)} million products.`,
    'too-many-cells': ({ count }) =>
      `The table has more than the limit of ${f.number(count / 1e6)} million cells.`,
    'workbook-too-large': () =>
      'Unpacked, the workbook is larger than the limit of 200 MB. Save the sheet as CSV.',
    'bad-workbook': () =>
      'This is a zip archive or a damaged workbook. Unpack it, or save the sheet as CSV or .xlsx.',
    'old-workbook': () =>
      'This is an old (.xls) or password-protected workbook. Save it as plain .xlsx or as CSV.',
    'unknown-sheet': ({ values: [name, ...known] }) =>
      `The workbook has no sheet “${name}”. It has ${f.list(quoted(known))}.`,

    'ambiguous-layout': () =>
      'The file could be long (one rating a line) or wide (one column a product). Choose the layout.',
    'ambiguous-columns': () =>
      'It is not clear which columns hold the customer and the product. Choose the columns.',
    'ambiguous-rating': ({ values }) =>
      `The rating could be in column ${f.list(quoted(values), 'disjunction')}. Choose the columns.`,
    'ambiguous-decimal': ({ values, line }) =>
      `“${values[0]}”${line ? ` on line ${line}` : ''} could have decimals or thousands. Choose the decimal mark.`,
    'ambiguous-zeros': ({ count }) =>
      `The table has ${f.count(count, 'zero', 'zeros')} and no empty cell, so 0 could be a rating or mean “not rated”. Choose the missing-value codes.`,
    'ambiguous-missing': ({ values }) =>
      `${values[0]} is far off the scale of the other ratings, and could mean “not rated”. Choose the missing-value codes.`,

    sheet: ({ values, count }) => `Read the sheet “${values[0]}”, one of ${f.number(count)}.`,
    'title-lines': ({ count }) => `Skipped ${f.count(count, 'line', 'lines')} above the table.`,
    purchases: () => 'No column holds a rating, so each line counts as one purchase.',
    'missing-assumed': ({ values, count }) =>
      `Took ${f.list(values)} to mean “not rated” (${f.count(count, 'cell', 'cells')}).`,
    'repeated-pairs': ({ count }) =>
      `Merged ${f.count(count, 'repeated rating', 'repeated ratings')}: a customer’s ratings of one product become their mean.`,
    'repeated-purchases': ({ count }) =>
      `Added up ${f.count(count, 'repeat purchase', 'repeat purchases')}.`,
    'unreadable-rows': (r) =>
      `${leftOut(r.count, 'row', 'rows')} that could not be read (${lines(r)}): “${r.values[0]}”.`,
    'unreadable-cells': (r) =>
      `${leftOut(r.count, 'cell that is not a number', 'cells that are not numbers')} (${lines(r)}): “${r.values[0]}”.`,
    'missing-ratings': (r) => `${leftOut(r.count, 'row', 'rows')} with no rating (${lines(r)}).`,
    'no-customer': (r) => `${leftOut(r.count, 'row', 'rows')} with no customer (${lines(r)}).`,
    guests: (r) => `Named the guest by email in ${f.count(r.count, 'row', 'rows')} (${lines(r)}).`,
    'yes-no': () => 'Took yes as 1, and no as 0.',
    'odd-spaces': () => 'Read no-break spaces in ids as plain ones, and dropped invisible marks.',
    'unit-columns': (r) =>
      `Took ${names(r)} as text. To make variables of such numbers, remove the unit from each cell.`,
    'row-numbers': (r) => `${names(r)} numbers the rows, so it is not a variable.`,
    returns: (r) =>
      `${leftOut(r.count, 'return or cancellation', 'returns or cancellations')} (${lines(r)}).`,
    'empty-texts': (r) => `${leftOut(r.count, 'row', 'rows')} with no text (${lines(r)}).`,
    'summary-rows': (r) => `${leftOut(r.count, 'row', 'rows')} of totals or means (${lines(r)}).`,
    'summary-columns': (r) => `${leftOut(r.count, 'column', 'columns')} of totals: ${names(r)}.`,
    'text-columns': (r) => `${leftOut(r.count, 'column', 'columns')} of text: ${names(r)}.`,
    'off-scale-columns': (r) =>
      `${leftOut(r.count, 'column', 'columns')} of numbers that are not ratings: ${names(r)}.`,
    'unrated-customers': ({ count }) =>
      `${leftOut(count, 'customer', 'customers')} who rated nothing.`,
    'unrated-products': ({ count }) =>
      `${leftOut(count, 'product', 'products')} that nobody rated.`,
    'unnamed-products': ({ count }) =>
      `The file of names lacks ${f.count(count, 'product', 'products')}.`,
    'names-unmatched': () => 'No id in the file of names is a product in the ratings.',
    'names-unreadable': ({ line }) =>
      `The file of names could not be read${line ? ` from line ${line}` : ''}. It needs a column of product ids and one of names.`,
  } satisfies RemarkTable;
};
