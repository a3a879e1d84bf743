// What spreadsheets, shops and survey tools write around the data.
import { readFileSync } from 'node:fs';
import { openTable } from 'strata-svd';
import { describe, expect, test } from 'vitest';
import { lines, read, save } from './reading-helpers.js';

const shop = readFileSync(new URL('../fixtures/shop.csv', import.meta.url), 'utf8');
const shopRows = shop
  .trim()
  .split(/\r?\n/)
  .slice(1)
  .map((line) => line.split(','));
const shopSize = [600, 120, 11_398];

describe('a long file', () => {
  test.each([
    ['\nSource: survey, March, 2024', 'unreadable-rows'],
    ['Exported by Ann, March 3, 2024', 'unreadable-rows'],
    ['Total,120,33994', 'summary-rows'],
    ['Total,P001,33994\nAverage,all,3.17\nN,,11398', 'summary-rows'],
    ['Average,all,3.17', 'summary-rows'],
  ])('loses the footer %j', async (footer, note) => {
    const result = await read(`${shop}${footer}\n`);
    expect(result).toMatchObject({ size: shopSize, max: 5 });
    expect(result.notes[note].line).toBeGreaterThan(11_399);
  });

  test.each(['\n\n', '\n'])('loses a title with a date (%j)', async (gap) => {
    const result = await read(`Ratings export, March 3, 2024${gap}${shop}`);
    expect(result).toMatchObject({ size: shopSize, max: 5, reading: { header: true } });
  });

  const sum = (values) => values.reduce((total, value) => total + value);
  const mean = (values) => (sum(values) / values.length).toFixed(2);

  test.each([
    ['who,Total,sum', (who, values) => `${who},Total,${sum(values)}`],
    ['who,All,mean', (who, values) => `${who},All,${mean(values)}`],
    ['who,合计,mean', (who, values) => `${who},合计,${mean(values)}`],
    ['Total,who,sum', (who, values) => `Total,${who},${sum(values)}`],
    ['Sous-total,-,sum', (_, values) => `Sous-total,-,${sum(values)}`],
    ['who Total,count,sum', (who, values) => `${who} Total,${values.length},${sum(values)}`],
    ['Moyenne who,-,mean', (who, values) => `Moyenne ${who},-,${mean(values)}`],
  ])('loses a subtotal after each customer: %s', async (_, subtotal) => {
    const groups = new Map();
    for (const row of shopRows) groups.set(row[0], [...(groups.get(row[0]) ?? []), row]);
    const parts = [...groups].map(([who, rows]) => {
      const values = rows.map((row) => Number(row[2]));
      return `${save(rows)}${subtotal(who, values)}\n`;
    });
    const result = await read(`user,item,rating\n${parts.join('')}`);
    expect(result).toMatchObject({ size: shopSize, max: 5 });
    expect(result.notes['summary-rows'].count).toBe(600);
  });

  test.each([0, 5000])('loses a lone total after %d lines', async (place) => {
    const rows = shopRows.toSpliced(place, 0, ['Total', 'P001', 15_000]);
    const result = await read(`user,item,rating\n${save(rows)}`);
    expect(result).toMatchObject({
      size: shopSize,
      notes: { 'summary-rows': { line: place + 2 } },
    });
  });

  test('keeps products that are named like subtotals', async () => {
    const products = ['Colgate', 'Colgate Total', 'Total', 'All', 'Mean Girls'];
    const body = lines(
      100,
      (line) => `u${Math.floor(line / 5)},${products[line % 5]},${1 + (((line * line) % 7) % 5)}`,
    );
    expect(await read(`user,item,rating\n${body}`)).toMatchObject({ products, ratings: 100 });
  });

  test.each([
    ['Colgate Total', 'a,Colgate,2\nb,Colgate,3\nb,Soap,4\nc,Colgate Total,5'],
    ['Total Recall', 'a,Recall,2\nb,Recall,2\nb,Up,5\nc,Total Recall,4'],
    ['Mean Girls', 'a,Girls,3.4\nb,Girls,4\nb,Up,2.1\nc,Mean Girls,3.7'],
    ['Total', 'a,Shell,2\na,Esso,3\na,Total,5'],
  ])('keeps %s, whose one rating adds up by chance', async (product, start) => {
    const { products } = await read(`user,item,rating\n${start}\nd,Tea,1\ne,Tea,4\ne,Jam,2`);
    expect(products).toContain(product);
  });

  test.each(['Max', 'Mean', 'Total'])('keeps %s, who rates as everyone does', async (name) => {
    const customers = ['Ann', 'Bob', name, 'Cy'];
    const body = lines(20, (line) => `${customers[Math.floor(line / 5)]},p${line % 5},5`);
    expect(await read(`user,item,rating\n${body}`)).toMatchObject({ customers, ratings: 20 });
  });

  test('of purchases loses its subtotals', async () => {
    const text = 'customer,product\na,x\na,y\na,Total\nb,x\nb,Total\nc,y';
    expect((await read(text)).size).toEqual([3, 2, 4]);
    expect((await read(text.replaceAll(',Total', ',Subtotal'))).size).toEqual([3, 2, 4]);
  });

  test('keeps customers who are named like summaries', async () => {
    const text = 'user,item,rating\na,x,1\nTotal,y,2\nGuest,x,3\nAll,z,4\nN,w,5\n';
    const customers = ['a', 'Total', 'Guest', 'All', 'N'];
    expect((await read(text)).customers).toEqual(customers);
    expect((await read(`${text}Average,all,3`)).customers).toEqual(customers);
  });

  test.each(['TRUE FALSE', 'yes no', 'VRAI FAUX', 'oui non', '是 否'])('%s', async (words) => {
    const [yes, no] = words.split(' ');
    const result = await read(`user,item,liked\na,A,${yes}\na,B,${no}\nb,A,${no}\nb,B,${no}`);
    expect(result).toMatchObject({ purchases: false, size: [2, 2, 4], mean: 0.25 });
  });

  test('may be in MatrixMarket form', async () => {
    const text =
      '%%MatrixMarket matrix coordinate real general\n% a, b\n2 3 3\n1 1 5\n1 3 4\n2 2 3';
    expect(await read(text)).toMatchObject({ size: [2, 3, 3], mean: 4 });
    const half = '%%MatrixMarket matrix coordinate real symmetric\n2 2 2\n1 1 5\n2 1 2';
    expect(await read(half)).toMatchObject({ size: [2, 2, 3], mean: 3 });
  });

  test.each([
    ['ambiguous-rating', 'user,item,xyz\na,A,129.9\na,B,15\nb,A,40'],
    ['ambiguous-rating', 'user,item,city,gift\na,A,Rome,yes\na,B,Rome,no\nb,A,Oslo,no'],
    ['ambiguous-layout', 'Customer,Product,Service,Delivery,Price\nAnn,5,3,4,1\nBob,4,1,2,2'],
  ])('asks %s of %j', async (code, text) => {
    await expect(read(text)).rejects.toMatchObject({ code });
  });
});

