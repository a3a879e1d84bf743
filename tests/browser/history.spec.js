import { expect, fixture, test } from './strata.js';

const places = (page) => page.evaluate(() => navigation.entries().length);

test('Back and Forward go between files, modes and lessons, and never between settings', async ({
  strata,
  page,
}) => {
  const data = page.locator('.data');
  const back = () => strata.drawn(() => page.goBack());
  await strata.open();
  const first = await places(page);
  for (const k of [4, 5]) await strata.slide(k);
  await expect(page).toHaveURL(/#k=5&v=1$/);
  expect(await places(page)).toBe(first);

  await strata.upload(fixture('shop.csv'));
  await strata.slide(10);
  await strata.drawn(() => strata.button('Counts').click());
  await strata.button('Lessons').click();
  await page.getByRole('button', { name: 'A table is a stack of layers' }).click();
  await expect(data).toContainText('Six products');
  expect(await places(page)).toBe(first + 3);

  await back();
  await expect(data).toContainText('commutes');
  await expect(strata.region('Lesson')).toBeHidden();
  expect((await back()).evaluation.rmse).toBeCloseTo(0.790307, 6);
  expect(await back()).toMatchObject({ k: 5, summary: { customers: 600 } });
  await expect(data).toContainText('Synthetic shop');

  await page.evaluate(() => history.go(3));
  await expect(data).toContainText('Six products');
  await strata.button('Close the lesson').click();
  await expect(data).toContainText('commutes');
  await expect(page).toHaveURL(/#mode=counts&v=1$/);
  expect(await places(page)).toBe(first + 4);
});

test('the same file in another mode is a place to come back from', async ({ strata, page }) => {
  await strata.open('mode=table');
  await strata.upload(fixture('shop.csv'));
  await strata.drawn(() => page.locator('.elsewhere .primary').first().click());
  await strata.drawn(() => page.goBack());
  await expect(page).toHaveURL(/#mode=table&v=1$/);
  await expect(page.locator('.data')).toContainText('shop.csv');
});

test('a link to a lesson opens its data alone, and the link’s own once it closes', async ({
  strata,
  page,
}) => {
  let workers = 0;
  page.on('worker', () => workers++);
  expect((await strata.open('lesson=layers&example=cuisines&k=7')).summary.customers).toBe(4);
  await expect(page.locator('.story')).toHaveAttribute('aria-busy', 'false');
  expect(workers).toBe(1);
  const closed = await strata.drawn(() => strata.button('Close the lesson').click());
  expect(closed).toMatchObject({ k: 7, summary: { products: 40 } });
  await page.goBack();
  await expect(page.locator('.data')).toContainText('Six products');
});

test('a link to a lesson that does not exist still opens the page', async ({ strata }) => {
  expect((await strata.open('lesson=nothing')).k).toBe(3);
  await expect(strata.alert).toContainText('“nothing” is unknown');
});
