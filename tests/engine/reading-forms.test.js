// One long and one wide sample, saved in every form, must give the same ratings.
import { describe, expect, test } from 'vitest';
import { lines, read, save, workbook } from './reading-helpers.js';

const long = [
  ['customer', 'product', 'rating'],
  ['Zoé', 'thé', 4.5],
  ['Zoé', 'café', -1],
  ['007', 'thé', 2],
  ['7', 'crème', 3],
  ['007', 'crème', 1.5],
];
const wide = [
  ['customer', 'thé', 'café', 'crème'],
  ['Zoé', 4.5, -1, ''],
  ['007', 2, '', 1.5],
  ['7', '', '', 3],
];
const expected = {
  customers: ['Zoé', '007', '7'],
  products: ['thé', 'café', 'crème'],
  ratings: 5,
  min: -1,
  max: 4.5,
  mean: 2,
};

const cells = (rows, change) => rows.map((row) => row.map(change));
const numbers = (rows, spell) =>
  cells(rows, (cell) => (typeof cell === 'number' ? spell(String(cell)) : cell));
const commas = (rows) => numbers(rows, (text) => text.replace('.', ','));
const quoted = (rows) => cells(rows, (cell) => `"${cell}"`);
const padded = (rows, text) => [text, ...rows[0].slice(1).fill('')];
const fullWidth = (text) => text.replace(/./g, (c) => String.fromCharCode(c.charCodeAt() + 0xfee0));
const utf16 = (rows) => Buffer.from(`\uFEFF${save(rows, '\t', '\r\n')}`, 'utf16le');

const forms = {
  plain: (rows) => save(rows),
  blob: (rows) => new Blob([save(rows)]),
  semicolons: (rows) => save(rows, ';'),
  'pasted cells': (rows) => save(rows, '\t', '\r\n'),
  bars: (rows) => save(rows, '|'),
  'double colons': (rows) => save(rows, '::'),
  'runs of spaces': (rows) =>
    save(
      cells(rows, (cell) => ` ${cell || 'NA'}`),
      '  ',
    ),
  'spaces and decimal commas': (rows) =>
    save(
      cells(commas(rows), (cell) => cell || '?'),
      ' ',
    ),
  'CR line ends': (rows) => save(rows, ',', '\r'),
  'no last line end': (rows) => save(rows).trimEnd(),
  'all quoted': (rows) => save(quoted(rows)),
  'spaces around cells': (rows) => save(rows, ' ,\u00A0'),
  'spaces around quotes': (rows) => save(quoted(rows), ' , '),
  'decimal commas': (rows) => save(commas(rows), ';'),
  'quoted decimal commas': (rows) => save(quoted(commas(rows))),
  exponents: (rows) => save(numbers(rows, (text) => Number(text).toExponential())),
  'Unicode minus': (rows) => save(numbers(rows, (text) => text.replace('-', '−'))),
  'trailing minus': (rows) => save(numbers(rows, (text) => text.replace(/-(.*)/, '$1.0-'))),
  'full-width digits': (rows) => save(numbers(rows, fullWidth)),
  'capital header': ([[first, ...header], ...rows]) =>
    save([[first.toUpperCase(), ...header], ...rows]),
  'sep= line': (rows) => `sep=;\n${save(rows, ';')}`,
  'title lines': (rows) => `Our survey\nExported 5 May, 2024\n\n${save(rows)}`,
  'title with as many cells': (rows) => `Tea, coffee, and cream\n\n${save(rows)}`,
  'padded title and note': (rows) =>
    save([padded(rows, 'Survey'), padded(rows, ''), ...rows, padded(rows, 'Source: us')]),
  'notes below': (rows) => `${save(rows)}\nSource: our survey, 2024\nEnd\n`,
  'empty rows': (rows) => save(rows, ',', '\n\n,,\n'),
  'empty columns': (rows) => save(rows.map(([first, ...rest]) => ['', first, '', ...rest, ''])),
  'pandas index': (rows) => save(rows.map((row, index) => [index ? index - 1 : '', ...row])),
  'R index': (rows) => save(quoted(rows.map((row, index) => [index || '', ...row]))),
  'R index with no header cell': (rows) =>
    save(quoted(rows.map((row, index) => (index ? [index, ...row] : row))), ' '),
  'UTF-8 with a mark': (rows) => Buffer.from(`\uFEFF${save(quoted(rows))}`),
  'UTF-16LE': utf16,
  'UTF-16BE': (rows) => utf16(rows).swap16(),
  'Windows-1252': (rows) => Buffer.from(save(rows, ';'), 'latin1'),
  xlsx: (rows) => workbook({ About: [['Our survey']], Data: rows }),
};

