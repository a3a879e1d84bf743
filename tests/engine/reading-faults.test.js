import { openRatings, StrataError } from 'strata-svd';
import { expect, test } from 'vitest';
import { lines, read, workbook } from './reading-helpers.js';

const header = 'customer,product,rating\n';
const good = (count) => lines(count, (index) => `u${index},p${index % 7},3`);

/** A workbook whose directory gives its first part a size of 300 MB, uncompressed. */
function hugeWorkbook() {
  const zip = Buffer.from(workbook({ Data: [['a']] }));
  const entry = zip.indexOf('PK\x01\x02');
  zip.writeUInt16LE(0, entry + 10);
  zip.writeUInt32LE(300 * 2 ** 20, entry + 24);
  return zip;
}

test.each([
  ['empty', ''],
  ['empty', new Blob([' \n\r\n'])],
  ['header-only', header],
  ['one-column', 'a\nb\nc'],
  ['binary', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
  ['old-workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['bad-workbook', workbook({ Data: [['a']] }).subarray(0, 100)],
  ['workbook-too-large', hugeWorkbook()],
  ['too-many-cells', workbook({ Data: Object.assign([['a']], { 3200000: [...'abcdefgh'] }) })],
  ['no-ratings', `${header}a,x,\nb,y,NA`],
  ['unreadable', `${header}a,x,good\nb,y,bad`, 2],
  ['unreadable', `${header}a,x,4,5\na,y,2,5`, 2],
  ['unclosed-quote', `${header}a,x,1\nb,"y,2\nc,z,3`, 3],
  ['unclosed-quote', `${header}a,"x,1\nb,"y",2\n`, 2],
  ['unclosed-quote', `${header}${good(9000)}b,"y,2\n${good(9000)}`, 9002],
  ['cell-too-long', `${header}a,x,1\n${'b'.repeat(65_537)},y,2`, 3],
  ['too-many-columns', ','.repeat(2_100_000), 1],
  ['file-too-large', { size: 2 ** 31 + 1, arrayBuffer() {} }],
  ['bad-source', 42],
])('%s (%#)', async (code, source, line) => {
  const error = await openRatings(source).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(StrataError);
  expect(error).toMatchObject({ code, line });
  expect(error.message).toMatch(line ? `ine ${line} ` : /\w \w/);
});

test('rows that cannot be read are counted, with their lines', async () => {
  const text = `user,item,rating,timestamp\n${lines(9, (index) => `"u\n${index}",x,3,1e9`)}a,x,good,1\nb,4,1e9\nc,x,4,5,1\nd,,3,1\ne,x,inf,1`;
  const { ratings, notes } = await read(text);
  expect(ratings).toBe(9);
  expect(notes['unreadable-rows']).toMatchObject({ count: 5, line: 20 });
  expect(notes['unreadable-rows'].message).toContain('20, 21, 22, 23');
});

test('a word among the ratings of a wide file is counted', async () => {
  const { ratings, notes } = await read('id,a,b,c\nr1,1,2,3\nr2,1,oops,\nr3,1,2,3');
  expect(ratings).toBe(7);
  expect(notes['unreadable-cells']).toMatchObject({ count: 1, line: 3 });
});

test('a cell may have 64 KB', async () => {
  expect((await read(`${header}${'b'.repeat(65_536)},y,2`)).customers[0]).toHaveLength(65_536);
});

test('more than 2 million customers are refused', async () => {
  const text = header + lines(2_000_001, (index) => `${index},p,1`);
  await expect(read(text)).rejects.toThrow(/limit of 2 million customers/);
});

test('65,536 customers with a product each are a small file', async () => {
  const { size } = await read(header + lines(65_536, (index) => `${index},${index},1`));
  expect(size).toEqual([65_536, 65_536, 65_536]);
});

test('reading can be cancelled', async () => {
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort() };
  await expect(read(header + good(10), options)).rejects.toMatchObject({ name: 'AbortError' });
});
