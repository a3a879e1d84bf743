import { lines, workbook } from '../engine/reading-helpers.js';
import { csv, expect, fixture, test } from './strata.js';

const header = 'customer,product,rating\n';
const small = (customers) =>
  header +
  lines(3 * customers, (line) => `c${Math.floor(line / 3)},p${line % 7},${1 + (line % 5)}`);
const pick = (page, files) => page.getByLabel('Open a file').setInputFiles(files);
const asRead = (page) => page.locator('.as-read');

async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of files) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));
  await page.locator('strata-svd').dispatchEvent('drop', { dataTransfer });
}

test('the page says how it read a file, and Change reads it another way', async ({
  strata,
  page,
}) => {
  await strata.open();
  await strata.upload(
    csv('a.csv', 'client;produit;note;goût\na;x;4,5;1\na;y;2;2\nb;x;3;3\nb;x;5;3'),
  );
  await expect(asRead(page)).toContainText('rating “note” (semicolons, decimal comma)');
  await expect(asRead(page)).toContainText('Merged 1 repeated rating');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await strata.button('Change').click();
  await page.getByLabel('Use of column goût').selectOption('Rating');
  await expect(page.getByLabel('Use of column note')).toHaveValue('unused');
  await strata.expectAccessible();
  expect((await strata.drawn(() => strata.button('Open').click())).summary.mean).toBe(2);
});

test('a file of names that comes second can be taken as such', async ({ strata, page }) => {
  await strata.open();
  await strata.upload(csv('ratings.csv', small(9)));
  const names = lines(7, (line) => `p${line},Film ${line},Drama`);
  await pick(page, csv('movies.csv', `movieId,title,genres\n${names}`));
  await page.getByRole('dialog').getByRole('button', { name: 'It names the products' }).click();
  await expect(strata.region('Recommendations')).toContainText('Film');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('an ambiguous file opens the preview, which settles it', async ({ strata, page }) => {
  await strata.open();
  const zeros = csv('zeros.csv', 'id,a,b,c\nr1,9,0,3\nr2,1,2,10');
  await pick(page, zeros);
  await expect(page.getByRole('dialog')).toContainText('0 could be a rating');
  await strata.button('Cancel').last().click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await strata.button('Preview').click();
  await page.getByLabel('0 means').selectOption('a rating');
  expect((await strata.drawn(() => strata.button('Open').click())).summary.ratings).toBe(6);

  await pick(page, csv('bare.csv', '1,2,3\n4,5,6'));
  await expect(page.getByRole('dialog')).toContainText('Choose the layout');
  expect((await strata.drawn(() => strata.button('Open').click())).summary.ratings).toBe(2);
});

test('a workbook opens, its sides swap in a click, and another sheet can be chosen', async ({
  strata,
  page,
}) => {
  await strata.open();
  const Grid = [
    ['', 'ann', 'bob', 'cy'],
    ['tea', 1, 2, ''],
    ['jam', 3, 4, 5],
  ];
  const List = [
    ['user', 'item', 'rating'],
    ['a', 'x', 1],
    ['b', 'x', 2],
  ];
  const { summary } = await strata.upload(csv('book.xlsx', workbook({ Grid, List })));
  expect(summary).toMatchObject({ customers: 2, products: 3 });
  const swapped = await strata.drawn(() => strata.button('Swap customers and products').click());
  expect(swapped.summary).toMatchObject({ customers: 3, products: 2 });
  await strata.button('Change').click();
  await page.getByLabel('Sheet').selectOption('List');
  expect((await strata.drawn(() => strata.button('Open').click())).summary.ratings).toBe(2);
});

test('pasted cells open, from the box or from anywhere', async ({ strata, page }) => {
  await strata.open();
  await strata.button('Paste').click();
  await page.getByLabel('Pasted cells').fill('\ttea\tjam\nann\t1\t2\nbob\t\t3');
  expect((await strata.drawn(() => strata.button('Open').click())).summary.ratings).toBe(3);
  const paste = () =>
    page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', 'a\tx\t1\r\na\ty\t2\r\n');
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    });
  expect((await strata.drawn(paste)).summary.ratings).toBe(2);
});

test('two files dropped together name the products, and hostile labels stay text', async ({
  strata,
  page,
}) => {
  await strata.open();
  const hostile = ['<img src=x onerror=alert(1)>', '</script>', '=1+1'];

  const names = `sku,title\n${lines(7, (index) => `p${index},${hostile[(index % 5) % 3]}`)}`;
  const ratings = `${small(9)}__proto__,p1,3\n${hostile[0]},p2,oops\n`;
  await strata.drawn(() => drop(page, { 'names.csv': names, 'ratings.csv': ratings }));
  for (const label of hostile) await expect(strata.region('Recommendations')).toContainText(label);
  await expect(asRead(page)).toContainText(`(line 30): “${hostile[0]},p2,oops”`);
  await expect(page.locator('strata-svd img, strata-svd script')).toHaveCount(0);
});

test('a bad file gets its cause, and the earlier data stays', async ({ strata, page }) => {
  await strata.open();
  await strata.upload(fixture('shop.csv'));
  const bad = [
    ['', 'is empty'],
    ['\x89PNG\0\0\0', 'binary file'],
    [`${header}a,x,1\nb,"y,2\n`, 'Line 3 opens a quote'],
    [`${header}${'a'.repeat(70_000)},x,1`, 'limit of 64 KB'],
    ['PK\x03\x04 cut short', 'damaged workbook'],
  ];
  for (const [index, [text, cause]] of bad.entries()) {
    await pick(page, csv('bad.csv', text));
    await expect(strata.alert).toContainText(cause);
    expect((await strata.slide(5 + index)).summary.ratings).toBe(11_398);
  }
});

test('after a crash, the file opens again', async ({ strata, page }) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        window.lastWorker = this;
      }
    };
  });
  await strata.open();
  await strata.upload(fixture('shop.csv'));
  await page.evaluate(() => lastWorker.dispatchEvent(new ErrorEvent('error', { message: 'lost' })));
  await strata.slider.fill('9');
  await expect(strata.alert).toContainText('stopped unexpectedly');
  expect((await strata.slide(8)).summary.ratings).toBe(11_398);
});

test('a second file wins over one that is still loading', async ({ strata, page }) => {
  await strata.open();
  await drop(page, { 'first.csv': small(60_000) });
  await drop(page, { 'second.csv': small(5) });
  await expect(page.locator('.data')).toContainText('second.csv');
  await expect.poll(() => page.workers().length).toBe(1);
  await expect(page.locator('.data')).toContainText('15 ratings');
});

test('fifty files leave one worker and a flat heap', async ({ strata, page, context }) => {
  await strata.open();
  test.slow();
  const devTools = await context.newCDPSession(page);
  const heapAfter = async (files) => {
    for (let file = 0; file < files; file++) await strata.upload(csv('a.csv', small(30 + file)));
    await devTools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize = 0 } = await devTools.send('Runtime.getHeapUsage');
    return usedSize + backingStorageSize;
  };
  const early = await heapAfter(10);
  expect((await heapAfter(40)) - early).toBeLessThan(2e6);
  await expect.poll(() => page.workers().length).toBe(1);
});
