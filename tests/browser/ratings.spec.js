import { readFileSync } from 'node:fs';
import { csv, expect, fixture, test } from './strata.js';

/** Enough ratings for the truncated solver, and for work that lasts. */
function manyRatings(customers, each) {
  const lines = ['customer,product,rating'];
  for (let customer = 0; customer < customers; customer++) {
    for (let index = 0; index < each; index++) {
      lines.push(
        `${customer},${(customer * 37 + index * index * 3 + index) % 9973},${1 + ((customer + index * 7) % 5)}`,
      );
    }
  }
  return lines.join('\n');
}

test('it opens on the synthetic shop, where three layers stand out', async ({ strata, page }) => {
  const best = await strata.open();
  expect(best).toMatchObject({ k: 3, summary: { customers: 600, products: 120 } });
  await expect(page.getByText('Synthetic shop')).toBeVisible();
  await expect(page.getByText('3 layers stand out')).toBeVisible();
  expect((await strata.slide(10)).evaluation.rmse).toBeGreaterThan(best.evaluation.rmse);
  for (const name of ['Reconstruction', 'Recommendations', 'Quartiles', 'Taste map']) {
    await expect(strata.region(name)).toBeInViewport({ ratio: 1 });
  }
});

test('the customer’s bold name keeps clear of their dot', async ({ strata }) => {
  await strata.open();
  const boxOf = (part) => strata.region('Taste map').locator(`.${part}.selected`).boundingBox();
  const [name, dot] = [await boxOf('name'), await boxOf('mark')];
  const gap = (from, size) =>
    Math.max(name[from] - dot[from] - dot[size], dot[from] - name[from] - name[size]);
  // Their outlines may touch.
  expect(Math.max(gap('x', 'width'), gap('y', 'height'))).toBeGreaterThan(-3);
});

test('an uploaded file shows the numbers of the course as k moves', async ({ strata, page }) => {
  await strata.open('k=7');
  expect((await strata.upload(fixture('shop.csv'))).k).toBe(3);
  const quartiles = strata.region('Quartiles');
  await expect(quartiles).toContainText('58% are 4 or more, against 28% overall');
  for (const text of ['RMSE 0.771', 'mean 2.38', 'mean 2.89', 'mean 3.18', 'mean 3.63'])
    await expect(quartiles).toContainText(text);

  await strata.slide(10);
  await strata.button('Table: Quartiles').click();
  for (const text of ['0.790307', '2.649123', '3.428070', '50.18%'])
    await expect(quartiles).toContainText(text);
  await strata.button('Table: Spectrum').click();
  await expect(page.getByRole('row', { name: /^1 18\.430027/ })).toBeVisible();
  await expect(strata.region('Reconstruction')).toContainText('Rebuilt from 10 layers');
});