describe.each(Object.entries({ long, wide }))('a %s file', (_, rows) => {
  test.each(Object.keys(forms))('%s', async (form) => {
    expect(await read(forms[form](rows))).toMatchObject(expected);
  });
});

test.each(['NA', 'N/A', 'NaN', 'null', '?', '-', '#N/A'])(
  '%s is a missing rating',
  async (word) => {
    const result = await read(save(cells(wide, (cell) => (cell === '' ? word : cell))));
    expect(result).toMatchObject(expected);
    expect(result.notes).toEqual({});
  },
);

test.each([
  ['userId', 'movieId', 'rating'],
  ['id_client', 'id_produit', 'note'],
  ['N° client', 'Référence de l’article', 'Note (sur 5)'],
  ['User-ID', 'ISBN', 'Book-Rating'],
  ['用户ID', '商品编号', '评分'],
  ['顾客', '商品', '分数'],
])('the header %s, %s, %s works in any order', async (...header) => {
  const rows = [header, ...long.slice(1)].map(([customer, product, rating], index) => [
    rating,
    index ? 1e9 + index : 'timestamp',
    product,
    customer,
  ]);
  expect(await read(save(rows))).toMatchObject(expected);
});

test.each([
  ['no header', (row) => row],
  ['a timestamp', (row, index) => [...row, 1e9 + index]],
  ['the rating first', ([customer, product, rating]) => [rating, customer, product]],
])('a long file with no names: %s', async (_, arrange) => {
  expect(await read(save(long.slice(1).map(arrange)))).toMatchObject(expected);
});

test('GB18030', async () => {
  // 用户,商品,评分 / 张三,绿茶,4 / 李四,咖啡,2 / 张三,咖啡,3, as Python encodes it.
  const hex =
    'd3c3bba72cc9ccc6b72cc6c0b7d60ad5c5c8fd2cc2ccb2e82c340ac0eecbc42cbfa7b7c82c320ad5c5c8fd2cbfa7b7c82c330a';
  expect(await read(Buffer.from(hex, 'hex'))).toMatchObject({
    customers: ['张三', '李四'],
    products: ['绿茶', '咖啡'],
    reading: { encoding: 'gb18030' },
  });
});

test('a lone 张三 among English words is GB18030', async () => {
  const text = 'user,item,rating\nthe man of the moment and the rest,\xd5\xc5\xc8\xfd,5\n';
  expect((await read(Buffer.from(text, 'latin1'))).products).toEqual(['张三']);
});

test.each(['latin1', 'utf8'])('a first accent in %s, after a megabyte', async (encoding) => {
  const text = `user,item,rating\n${lines(90_000, (index) => `u${index},tea,4`)}Zoé,crème brûlée,5\n`;
  expect((await read(Buffer.from(text, encoding))).products).toEqual(['tea', 'crème brûlée']);
});

test.each(['Noël', '€', '茶'])('a lone %s among English words is UTF-8', async (product) => {
  const bytes = Buffer.from(`user,item,rating\nthe man of the moment and the rest,${product},5\n`);
  expect((await read(bytes)).products).toEqual([product]);
});

test('a lone accent in a long header is UTF-8', async () => {
  const names = Array.from({ length: 400 }, (_, index) => `the man of the moment ${index}`);
  const rows = [
    ['user', 'Noël', ...names],
    ['ann', 1, ...names.map(() => 2)],
  ];
  expect((await read(Buffer.from(save(rows)))).products[0]).toBe('Noël');
});

test('the encoding can be set', async () => {
  const bytes = Buffer.from('user,item,rating\nZoé,\x80,5\n', 'latin1');
  expect((await read(bytes, { encoding: 'windows-1252' })).products).toEqual(['€']);
});

test.each([
  ['1,234.5', ',', 1234.5],
  ['1.234,5', ';', 1234.5],
  ['1\u202F234,5', ';', 1234.5],
  ["1'234.5", ';', 1234.5],
  ['1,234,567', ',', 1234567],
  ['4,333', ';', 4.333],
  ['4.333', ',', 4.333],
  ['5,-', ';', 5],
])('%s between %s is %d', async (cell, separator, max) => {
  const rows = [long[0], ['a', 'x', `"${cell}"`], ['a', 'y', 1]];
  expect((await read(save(rows, separator))).max).toBe(max);
});

test.each([
  ['1.5-', -1.5],
  ['25-', -25],
  ['1.234,5- €', -1234.5],
  ['5%-', -0.05],
  ['0.1', 0.1],
  ['-.000000000001', -1e-12],
  ['-9876543.210987', -9876543.210987],
  ['-0.12345678901234567', Number('-0.12345678901234567')],
])('%s is %d', async (cell, min) => {
  expect((await read(save([long[0], ['a', 'x', cell], ['a', 'y', 1]], ';'))).min).toBe(min);
});