describe('an order export', () => {
  test.each(['voided', 'wc-refunded', 'failed', '交易关闭'])('from Shopify, %s', async (status) => {
    const result =
      await read(`Name,Email,Financial Status,Lineitem quantity,Lineitem name,Lineitem sku
#1,a@x,paid,1,Mug,M
#2,b@x,refunded,1,Mug,M
#2,b@x,,1,Cap,C
#3,c@x,paid,1,Hat,
#3,c@x,,1,Mug,M
#4,d@x,${status},1,Cap,C`);
    expect(result).toMatchObject({ customers: ['a@x', 'c@x'], names: ['Mug', 'Hat'], ratings: 3 });
    expect(result.notes.returns.count).toBe(3);
  });

  test.each([
    ['customer_id,billing_email', ['0,a@x', '0,b@x', '7,c@x'], ['a@x', 'b@x', '7']],
    ['customer,email', ['Guest,a@x', 'Guest,', 'Cy,c@x'], ['a@x', 'Cy']],
    ['customer_id,status', ['0,wc-completed', '7,wc-completed'], ['7']],
    ['customer', ['Guest', 'Guest', 'Cy'], ['Cy']],
    ['customer_id', ['0', '0', '1'], ['0', '1']],
  ])('keeps guests apart: %s', async (header, rows, customers) => {
    const body = lines(rows.length, (row) => `${row + 1},${rows[row]},${11 + (row % 2)}`);
    expect((await read(`order_id,${header},product_id\n${body}`)).customers).toEqual(customers);
  });

  test.each([
    ['client,produit,CA\na,A,129.9\na,B,15\nb,A,40', true],
    ['顾客,商品,销量\na,A,3\na,B,1\nb,A,4', true],
    ['customer,product,quantity,price,Risk Score\na,A,1,9,3\na,B,1,9,1\nb,A,2,9,4', true],
    ['customer,product,quantity,price,Customer Score\na,A,1,9,3\na,B,1,9,1\nb,A,2,9,4', true],
    ['customer,product,quantity,price,Review Score\na,A,1,9,3\na,B,1,9,1\nb,A,2,9,4', false],
  ])('%j holds purchases: %s', async (text, purchases) => {
    expect(await read(text)).toMatchObject({ purchases, size: [2, 2, 3] });
  });
});

