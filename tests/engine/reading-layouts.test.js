import { readFileSync } from 'node:fs';
import { previewFile, readText } from 'strata-svd';
import { describe, expect, test } from 'vitest';
import { lines, read } from './reading-helpers.js';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}.csv`, import.meta.url));

test.each([
  ['shop', { size: [600, 120, 11_398] }],
  ['six-products', { size: [4, 6, 19], customers: ['Ben', 'Tom', 'John', 'Fred'] }],
  ['duplicate-pairs', { size: [2, 2, 4], mean: (2.5 + 3 + 2 + 5) / 4 }],
  ['leading-zeros', { size: [4, 2, 4], customers: ['007', '7', '7.0', '7e0'] }],
  ['id-spelled-NA', { size: [2, 2, 3], customers: ['NA', 'EU'], products: ['None', 'null'] }],
  ['decimal-comma', { size: [2, 2, 4], mean: 3 }],
  ['other-rating-scale', { size: [2, 3, 5], min: -8, max: 9.5 }],
])('%s.csv', async (name, expected) => {
  expect(await read(fixture(name))).toMatchObject(expected);
});

describe('long or wide', () => {
  test.each([
    ['a,b,c\n1,10,5\n1,11,3\n2,10,4', 'long', [2, 2, 3]],
    ['a,b,c\nr1,1,5\nr2,2,3\nr3,1,4', 'wide', [3, 2, 6]],
    ['1 1 4 964982703\n1 3 4 964981247\n2 1 5 964982224', 'long', [2, 2, 3]],
    ['196\t242\t3\t881250949\n186\t302\t3\t891717742', 'long', [2, 2, 2]],
    ['u1,p1,5\nu2,p2,3', 'long', [2, 2, 2]],
    ['0,1,2\nann,tea,5\nann,jam,3', 'long', [1, 2, 2]],
    ['user,wine,rating\n1,1,5\n2,2,3', 'long', [2, 2, 2]],
    ['id,who,what,rating\n1,a,x,5\n2,a,y,3', 'long', [1, 2, 2]],
    ['user,item,liking\n1,1,5\n2,2,3', 'long', [2, 2, 2]],
    ['user,item,food_rating,rating,service_rating\na,x,1,2,0\nb,y,1,0,0', 'long', [2, 2, 2]],
    [',a,b,c\n0,1,101,5\n1,1,102,3\n2,2,101,4', 'long', [2, 2, 3]],
    ['name,Film,Book,Game\nann,1,2,3\nbob,3,,1', 'wide', [2, 3, 5]],
    ['user,Film,Book,Game\nann,1,2,3\nbob,3,,1', 'wide', [2, 3, 5]],
    ['user,Product 1,Product 2\nann,1,2\nbob,3,4', 'wide', [2, 2, 4]],
    ['user,Rating A,Rating B\nann,1,2\nbob,3,4', 'wide', [2, 2, 4]],
    ['5,3,,1\n4,,,1\n5,1,,5\n,1,5,4', 'wide', [4, 4, 11]],
    ['5,,\n4,2.5,\n5,,1\n,1,5', 'ambiguous-layout'],
    ['ann,5,3,1\nbob,4,,1', 'wide', [2, 3, 5]],
    ['ann,5,3,1\nbob,4\ncy,1,2', 'wide', [3, 3, 6]],
    ['tea,jam,ham,egg\n1,3,2,1\n3,,1,1\n2,1,1,1\n4,2,2,2', 'wide', [4, 4, 15]],
    ['who,jam,ham\n1,3,2\n2,,1\n3,1,1', 'wide', [3, 2, 5]],
    ['movieId,1,2,3\nuserId,,,\n1,5,,3\n2,,4,1', 'wide', [2, 3, 4]],
    ['user,Price,Up,Heat\nann,80,20,35\nbob,15,60,45', 'wide', [2, 3, 6]],
    ['0,1,101,5\n1,1,102,3\n2,2,101,4', 'long', [2, 2, 3]],
    ['1,5,101\n1,3,102\n2,4,101', 'ambiguous-rating'],
    ['movieId,title,genres\n1,Up,A\n2,Heat,B', 'ambiguous-columns'],
    ['tea,jam,ham\n5,3,1\n5,2,\n4,,2', 'ambiguous-layout'],
    ['userId,1,2,3\n1,5,,1\n2,,4,2', 'wide', [2, 3, 4]],
    [',31,1029,1061\n1,5,,1\n2,,4,2', 'wide', [2, 3, 4]],
    ['0,1,2,3\n5,,1,2\n,4,2,2', 'wide', [2, 4, 6]],
    [
      'Timestamp,Name,tea,jam\n2024/01/05 10:00,ann,1,2\n2024/01/05 10:01,bob,3,',
      'wide',
      [2, 2, 3],
    ],
    ['name,age,tea,jam,Total\nann,20,1,2,3\nbob,31,3,,3\nTotal,,4,2,6', 'wide', [2, 2, 3]],
    ['1,2,3\n4,5,6', 'ambiguous-layout'],
    ['user,item,taste,look\na,x,1,2\na,y,3,4', 'ambiguous-rating'],
    ['user,item,food_rating,service_rating\na,x,1,2\na,y,3,4', 'ambiguous-rating'],
    ['order,product,quantity\n1,x,1\n1,y,3', 'ambiguous-columns'],
  ])('%j is %s', async (text, outcome, size) => {
    if (size) expect(await read(text)).toMatchObject({ size, reading: { layout: outcome } });
    else await expect(read(text)).rejects.toMatchObject({ code: outcome });
  });

  test('the first column may repeat only far down', async () => {
    const rows = `a,b,c\n${lines(900, (index) => `${index},${100 + (index % 50)},3`)}`;
    expect((await read(`${rows}0,149,5\n`)).size).toEqual([900, 50, 901]);
    expect((await read(rows)).reading.layout).toBe('wide');
    const small = `a,b,c\n${lines(900, (index) => `${index},${index % 5},3`)}0,1,5\n`;
    expect((await read(small)).size).toEqual([900, 5, 901]);
  });

  test('the options settle what is ambiguous', async () => {
    const text = '1,2,3\n4,5,6';
    expect((await read(text, { layout: 'long' })).size).toEqual([2, 2, 2]);
    expect((await read(text, { layout: 'wide', rowLabels: null })).size).toEqual([2, 3, 6]);
    const columns = { customer: 2, product: 0, rating: 1 };
    expect(await read(text, { columns })).toMatchObject({ customers: ['3', '6'], mean: 3.5 });
    const two = 'user,item,taste,look\na,x,1,2\na,y,3,4';
    expect((await read(two, { columns: { rating: 'look' } })).mean).toBe(3);
    expect((await read(two, { columns: { rating: null } })).purchases).toBe(true);
    await expect(read(two, { columns: { rating: 'smell' } })).rejects.toThrow(/smell.*taste/);
    const turned = await read(',ann,bob\ntea,1,\njam,2,3', { customersIn: 'columns' });
    expect(turned).toMatchObject({ customers: ['ann', 'bob'], products: ['tea', 'jam'] });
  });

  test('a preview shows an ambiguous file', async () => {
    const { rows, question, reading } = await previewFile('Title\n1;2;3\n4;5;6');
    expect(rows.map((row) => row.join(' '))).toEqual(['1 2 3', '4 5 6']);
    expect(question.code).toBe('ambiguous-layout');
    expect(reading).toMatchObject({ separator: ';', header: false, skipLines: 1 });
  });
});

describe('missing values in a wide file', () => {
  const table = (...rows) => `id,a,b,c\n${lines(rows.length, (row) => `r${row},${rows[row]}`)}`;

  test.each([
    ['99 off the scale', table('1,99,3', '99,2,4'), 4, ['99']],
    ['0 beside a top rating of 5', table('5,0,3', '1,2,4'), 5, ['0']],
    ['0 in most cells', table('0,0,3', '0,2,0'), 2, ['0']],
    ['0 beside an empty cell', table('5,0,', '1,2,4'), 5, []],
    ['0 between negative and positive', table('5,0,-2', '1,2,4'), 6, []],
    ['99 on a scale of 100', table('80,99,30', '15,62,100'), 6, []],
  ])('%s', async (_, text, ratings, missing) => {
    expect(await read(text)).toMatchObject({ ratings, reading: { missing } });
  });

  test('other zeros are ambiguous until the user says', async () => {
    const text = table('9,0,3', '1,2,10');
    await expect(read(text)).rejects.toMatchObject({ code: 'ambiguous-zeros' });
    expect((await read(text, { missing: [] })).ratings).toBe(6);
    expect((await read(text, { missing: ['0'] })).ratings).toBe(5);
  });

  test('an empty cell far down makes the zeros above it ratings', async () => {
    const result = await read(table(...Array(700).fill('5,0,1'), '1,,1'));
    expect(result).toMatchObject({ ratings: 700 * 3 + 2, min: 0 });
  });

  test('a column of counts is left out', async () => {
    const result = await read(
      '74\t-7.8\t8.7\t-9.6\n100\t4.1\t99\t6.3\n49\t99\t99\t9.0\n74\t1\t0\t2',
    );
    expect(result).toMatchObject({ size: [4, 3, 9], max: 9 });
    expect(Object.keys(result.notes)).toEqual(['off-scale-columns', 'missing-assumed']);
  });
});

test('a survey loses its text columns, and its products get short names', async () => {
  const ask = 'Please rate how much you like the food of';
  const result = await read(
    `RespondentID,Level,${ask} Peru:,${ask} the Congo.,Age\n31,Novice,3,N/A,18-29\n32,Expert,N/A,N/A,30-44\n33,Novice,1,5,18-29`,
  );
  expect(result).toMatchObject({ size: [2, 2, 3], names: ['Peru', 'the Congo'] });
  expect(result.products[0]).toBe(`${ask} Peru:`);
  expect(result.notes).toMatchObject({
    'text-columns': { count: 2 },
    'unrated-customers': { count: 1 },
  });
});

describe('purchases', () => {
  test('an order export counts lines, without returns or unknown customers', async () => {
    const result =
      await read(`InvoiceNo,StockCode,Description,Quantity,InvoiceDate,UnitPrice,CustomerID,Country
