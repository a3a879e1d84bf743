import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import {
  dist,
  drawnIn,
  expect,
  fixture,
  openDialog,
  reopenExported,
  save,
  test,
} from './sharing.js';

const SCRIPT = '<!doctype html><script src="/course/strata/strata.js" defer></script>';
const shop = readFileSync(fixture('shop.csv'), 'utf8');
const docs = readFileSync(new URL('../../docs/teaching.md', import.meta.url), 'utf8');

test('the site works in a sub-folder, under the documented policy', async ({ page, host }) => {
  const policy = docs.match(/^Content-Security-Policy: (.*)$/m)[1];
  expect(policy).not.toMatch(/'unsafe-(eval|inline)'/);
  await page.addInitScript(() => {
    window.blocked = [];
    addEventListener('securitypolicyviolation', (event) =>
      window.blocked.push(event.violatedDirective),
    );
  });
  await page.goto(`${await host({}, { 'content-security-policy': policy })}/course/strata/#k=2`);
  expect((await drawnIn(page)).k).toBe(2);
  await openDialog(page);
  await page.getByRole('button', { name: 'Charts' }).click();
  expect(String((await save(page, 'PNG: Taste map')).subarray(1, 4))).toBe('PNG');
  expect(String(await save(page, 'Offline page'))).toContain('<strata-svd standalone>');
  expect(await page.evaluate(() => window.blocked)).toEqual([]);
});

test('a script from another origin opens the host’s CSV, and exports it', async ({
  strata,
  page,
  host,
}) => {
  const site = `${await host()}/course/strata`;
  const course = await host({
    '/': `<!doctype html><style>*{color:red}</style><script src="${site}/strata.js"></script>
      <strata-svd src="shop.csv" k="10" views="quartiles" hide="method"></strata-svd>`,
    '/shop.csv': shop,
  });
  await page.goto(course);
  expect((await drawnIn(page)).evaluation.rmse).toBeCloseTo(0.790307, 6);
  await expect(page.getByRole('region', { name: 'Taste map' })).toHaveCount(0);
  await expect(page.getByRole('heading', { name: 'Quartiles' })).not.toHaveCSS(
    'color',
    'rgb(255, 0, 0)',
  );
  expect(page.url()).toBe(`${course}/`);

  await openDialog(page);
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  expect(link).toContain(`${site}/index.html#src=${encodeURIComponent(`${course}/shop.csv`)}&k=10`);
  expect((await reopenExported(strata)).drawn.evaluation.rmse).toBeCloseTo(0.790307, 6);
});

test('two elements share nothing, start when seen, and free their workers', async ({
  page,
  host,
}) => {
  const otherCopy = readFileSync(`${dist}strata.js`, 'utf8').replaceAll(
    'Open a file',
    'Another copy',
  );
  const pages = {
    '/': `${SCRIPT}<script src="/other/strata.js" defer></script><strata-svd id="a" k="2"></strata-svd>
      <div style="height:3000px"></div><strata-svd id="b" example="six-products" style="width:400px"></strata-svd>`,
    '/other/strata.js': otherCopy,
  };
  await page.goto(await host(pages));
  const [first, second] = ['#a', '#b'].map((id) => page.locator(id));
  await expect(first.getByRole('slider')).toHaveValue('2');
  await expect(second.getByRole('slider')).toHaveCount(0);
  await second.scrollIntoViewIfNeeded();
  await second.getByRole('slider').fill('4');
  await expect(first.getByRole('slider')).toHaveValue('2');
  expect(await second.evaluate((element) => element.scrollWidth)).toBe(400);
  await expect.poll(() => page.workers().length).toBe(2);
  await second.evaluate((element) => element.remove());
  await expect.poll(() => page.workers().length).toBe(1);
  await openDialog(page);
  expect(String(await save(page, 'Offline page'))).not.toContain('Another copy');
});

test('a frame reports a height that settles, and that can shrink', async ({ page, host }) => {
  const frame = `<!doctype html><iframe src="${await host()}/course/strata/" width="100%" height="2000"></iframe>
    <script>heights = []; onmessage = ({ data }) => {
      if (data.subject !== 'lti.frameResize') return;
      heights.push(data.height);
      document.querySelector('iframe').height = data.height + 20;
    }</script>`;
  await page.goto(await host({ '/': frame }));
  const inside = page.frames()[1];
  await drawnIn(inside);
  const height = () => page.evaluate(() => window.heights.at(-1));
  await expect.poll(height).toBeGreaterThan(500);
  await inside.evaluate(() => {
    location.hash = 'views=none';
  });
  await expect.poll(height).toBeLessThan(400);
  expect(await page.evaluate(() => window.heights.length)).toBeLessThan(8);
});

test('the offline page works in a sandboxed frame', async ({ page, host }) => {
  const frame =
    '<iframe sandbox="allow-scripts" src="/course/strata/strata-offline.html#lang=fr" width="1200" height="700"></iframe>';
  await page.goto(await host({ '/': frame }));
  const inside = page.frameLocator('iframe');
  await inside.getByRole('slider', { name: 'Couches' }).fill('5');
  await expect(inside.locator('.readout .k b')).toHaveText('5');
});

for (const name of ['index.html', 'strata-offline.html']) {
  test(`${name} works from disk, offline, and says that its link is local`, async ({
    strata,
    page,
    context,
  }) => {
    await context.setOffline(true);
    await strata.visit(pathToFileURL(dist + name).href);
    await page.getByLabel('Open a file').setInputFiles(fixture('shop.csv'));
    await expect(page.getByRole('region', { name: 'Quartiles' })).toContainText('RMSE 0.771');
    await expect(page.getByText('shop.csv')).toBeVisible();
    await openDialog(page);
    await expect(page.getByRole('dialog')).toContainText('a link will not work for others');
    await expect(page.getByRole('dialog')).toContainText('A link cannot include your file');
    expect(String(await save(page, 'Offline page'))).toContain('"version":1');
  });
}