describe('a wide file', () => {
  const body = 'Name,A,B,C\nAnn,5,3,\nBob,4,1,2\nCy,1,2,4\n';

  test.each([
    'Responses,3,3,2',
    'N,3,3,2',
    'SD,2.08,1,1.41',
    'Std Dev,2.08,1,1.41',
    'Overall,3.3,2,3',
    'Average rating,3.33,2,3\nMin,1,1,2\nMax,5,3,4',
  ])('loses the summary %j', async (summary) => {
    const result = await read(body + summary);
    expect(result).toMatchObject({ customers: ['Ann', 'Bob', 'Cy'], ratings: 8 });
    expect(result.notes['summary-rows'].line).toBe(5);
  });

  test('keeps customers and products that are named like summaries', async () => {
    const result = await read(
      'Name,A,B,Overall\nAnn,5,3,1\nTotal,4,1,2\nAll,1,2,4\nDi,2,2,1\nMax,5,1,3',
    );
    expect(result).toMatchObject({ size: [5, 3, 15] });
  });

  test.each(['Grand Total', 'Total général', 'All'])('loses the margin %s', async (name) => {
    const result = await read(`Row Labels,A,B,C,${name}\nu1,5,3,,4\nu2,4,,2,3\nu3,,1,4,2.5`);
    expect(result).toMatchObject({ products: ['A', 'B', 'C'], ratings: 6 });
  });

  test('may be a pandas pivot, with margins or with three header lines', async () => {
    const ratings = shopRows;
    const ids = (side) => [...new Set(ratings.map((rating) => rating[side]))];
    const [customers, products] = [ids(0), ids(1)];
    const cells = new Map(ratings.map(([who, what, value]) => [`${who} ${what}`, value]));
    const rows = customers.map((who) => [who, ...products.map((p) => cells.get(`${who} ${p}`))]);
    const mean = (side, id) => {
      const own = ratings.filter((rating) => side < 0 || rating[side] === id);
      return own.reduce((sum, rating) => sum + Number(rating[2]), 0) / own.length;
    };
    const margins = [
      ['id_client', ...products, 'All'],
      ...rows.map((row) => [...row, mean(0, row[0])]),
      ['All', ...products.map((product) => mean(1, product)), mean(-1)],
    ];
    const stacked = [
      ['', ...products.map(() => 'note')],
      ['id_produit', ...products],
      ['id_client', ...products.map(() => '')],
      ...rows,
    ];
    expect((await read(save(margins))).size).toEqual(shopSize);
    expect((await read(save(stacked))).size).toEqual(shopSize);
  });

  test.each([
    'Name,A,B\nAnn,yes,no\nBob,no,\nCy,no,no',
    ',A,B\nAnn,TRUE,FALSE\nBob,FALSE,NA\nCy,FALSE,FALSE',
    'Nom;A;B\nAnn;oui;non\nBob;non;\nCy;non;non',
  ])('may hold yes and no: %j', async (text) => {
    expect(await read(text)).toMatchObject({ size: [3, 2, 5], mean: 0.2, notes: { 'yes-no': {} } });
  });

  test('keeps every no where no cell is empty, and loses other numbers', async () => {
    const result = await read('Name,Kids,A,B,C\nAnn,3,是,否,否\nBob,0,否,否,否');
    expect(result).toMatchObject({ products: ['A', 'B', 'C'], ratings: 6, mean: 1 / 6 });
  });

  test('loses a few columns of yes and no beside its ratings', async () => {
    const result = await read('Name,Member,Local,A,B\nAnn,yes,no,5,3\nBob,no,no,4,');
    expect(result).toMatchObject({ products: ['A', 'B'], mean: 4 });
  });

  test('reports a row that is too long', async () => {
    const result = await read('Name,A,B,C\nAnn,5,3\nBob,4,1,2\nDi,1,2,3,4');
    expect(result).toMatchObject({ products: ['A', 'B', 'C'], ratings: 5 });
    expect(result.notes['unreadable-rows'].line).toBe(4);
  });

  test('loses the fields that Qualtrics adds', async () => {
    const text = 'ResponseId,Status,Finished,Q1,Q2,Q3\nR_1,0,1,5,3,\nR_2,0,1,4,,2\nR_3,0,1,,1,4';
    expect(await read(text)).toMatchObject({ products: ['Q1', 'Q2', 'Q3'], ratings: 6 });
  });
});

