import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import {
  csv,
  dist,
  drawnIn,
  expect,
  fixture,
  HOSTILE,
  hostileRatings,
  openDialog,
  reopenExported,
  save,
  test,
} from './sharing.js';

const shop = readFileSync(fixture('shop.csv'), 'utf8')
  .trim()
  .split(/\r?\n/)
  .slice(1)
  .map((line) => line.split(','));
const STORED = /<strata-svd standalone><script type="application\/json">(.*?)<\/script>/;

const table = async (page, name) =>
  Papa.parse(String(await save(page, name)), {
    header: true,
    dynamicTyping: true,
    skipEmptyLines: true,
  }).data;

test('the tables hold the numbers of the course', async ({ strata, page }) => {
  await strata.open();
  await strata.upload(fixture('shop.csv'));
  await openDialog(page);
  await strata.expectAccessible();

  const predictions = await table(page, 'Predictions');
  expect(predictions.map((row) => `${row.customer},${row.product},${row.rating}`)).toEqual(
    shop.map(String),
  );
  const errors = predictions
    .filter((row) => row.hidden)
    .map((row) => row.predicted_rating - row.rating);
  expect(errors).toHaveLength(1140);
  expect(Math.hypot(...errors) / Math.sqrt(1140)).toBeCloseTo(0.771283, 6);

  const statistics = Object.fromEntries((await table(page, 'Statistics')).map(Object.values));
  expect(statistics.quarter_4_mean_rating).toBeCloseTo(3.631579, 6);
  const spectrum = await table(page, 'Singular values and errors at each k');
  expect(spectrum[10].hidden_rmse).toBeCloseTo(0.790307, 6);
  const factors = await table(page, 'Product factors');
  expect(Math.hypot(...factors.map((row) => row.layer_1))).toBeCloseTo(18.430027, 5);

  const rated = new Set(shop.map(([customer, product]) => `${customer},${product}`));
  const lists = [
    await table(page, 'Recommendations'),
    await table(page, 'Recommendations, refitted on all ratings'),
  ];
  for (const list of lists) {
    expect(list).toHaveLength(10 * statistics.customers);
    expect(list.filter((row) => rated.has(`${row.customer},${row.product}`))).toEqual([]);
  }
  expect(lists[1][0].score).not.toBe(lists[0][0].score);
});

test('a script judges no predictions of ratings that are all equal', async ({ strata, page }) => {
  await strata.open('method=svd');
  const equal = shop.slice(0, 300).map(([who, what]) => `${who},${what},4`);
  await strata.upload(csv('equal.csv', ['customer,product,rating', ...equal].join('\n')));
  await openDialog(page);
  await strata.button('Show the code').click();
  for (const name of ['Python', 'R'])
    await expect(page.getByRole('textbox', { name, exact: true })).not.toHaveValue(/RMSE/);
});

const wideCells = (row, column) =>
  (row + 2 * column) % 5 === 0 ? '' : 1 + ((row * column + row) % 5);
const wide = (corner, down, across) =>
  [[corner, ...Array.from({ length: 9 }, (_, column) => across + column)]]
    .concat(
      Array.from({ length: 30 }, (_, row) => [
        down + (row % 28),
        ...Array.from({ length: 9 }, (_, column) => wideCells(row, column)),
      ]),
    )
    .join('\n');
const jumbled = shop.slice(0, 1500).map((_, line) => shop[(line * 7) % 1400]);

for (const [kind, text, method] of [
  [
    'long',
    `customer,product,rating,email\n${jumbled.map(([who, what, rating]) => `secret${who},${what},${rating},secret@x`).join('\n')}`,
    'svd',
  ],
  ['wide', wide('customer', 'secret', 'film '), 'als'],
  ['transposed', wide('product', 'film ', 'secret'), 'svd'],
  [
    'purchases',
    `customer,product\n${jumbled.map(([who, what]) => `secret${who},${what}`).join('\n')}`,
    'implicit',
  ],
]) {
  test(`a ${kind} file reopens with other ids and the same numbers`, async ({ strata, page }) => {
    await strata.open(`method=${method}&seed=7`);
    await strata.upload(csv('secret.csv', text));
    const before = await strata.slide(1);
    await openDialog(page);
    await page.getByLabel('Replace the customers’ ids').check();
    const { html, drawn: after } = await reopenExported(strata);
    const [, json] = html.match(STORED);
    const [file] = JSON.parse(json).source.files;
    expect(json + gunzipSync(Buffer.from(file.gzip, 'base64'))).not.toContain('secret');
    expect(after.evaluation).toEqual(before.evaluation);
    expect({ ...after.summary, notes: [] }).toEqual({ ...before.summary, notes: [] });
  });
}

