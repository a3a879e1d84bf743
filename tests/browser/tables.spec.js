import { readFileSync } from 'node:fs';
import { csv, expect, fixture, test } from './strata.js';

const reference = (name) => JSON.parse(readFileSync(fixture(`reference/${name}.json`), 'utf8'));
const expected = reference('tables');
const measures = fixture('tables/measures.csv');
const others = fixture('tables/others.csv');
const percent = (values, k) => {
  const sum = (parts) => parts.reduce((all, part) => all + part, 0);
  return `${Number(((100 * sum(values.slice(0, k))) / sum(values)).toFixed(1))}%`;
};

for (const mode of ['table', 'counts', 'two-tables']) {
  test(`${mode} opens on an example that fits a laptop and passes axe`, async ({
    strata,
    page,
  }) => {
    await page.setViewportSize({ width: 1366, height: 768 });
    await strata.open(`mode=${mode}`);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(768);
    await strata.button('Columns').click();
    await strata.expectAccessible();
  });
}

test('a table goes from upload to slider, with FactoMineR’s numbers', async ({ strata, page }) => {
  await strata.open('mode=table');
  await strata.upload(measures);
  await strata.slide(1);
  await expect(strata.region('Spectrum')).toContainText(percent(expected.scaled.eigenvalues, 1));
  await expect(strata.region('Map of rows')).toContainText('green');
  const x1 = strata.region('Contributions').getByRole('row', { name: 'x1' });
  await expect(x1).toContainText(expected.scaled.columns.contributions[0][0].toFixed(1));
  await strata.drawn(() => x1.getByRole('button').click());
  await expect(strata.region('Correlation circle')).toContainText('of x1 (cos²)');

  await strata.slide(2);
  await strata.button('Table: Reconstruction').click();
  const cell = strata.region('Reconstruction').getByRole('cell').first();
  expect(Number(await cell.innerText())).toBeCloseTo(expected.scaled.rebuilt[0][0], 2);
  await strata.expectAccessible();

  const choose = async (label, value) =>
    (await strata.drawn(() => page.getByRole('combobox', { name: label }).selectOption(value)))
      .summary;
  const turned = await choose('Compare', 'columns');
  expect(turned.eigenvalues[0]).toBeCloseTo(expected.transposed.eigenvalues[0], 6);
  await choose('Compare', 'rows');
  const centred = await choose('Columns are', 'centred');
  expect(centred.eigenvalues[0]).toBeCloseTo(expected.centred.eigenvalues[0], 4);
  await strata.button('Columns').click();
  expect(
    (await strata.drawn(() => page.getByRole('checkbox', { name: 'x2' }).uncheck())).summary
      .columns,
  ).toBe(4);
  expect(page.url(), 'the user’s column names stay out of the link').not.toContain('x1');
});

test('a link holds the analysis, and filled cells are marked', async ({ strata }) => {
  const { summary } = await strata.open('example=climate&columns=Jan,Apr,Jul&prepare=centred&k=1');
  expect(summary).toMatchObject({ rows: 8, columns: 3, notes: [{ code: 'filled-cells' }] });
  await strata.button('Table: Reconstruction').click();
  await expect(strata.region('Reconstruction').getByRole('cell', { name: '*' })).toHaveCount(2);
});

test.describe('a link to a table whose first column counts its rows', () => {
  const rows = Array.from({ length: 12 }, (_, row) => [2001 + row, row % 3, row ** 2, row % 5]);
  const body = ['harvest,rain,sun,wind', ...rows].join('\n');
  test.beforeEach(({ page }) => page.route('**/harvests.csv', (route) => route.fulfill({ body })));

  test('takes that column when a setting names it later', async ({ strata, page }) => {
    await strata.open('mode=table&src=harvests.csv');
    const name = (element) => element.setAttribute('columns', 'harvest,sun,wind');
    await strata.drawn(() => page.locator('strata-svd').evaluate(name));
    await page.getByText('Columns', { exact: true }).first().click();
    await strata.drawn(() => page.getByRole('checkbox', { name: 'rain' }).check());
    await expect(page).toHaveURL(/columns=harvest/);
    expect((await strata.visit(page.url())).summary.columns).toBe(4);
  });

  for (const [columns, names] of [
    ['', ['rain', 'sun', 'wind']],
    ['harvest,sun', ['harvest', 'sun']],
    ['%231,%232', ['harvest', 'rain']],
    ['%233,%234', ['sun', 'wind']],
  ]) {
    test(`columns=${columns}`, async ({ strata }) => {
      const { summary } = await strata.open(`mode=table&src=harvests.csv&columns=${columns}&v=1`);
      expect(summary.columns).toBe(names.length);
      for (const name of names) await expect(strata.region('Contributions')).toContainText(name);
    });
  }
});

