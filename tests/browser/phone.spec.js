import { csv, expect, test } from './strata.js';

test.use({ viewport: { width: 360, height: 640 } });

const overflows = (locator) =>
  locator.evaluateAll((all) => all.some((one) => one.scrollWidth > one.clientWidth));

test('the slider starts high, and reasons and the comparison fit, even in French', async ({
  strata,
  page,
}) => {
  await strata.open('lang=fr&theme=dark');
  await expect(page.locator('.strata')).toHaveAttribute('lang', 'fr');
  expect((await page.locator('.slider').boundingBox()).y).toBeLessThan(260);
  await expect(page.locator('.advice small').first()).toContainText('n’a pas aimé');
  expect(await overflows(page.locator('.advice small'))).toBe(false);
  await strata.button('Comparer').click();
  await expect(page.locator('.standings tbody tr').nth(3)).toBeAttached();
  expect(await overflows(page.locator('.standings .numbers'))).toBe(false);
  expect(await page.locator('.work').innerText()).not.toMatch(/ [:;?!»]|« /);
});

test('a question below the fold has a heading in sight that leads to it', async ({
  strata,
  page,
}) => {
  await strata.open('lang=fr&lesson=layers');
  const task = page.getByText('pour jouer la première couche');
  await expect(task).not.toBeInViewport();
  await expect(page.locator('.story h4')).toBeInViewport({ ratio: 0.9 });
  await page.locator('.story h4').click();
  await expect(task).toBeInViewport();
  expect(await page.locator('.story').innerText()).not.toMatch(/ [:;?!»]|« /);
});

test('names that start alike show their ends', async ({ strata, page }) => {
  const name = (product) => `Organic single-estate Darjeeling tea in a gift tin no. ${product}00`;
  const lines = Array.from(
    { length: 60 },
    (_, at) => `u${at % 20},${name(at % 7)},${1 + ((at * at) % 5)}`,
  );
  await strata.open();
  await strata.upload(csv('teas.csv', ['customer,product,rating', ...lines].join('\n')));
  const names = page.locator('.advice .clip');
  expect(await names.first().innerText()).toMatch(/^Organic .* gift tin no\. \d00$/);
  expect(await overflows(names.locator('span'))).toBe(true);
  expect(await overflows(names)).toBe(false);
});