test('an exported page keeps the names of products', async ({ strata, page }) => {
  const names = [...new Set(shop.map(([, id]) => id))].map((id) => `${id},"Tea, blend ${id}"`);
  await strata.open();
  await strata.upload([
    csv('shop.csv', readFileSync(fixture('shop.csv'))),
    csv('names.csv', `product,name\n${names.join('\n')}`),
  ]);
  await openDialog(page);
  await reopenExported(strata);
  await expect(page.getByRole('region', { name: 'Recommendations' })).toContainText('Tea, blend');
});

test('format 1 still opens, and a newer or damaged page says so', async ({
  strata,
  page,
}, info) => {
  const stored = readFileSync(fixture('stored-v1.json'), 'utf8');
  const visit = (name, json) => {
    const parts = readFileSync(`${dist}strata-offline.html`, 'utf8').split(
      '<strata-svd standalone></',
    );
    writeFileSync(
      info.outputPath(name),
      parts.join(`<strata-svd standalone><script type="application/json">${json}</script></`),
    );
    return page.goto(pathToFileURL(info.outputPath(name)).href);
  };
  await visit('first.html', stored);
  expect(await drawnIn(page)).toMatchObject({
    k: 1,
    summary: { customers: 2, ratings: 4, mean: 2.25 },
  });
  await visit('newer.html', stored.replace('"version": 1', '"version": 2'));
  await expect(strata.alert).toContainText('newer Strata (format 2');
  await visit('damaged.html', stored.replace('H4sI', 'AAAA'));
  await expect(strata.alert).toContainText('damaged');
});

const runtime = readFileSync(
  new URL('../../node_modules/scorm-again/dist/scorm12.min.js', import.meta.url),
);

/** Exports the SCORM package, and launches it on a platform. Gives a way to read its status. */
async function launch(page, host) {
  await openDialog(page);
  const files = unzipSync(await save(page, 'SCORM package'));
  const [, start] = strFromU8(files['imsmanifest.xml']).match(/scormtype="sco" href="(.*?)"/);
  const platform = `<script src="/runtime.js"></script><script>API = new Scorm12API({ logLevel: 5 })</script>
    <iframe src="/${start}" width="1300" height="720"></iframe>`;
  await page.goto(
    await host({ '/': platform, '/runtime.js': runtime, [`/${start}`]: files[start] }),
  );
  await drawnIn(page.frames()[1]);
  return () => page.evaluate(() => `${API.cmi.core.lesson_status} ${API.LMSGetLastError()}`);
}

test('a SCORM package completes once the slider has moved', async ({ strata, page, host }) => {
  await strata.open();
  const status = await launch(page, host);
  expect(await status()).toBe('incomplete 0');
  await page.frameLocator('iframe').getByRole('slider').fill('5');
  await expect.poll(status).toBe('completed 0');
  await page.frames()[1].goto('about:blank');
  await expect.poll(() => page.evaluate(() => API.isTerminated())).toBe(true);
});