1,A1,Mug,4,1/12/2010 8:26,2.55,17850,France
1,B2,Lamp,5,1/12/2010 8:26,3.39,17850,France
2,A1,Mug,3,2/12/2010 9:00,2.55,17850,France
C3,B2,Lamp,-1,3/12/2010 9:00,3.39,13047,Spain
4,B2,Lamp,2,3/12/2010 9:10,3.39,,Spain
5,A1,Mug,1,3/12/2010 9:20,2.55,13047,Spain`);
    expect(result).toMatchObject({
      purchases: true,
      size: [2, 2, 3],
      max: 2,
      names: ['Mug', 'Lamp'],
    });
    expect(result.notes).toMatchObject({
      returns: { count: 1, line: 5 },
      'no-customer': { line: 6 },
    });
  });

  test.each([
    'customer,product\na,x\na,y\nb,x',
    'a,x\na,y\nb,x',
    '1,101\n1,102\n2,101',
    'a,x,1364690142\na,y,1364690143\nb,x,1364690144',
    'client;produit;quantité;note\na;x;5;fragile\na;y;2;\nb;x;1;',
    '客户,商品,金额\na,x,5\na,y,2\nb,x,1',
    'customer,product,units sold\na,x,5\na,y,2\nb,x,1',
    'customer,product\na,x\na,y\nb,x\nSource: our shop,2024',
    'who,what,price\na,x,5\na,y,2\nb,x,1',
    'customer,product,Total\na,x,5\na,y,2\nb,x,1',
    'customer,product,status\na,x,paid\na,y,paid\nb,x,paid\nb,y,Refunded',
    'Name,Email,Lineitem quantity,Lineitem name,Lineitem price,Notes\n#1,a,1,x,5,\n#1,a,2,y,4,\n#2,b,1,x,5,',
  ])('%j', async (text) => {
    expect(await read(text)).toMatchObject({ purchases: true, size: [2, 2, 3], max: 1 });
  });

  test('a quantity is a rating if the user says so', async () => {
    const result = await read('user,item,qty\na,x,5\na,y,2', { columns: { rating: 'qty' } });
    expect(result).toMatchObject({ purchases: false, mean: 3.5 });
  });
});

describe('product names', () => {
  const ratings = 'userId,movieId,rating\n1,10,4\n1,20,3\n2,30,5';
  const names = 'movieId,title,genres\n20,"Heat, The",A|B\n10,Up,A\n40,Cars,B';

  test('come as an option, or as one of two files in either order', async () => {
    for (const asked of [[ratings, { names }], [[ratings, names]], [[names, ratings]]]) {
      const result = await read(...asked);
      expect(result).toMatchObject({
        products: ['10', '20', '30'],
        names: ['Up', 'Heat, The', '30'],
      });
      expect(result.notes['unnamed-products'].count).toBe(1);
    }
  });

  test('need no header', async () => {
    const result = await read([
      '01::Up (2009)::A|B\n02::Heat: 2::A',
      '1::01::7::1365029107\n2::02::8::1365029108',
    ]);
    expect(result.names).toEqual(['Up (2009)', 'Heat: 2']);
  });

  test('are told from purchases', async () => {
    const result = await read(['sku,name\nx,Tea\ny,Jam', 'customer,sku\na,x\nb,y']);
    expect(result.names).toEqual(['Tea', 'Jam']);
  });

  test('two files of ratings are refused', async () => {
    await expect(read([ratings, ratings])).rejects.toMatchObject({ code: 'several-files' });
    const textIds = 'u1,A,4\nu1,B,3\nu2,C,5';
    await expect(read([ratings, textIds])).rejects.toMatchObject({ code: 'several-files' });
  });
});

test('a plain text file becomes a string', async () => {
  expect(await readText(Buffer.from('Un été à la crème', 'latin1'))).toBe('Un été à la crème');
  expect(await readText(new Blob(['\uFEFF绿茶']))).toBe('绿茶');
});