test.each(['\u00A0', '\u202F', '\u200B '])('%j inside an id is a space', async (space) => {
  const text = `user,item,rating\nAnn${space}Lee,green tea,1\nAnn Lee,jam,2\nBob,green${space}tea,3`;
  const result = await read(text, { names: `item,name\ngreen${space}tea,Sencha\njam,Jam` });
  expect(result).toMatchObject({
    customers: ['Ann Lee', 'Bob'],
    products: ['green tea', 'jam'],
    names: ['Sencha', 'Jam'],
    notes: { 'odd-spaces': {} },
  });
});

describe('a code for “not rated” in a long file', () => {
  const file = (code, at = (line) => line % 10 === 9) =>
    `user,item,rating\n${lines(40_000, (line) => `u${line % 200},p${Math.floor(line / 200)},${at(line) ? code : 1 + (line % 5)}`)}`;

  test.each([99, 999, -99, -1])('%d is left out', async (code) => {
    expect(await read(file(code))).toMatchObject({
      ratings: 36_000,
      min: 1,
      max: 5,
      notes: { 'missing-assumed': { count: 4000, values: [String(code)] } },
    });
  });

  test('is found far down the file, and kept on request', async () => {
    const text = file(99, (line) => line === 39_000);
    expect(await read(text)).toMatchObject({ ratings: 39_999, max: 5 });
    expect(await read(text, { missing: [] })).toMatchObject({ ratings: 40_000, max: 99 });
  });

  test.each([0, 9])('%d is a rating', async (value) => {
    expect((await read(file(value))).ratings).toBe(40_000);
  });
});

test('a school grade such as 4- is named in a note, and is never −4', async () => {
  const result = await read('student,course,note\na,x,4-\na,y,5\nb,x,4\nb,y,2\nc,x,3');
  expect(result).toMatchObject({ min: 2, ratings: 4 });
  expect(JSON.stringify(result.notes)).toContain('4-');
});

test.each(['\u2009', ' \u200E'])('%j at the end of an id is nothing', async (end) => {
  const result = await read(`user,item,rating\nann${end},tea,1\nann,jam,2\nbob,tea,3`);
  expect(result.customers).toEqual(['ann', 'bob']);
});

test('a no-break space in a wide header is told of', async () => {
  const result = await read('who,green\u00A0tea,jam,bread\nann,1,2,3\nbob,3,,5\ncy,4,4,1');
  expect(result.products).toContain('green tea');
  expect(result.notes).toHaveProperty('odd-spaces');
});

test('1,234 follows the other numbers, wherever they are, or else asks', async () => {
  const file = (other, between = '') => `user,item,rating\na,x,"1,234"\n${between}a,y,"${other}"\n`;
  expect((await read(file('1.5'))).max).toBe(1234);
  expect((await read(file('1,1'))).max).toBe(1.234);
  await expect(read(file('1'))).rejects.toMatchObject({ code: 'ambiguous-decimal', line: 2 });
  expect((await read(file('1'), { decimal: '.' })).max).toBe(1234);
  const late = `user\titem\trating\n${lines(600, (index) => `u${index}\tx\t1`)}a\tx\t4,333\na\ty\t2,5\n`;
  expect((await read(late)).max).toBe(4.333);
  await expect(read(late.replace('2,5', '2'))).rejects.toMatchObject({ code: 'ambiguous-decimal' });
});

test('a workbook says which sheet it read, and takes another', async () => {
  const book = workbook({ Long: long, Other: [long[0], ['a', 'x', 1]] });
  const first = await read(book);
  expect(first.reading).toMatchObject({ sheet: 'Long', sheets: ['Long', 'Other'] });
  expect(first.notes.sheet.message).toContain('Long');
  expect((await read(book, { sheet: 'Other' })).size).toEqual([1, 1, 1]);
  await expect(read(book, { sheet: 'Third' })).rejects.toMatchObject({ code: 'unknown-sheet' });
});

test('labels stay as typed', async () => {
  const labels = [
    '<img src=x onerror=alert(1)>',
    '</script>',
    '=1+1',
    '__proto__',
    'a "b",\nc',
    '12345678901234567890',
  ];
  const rows = [long[0], ...labels.map((label) => [label, label, 3])];
  const text = save(cells(rows, (cell) => `"${String(cell).replaceAll('"', '""')}"`));
  for (const source of [text, workbook({ Data: rows })]) {
    expect(await read(source)).toMatchObject({ customers: labels, products: labels });
  }
});