test('hostile labels are inert in every export', async ({ strata, page }) => {
  await strata.open();
  await strata.upload(csv('"><script>&.csv', hostileRatings));
  const before = await strata.drawn(() =>
    page
      .locator('strata-svd')
      .evaluate((element, id) => element.setAttribute('customer', id), HOSTILE[5]),
  );
  await openDialog(page);
  expect(await page.getByRole('textbox', { name: 'Link' }).inputValue()).not.toContain('customer');

  for (const name of ['Recommendations', 'Predictions', 'Customer factors', 'Product factors']) {
    const text = String(await save(page, name));
    const cells = Papa.parse(text, { delimiter: ',' }).data.flat();
    expect(cells).toEqual(expect.arrayContaining(["'=1+1", ...HOSTILE.slice(4)]));
    const pieces = [...cells, ...text.split(';')];
    expect(pieces.filter((cell) => /^[=+\-@]/.test(cell) && Number.isNaN(Number(cell)))).toEqual(
      [],
    );
  }

  const inspect = (text) =>
    page.evaluate((xml) => {
      const parsed = new DOMParser().parseFromString(xml, 'text/xml');
      return [
        parsed.querySelectorAll('parsererror, script, img').length,
        parsed.documentElement.textContent,
      ];
    }, text);
  await strata.button('Charts').click();
  const svg = String(await save(page, 'SVG: Taste map'));
  expect(await inspect(svg)).toEqual([0, expect.stringContaining('<!--<script>')]);
  expect(svg).not.toContain('var(');
  expect(
    (await inspect(strFromU8(unzipSync(await save(page, 'SCORM package'))['imsmanifest.xml'])))[0],
  ).toBe(0);

  await strata.button('Show the code').click();
  expect(String(await save(page, 'Download: Python'))).toContain('read_csv("\\"><script>&.csv"');
  expect(String(await save(page, 'Download: R'))).toContain('path <- "\\"><script>&.csv"');

  expect((await reopenExported(strata)).drawn.evaluation).toEqual(before.evaluation);
  await expect(page.getByRole('combobox', { name: 'Customer' })).toHaveValue(HOSTILE[5]);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

function startLesson(page, steps) {
  const json = encodeURIComponent(JSON.stringify({ format: 1, title: 'Mine', steps }));
  return page.locator('strata-svd').evaluate((element, lesson) => {
    element.setAttribute('lesson', lesson);
  }, `data:application/json,${json}`);
}

test('a SCORM package with a teacher’s lesson completes once no step is skipped', async ({
  strata,
  page,
  host,
}) => {
  await strata.open();
  await startLesson(page, [
    { text: 'Look at </script> first.', do: { task: 'Go to 5', until: { k: 5 } } },
    { text: 'Only read', set: { k: 1 } },
  ]);
  await expect(page.getByText('Look at </script> first.')).toBeVisible();
  const status = await launch(page, host);
  const inside = page.frameLocator('iframe');
  await expect(inside.getByText('Look at </script> first.')).toBeVisible();
  const press = (name) => inside.getByRole('button', { name, exact: true }).click();
  await press('Skip');
  await press('Finish');
  await expect(inside.getByText('do what you skipped: step 1.')).toBeVisible();
  await press('Catch up');
  await inside.getByRole('slider').fill('5');
  expect(await status()).toBe('incomplete 0');
  await press('Next');
  await expect.poll(status).toBe('completed 0');
});

test('an exported lesson starts afresh on the teacher’s data, even after Back', async ({
  strata,
  page,
}) => {
  await strata.open();
  await strata.upload(fixture('shop.csv'));
  const step = { text: 'Meet {customerName}', set: { customer: '17' } };
  await startLesson(page, [{ ...step, do: { task: 'Go to 5', until: { k: 5 } } }]);
  await expect(page.getByText('Meet 17')).toBeVisible();
  await strata.slide(5);
  await expect(page.locator('.verdict')).toBeVisible();
  await openDialog(page);
  expect(await page.getByRole('textbox', { name: 'Link' }).inputValue()).not.toContain('k=5');
  await page.getByRole('checkbox', { name: /ids/ }).check();
  expect((await reopenExported(strata)).drawn.k).toBe(3);
  await expect(page.getByText('Meet anon-17')).toBeVisible();
  await expect(page.locator('.verdict')).toBeHidden();

  await strata.button('Close the lesson').click();
  await expect(page.getByText('Meet anon-17')).toBeHidden();
  await page.goBack();
  await expect(page.getByText('Meet anon-17')).toBeVisible();
  await expect(page.locator('.data')).toContainText('ratings.csv');
});

for (const mode of ['text', 'image', 'two-tables']) {
  test(`an exported page reopens in the ${mode} mode`, async ({ strata, page }) => {
    const before = await strata.open(`mode=${mode}&k=2`);
    await openDialog(page);
    expect((await reopenExported(strata)).drawn).toEqual(before);
  });
}