test.each([
  [
    'hair,blue,brown,green,All\ndark,5,20,5,30\nfair,20,5,5,30\nred,5,5,10,20\nAll,30,30,20,80',
    'dark fair red',
    'blue brown green',
  ],
  ['k,a,b,Total\nx,1,2,3\ny,4,1,5\nz,2,2,4', 'x y z', 'a b'],
  ['k,a,b,Total\nx,1,2,9\ny,4,1,7\nz,2,2,8', 'x y z', 'a b Total'],
  ['k,a,b\nx,1,2\nAll,4,1\nTotal,7,2\ny,1,1\nN,3,9', 'x All Total y N', 'a b'],
  ['k,a,b\nx,1,2\ny,4,1\nTotal,5,3\nz,1,1\nw,2,2\nTotal,3,3', 'x y z w', 'a b'],
  ['cyl,3,4,5,All\n4,1,8,2,11\n6,2,4,1,7\n8,12,0,2,14\nAll,15,12,5,32', '4 6 8', '3 4 5'],
  ['cyl,3,4,5\n4,1,8,2\n6,2,4,1\n8,12,0,2', '4 6 8', '3 4 5'],
  [
    'Row Labels,A,B,Grand Total\n2020,1,2,3\n2021,4,1,5\n2022,2,2,4\nGrand Total,7,5,12',
    '2020 2021 2022',
    'A B',
  ],
  ['sample,pH,temp\n1,7.1,20\n2,6.5,22\n3,6.9,25', '1 2 3', 'pH temp'],
  ['Plot,pH,temp\n1,7.1,20\n2,6.5,22\n3,6.9,25', '1 2 3', 'pH temp'],
  ['Rank,town,pH,temp\n1,a,7.1,20\n2,b,6.5,22\n3,c,6.9,25', 'a b c', 'pH temp'],
  [
    `k,a,b\n${lines(10, (row) => `${101 + row},${row % 3},2`)}`,
    '101 102 103 104 105 106 107 108 109 110',
    'a b',
  ],
  [
    `dose,a,b\n${lines(10, (row) => `${6 + row},${row % 3},2`)}`,
    '1 2 3 4 5 6 7 8 9 10',
    'dose a b',
  ],
  ['x,y,z\n1,7,2\n2,6,2\n3,6,5', '1 2 3', 'x y z'],
  ['dose,pH,temp\n1,7.1,20\n2,6.5,22\n4,6.9,25', '1 2 3', 'dose pH temp'],
  [
    'k,a,b\nx,1,2\ny,4,1\nEast Total,5,3\nz,1,1\nTotal Recall,7,2\nw,2,2\nWest Total,10,5\nv,1,0',
    'x y z Total Recall w v',
    'a b',
  ],
  [
    'animal,hair,eggs,milk,legs\nhen,no,yes,no,2\ncow,yes,no,yes,4',
    'hen cow',
    'hair eggs milk legs',
  ],
  ['k,a,b\n,-,-\nx,1,2\ny,4,1', 'x y', 'a b'],
  ['k,a,b,smokes\nx,1,2,yes\ny,4,1,no', 'x y', 'a b'],
])('the table %j', async (text, rows, columns) => {
  const table = await openTable(text);
  expect((await table.rowLabels()).join(' ')).toBe(rows);
  expect(table.columnLabels.join(' ')).toBe(columns);
  table.close();
});

test.each([
  [
    { columns: ['Plot', 'wet'] },
    [
      [1, 1],
      [2, 0],
      [3, 0],
    ],
  ],
  [
    { rowLabels: null },
    [
      [1, 7, 20],
      [2, 6, 22],
      [3, 5, 25],
    ],
  ],
])('a counter, or yes and no, is a variable with %j', async (options, cells) => {
  const table = await openTable('Plot,pH,temp,wet\n1,7,20,yes\n2,6,22,no\n3,5,25,no', options);
  const rebuilt = await (await table.svd({ centre: 'none' })).reconstruct(cells[0].length);
  expect(rebuilt.map((row) => [...row])).toEqual(
    cells.map((row) => row.map((cell) => expect.closeTo(cell, 9))),
  );
  table.close();
});

test('a table tells of numbers that their unit turned into text', async () => {
  const table = await openTable('bird,bill,age,mass\nAl,39 mm,1,2\nBo,41.5 mm,4,1\nCy,40 mm,2,7');
  expect(table.columnLabels).toEqual(['age', 'mass']);
  expect(table.summary.notes).toMatchObject([{ code: 'unit-columns', values: ['bill'] }]);
});