test('the pointer follows the spectrum, and the keyboard steps', async ({ strata, page }) => {
  await strata.open();
  const tick = await page
    .locator('strata-slider text')
    .getByText('20', { exact: true })
    .last()
    .boundingBox();
  const click = () => page.mouse.click(tick.x + tick.width / 2, tick.y - 30);
  expect((await strata.drawn(click)).k).toBe(20);
  expect((await strata.drawn(() => page.keyboard.press('ArrowLeft'))).k).toBe(19);
  await expect(page).toHaveURL(/#k=19&v=1$/);
});

test('only the last of many quick moves is drawn', async ({ strata }) => {
  await strata.open();
  const drawn = await strata.slider.evaluate(async (input) => {
    const ks = [];
    addEventListener('strata-change', ({ detail }) => ks.push(detail.k));
    for (const k of [50, 20, 90, 8]) {
      input.value = k;
      input.dispatchEvent(new Event('input'));
    }
    await new Promise((resolve) => addEventListener('strata-change', resolve));
    return ks;
  });
  expect(drawn).toEqual([8]);
});

test('a customer is found by search, and stays out of the link for the user’s file', async ({
  strata,
  page,
}) => {
  await strata.open();
  await strata.upload(fixture('shop.csv'));
  await page.getByRole('combobox', { name: 'Customer' }).fill('1');
  await strata.drawn(() => page.keyboard.press('Enter'));
  const { atK } = JSON.parse(readFileSync(fixture('reference/course.json')));
  await expect(strata.region('Recommendations').locator('ol b')).toHaveText(
    Object.keys(atK[3].firstCustomersList),
  );
  await strata.slide(4);
  await expect(page).toHaveURL(/#k=4&v=1$/);
});

test('the settings fit again', async ({ strata, page }) => {
  const { summary } = await strata.open();
  await strata.button('Settings').click();
  const enter = (label, value) =>
    strata.drawn(async () => {
      await page.getByLabel(label).fill(value);
      await page.keyboard.press('Enter');
    });
  expect((await enter('Hidden share (%)', '25')).evaluation.hidden).toBe(
    Math.round(summary.ratings / 4),
  );
  expect((await enter('Liked means at least', '1')).evaluation.likedShare).toBe(1);
  const uncentred = await strata.drawn(() => page.getByLabel('Centring').selectOption('none'));
  expect(uncentred.evaluation.rmse).toBeGreaterThan(1.5);
});

test('the six products show their numbers, one layer, and a newcomer', async ({ strata, page }) => {
  await strata.open();
  await strata.button('Examples').click();
  const opened = await strata.drawn(() =>
    page.getByRole('button', { name: /^Six products/ }).click(),
  );
  expect(opened).toMatchObject({ k: 2, evaluation: { hidden: 0 } });
  const reconstruction = strata.region('Reconstruction');
  await reconstruction.getByRole('application').first().focus();
  await expect(reconstruction).toContainText('Ben × p1: 5');
  await strata.button('Layer k alone').click();
  await expect(reconstruction).toContainText('× weight 6.392 = layer 2');

  await strata.button('Rate as a new customer').click();
  for (const product of ['p1', 'p2', 'p6']) await strata.button(`${product}: 5`).click();
  await expect(strata.region('A new customer')).toContainText(
    'Ben (0.998), Fred (0.994), Tom (0.944), John (0.742)',
  );
  await expect(strata.region('Recommendations').locator('.lift')).toHaveText([
    '3.38',
    '2.16',
    '1.05',
  ]);
  await strata.button('Table: Taste map').click();
  await strata.button('Table: A new customer').click();
  for (const row of [
    'Ben 0.997993',
    'layer 1 6.687395 0.377522',
    'layer 2 −0.512634 −0.080204',
    'You 6.687395 −0.512634',
    'Ben 10.114452 −1.424046',
    'p1 7.921996 −3.434165',
  ]) {
    await expect(page.getByRole('row', { name: row })).toBeVisible();
  }
});

test('a large table zooms down to its numbers', async ({ strata }) => {
  await strata.open();
  const rebuilt = strata.region('Reconstruction').locator('strata-heat').nth(1);
  await expect(rebuilt.locator('text')).toHaveCount(0);
  for (let click = 0; click < 7; click++) await strata.button('Zoom in: Reconstruction').click();
  await expect(rebuilt.locator('text.on-pale, text.on-strong')).toHaveCount(32);
});

test('the shop downloads with the columns of the course', async ({ strata, page }) => {
  await strata.open();
  await strata.button('Examples').click();
  const saving = page.waitForEvent('download');
  await strata.button('Download: Synthetic shop').click();
  const file = await saving;
  expect(file.suggestedFilename()).toBe('notes_produits.csv');
  expect(readFileSync(await file.path(), 'utf8')).toMatch(/^id_client,id_produit,note\n1,/);
});

test('a long fit can be cancelled, and the page goes on working', async ({ strata, page }) => {
  await strata.open();
  await strata.upload(csv('many.csv', manyRatings(20_000, 40)));
  await page.getByLabel('Method').selectOption('iterative');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await strata.button('Cancel').click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(strata.alert).toHaveCount(0);
  await strata.slider.fill('1');
  await expect(strata.region('Reconstruction')).toContainText('Rebuilt from 1 layer');
});

for (const method of ['iterative', 'als', 'nmf', 'implicit']) {
  test(`every view works for ${method}`, async ({ strata }) => {
    await strata.open(`method=${method}&k=3`);
    const { evaluation } = await strata.slide(2);
    expect(evaluation.rmse === null).toBe(method === 'implicit');
    const list = strata.region('Recommendations');
    await list.locator('.advice').first().click();
    await expect(list).toContainText('The score, by rated product');
    await strata.button('Rate as a new customer').click();
    await strata.region('A new customer').getByRole('button', { name: /: 5$/ }).first().click();
    await expect(strata.region('A new customer')).toContainText('Nearest customers');
    await expect(strata.region('Taste map')).toContainText('You');
  });
}

test('NMF shows its parts as themes, and with none rebuilds the mean', async ({ strata }) => {
  await strata.open('method=nmf&k=4');
  await expect(strata.region('Themes').getByRole('listitem')).toHaveCount(4);
  await strata.slide(0);
  const rebuilt = strata.region('Reconstruction').locator('strata-heat').nth(1);
  expect(
    await rebuilt.evaluate(({ picture }) => picture.values.every((value) => value === 0)),
  ).toBe(true);
});

test('the comparison names the best methods, and switches in a click', async ({ strata, page }) => {
  await strata.open();
  await strata.button('Compare').click();
  await expect(strata.region('Methods compared')).toContainText('Best at predicting ratings: ALS.');
  await strata.expectAccessible();
  const customer = page.getByRole('combobox', { name: 'Customer' });
  const before = await customer.inputValue();
  await strata.drawn(() => strata.button('Use for ratings').click());
  await expect(customer).toHaveValue(before);
  await expect(page.getByLabel('Method', { exact: true })).toHaveValue('als');
});

test('purchases go from upload to list and quartiles', async ({ strata, page }) => {
  await strata.open('method=als');
  const pairs = readFileSync(fixture('shop.csv'), 'utf8')
    .split('\n')
    .filter((line) => /[45]$/.test(line));
  await strata.upload(
    csv('bought.csv', ['customer,product', ...pairs.map((line) => line.slice(0, -2))].join('\n')),
  );
  await expect(page.getByLabel('Method')).toHaveValue('implicit');
  await expect(strata.region('Quartiles')).toContainText('of hidden purchases fall in');
  await expect(strata.region('Recommendations').locator('.advice')).toHaveCount(10);
});

test('a faulty setting is named, and the page still opens', async ({ strata }) => {
  expect((await strata.open('k=many')).k).toBe(3);
  await expect(strata.alert).toContainText('k must be a whole number from 0 to 10000, not “many”');
});

for (const [theme, width] of [
  ['light', 1366],
  ['dark', 360],
]) {
  test(`it is accessible in ${theme} colours, ${width} px wide`, async ({ strata, page }) => {
    await page.setViewportSize({ width, height: 740 });
    await strata.open(`theme=${theme}`);
    await strata.button('Settings').click();
    await strata.expectAccessible();
    await page.keyboard.press('Escape');
    await strata.button('Rate as a new customer').click();
    await strata.region('Recommendations').locator('.advice').first().click();
    await strata.button('Table: Quartiles').click();
    await strata.expectAccessible();
    await strata.region('Taste map').scrollIntoViewIfNeeded();
    await expect(strata.slider).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}

test('a gain within the noise is not announced as a best k', async ({ strata, page }) => {
  await strata.open();
  const unrelated = Array.from(
    { length: 900 },
    (_, line) =>
      `u${line % 90},p${(line * 7 + Math.floor(line / 90)) % 61},${1 + (Math.floor(1e4 * Math.abs(Math.sin(line * line))) % 5)}`,
  );
  await strata.upload(csv('noise.csv', ['customer,product,rating', ...unrelated].join('\n')));
  await expect(page.getByText(/No layer (clearly )?helps/)).toBeVisible();
});

test('the focus stays in the page when its control goes away', async ({ strata, page }) => {
  await strata.open();
  await strata.button('Rate as a new customer').press('Enter');
  await expect(strata.button('Best scores')).toBeFocused();
  await strata.button('Gamepad: 5').click();
  await expect(page.getByText('we start from everyone’s mean')).toBeVisible();
});