test('a survey’s columns are told apart without their question', async ({ strata }) => {
  const head = ['price', 'service', 'choice'].map(
    (topic) => `How satisfied are you with our ${topic}`,
  );
  await strata.open('mode=table');
  await strata.upload(csv('survey.csv', `who,${head}\nAnn,1,2,5\nBob,4,4,1\nCy,2,5,2\nDi,5,1,3`));
  for (const name of ['Reconstruction', 'Correlation circle', 'Contributions'])
    await expect(strata.region(name)).toContainText('…price');
});

test('counts go from upload to slider and export', async ({ strata, page }) => {
  await strata.open('mode=counts');
  await strata.upload(fixture('tables/counts.csv'));
  await strata.slide(1);
  await expect(strata.region('Spectrum')).toContainText(percent(expected.ca.eigenvalues, 1));
  await expect(strata.region('Spectrum')).toContainText(expected.ca.chiSquared.toFixed(0));

  await page.getByLabel('Open a file').setInputFiles(csv('bad.csv', 'id,a,b\nx,1,-2\ny,3,4'));
  await expect(strata.alert).toContainText('Row “x”, column “b” holds −2');
  await expect(strata.button('Open in Table')).toBeVisible();

  await strata.button('Share or export').click();
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Contributions: rows' }).click(),
  ]);
  const [label, value] = readFileSync(await saved.path(), 'utf8')
    .split('\r\n')[1]
    .split(',');
  expect(label).toBe('r1');
  expect(Number(value)).toBeCloseTo(expected.ca.rows.contributions[0][0], 6);
});

test('two tables open together, or one after the other', async ({ strata, page }) => {
  const { singularValues, correlations } = reference('two-tables').centred;
  await strata.open('mode=two-tables');
  const { summary } = await strata.upload([measures, others]);
  expect(summary.singularValues[0]).toBeCloseTo(singularValues[0], 6);
  await expect(page.getByText('the first table lacks: “stranger”')).toBeVisible();
  await strata.slide(2);
  await expect(strata.region('Scores')).toContainText(correlations[1].toFixed(2));

  expect((await strata.upload(measures)).summary).toMatchObject({ rows: 2, columns: 3 });
  const second = page.getByLabel('Second table', { exact: true });
  expect((await strata.drawn(() => second.setInputFiles(others))).summary).toEqual(summary);
});

test('the second table is named when it is at fault, and is read in its own way', async ({
  strata,
  page,
}) => {
  await strata.open('mode=two-tables');
  const first = csv('first.csv', 'id,a,b\nx,1,2\ny,3,5\nz,4,1\nw,9,2');
  await page.getByLabel('Open a file').setInputFiles([first, csv('empty.csv', '')]);
  await expect(strata.alert).toContainText('Could not open empty.csv');
  await strata.upload([first, csv('second.csv', 'id;c;d;e\nx;1;2;7\ny;2;2;1\nz;5;3;0\nw;1;8;2')]);
  const leaveOut = async (file, column) => {
    await strata.button(`Change: ${file}`).click();
    await page.getByLabel(`Use of column ${column}`, { exact: true }).selectOption('unused');
    return (await strata.drawn(() => strata.button('Open').click())).summary;
  };
  expect(await leaveOut('second.csv', 'e')).toMatchObject({ rows: 2, columns: 2 });
  expect(await leaveOut('first.csv', 'a')).toMatchObject({ rows: 1, columns: 2 });
});

test('a file that belongs in another mode is offered there', async ({ strata, page }) => {
  const pick = (files) => page.getByLabel('Open a file').setInputFiles(files);
  const follow = async (files, mode) => {
    await pick(files);
    await strata.drawn(() => strata.button(`Open in ${mode}`).click());
    await expect(page.locator('[aria-current=page]')).toHaveText(mode);
  };
  const prose = [
    'The cat sat on the warm mat',
    'A dog ran after the red cat',
    'The warm dog sat by the door',
  ];
  await strata.open();
  await follow(measures, 'Table');
  await follow(fixture('shop.csv'), 'Recommend');
  await follow(csv('votes.csv', 'town,yes,no\nAlby,120,340\nBray,560,78\nCove,91,230'), 'Counts');
  await strata.drawn(() => strata.button('Recommend').click());
  // As ratings its zero is ambiguous, and that question must not cover the offer.
  await follow(csv('prizes.csv', 'land,a,b,c\nx,24,1,80\ny,0,30,2\nz,8,3,110\nw,51,7,9'), 'Table');
  await follow([measures, others], 'Two tables');
  await follow(csv('notes.txt', prose.join('\n')), 'Text');
  await follow(
    { name: 'shot.png', mimeType: 'image/png', buffer: await page.screenshot() },
    'Image',
  );
  await follow(measures, 'Table');
});
