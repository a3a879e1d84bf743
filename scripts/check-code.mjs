// Runs the scripts of "Show the code" with real Python and R, and compares what they print with the page.
// It needs a built site, and PYTHON (numpy, pandas, scipy) and RSCRIPT (RSpectra), so CI does not run it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import Papa from 'papaparse';
import { launchOptions } from './browser.mjs';
import { root } from './run.mjs';
import { serve } from './serve.mjs';

const PROGRAMS = { Python: process.env.PYTHON ?? 'python3', R: process.env.RSCRIPT ?? 'Rscript' };

const shop = readFileSync(join(root, 'tests/fixtures/shop.csv'), 'utf8');
const rows = shop
  .trim()
  .split(/\r?\n/)
  .slice(1, 3001)
  .map((line) => line.split(','));
const lines = (make) => rows.map(make).join('\n');
const grid = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const cell = (row, column) =>
  (row * 7 + column * 3) % 4
    ? 1 + (Math.floor(Math.abs(Math.sin(row * 13 + column * column)) * 1e4) % 5)
    : '';
const wide = (corner) =>
  [
    corner + grid(12, (column) => `film ${column}`),
    ...grid(80, (row) => `r${row},${grid(12, (column) => cell(row, column))}`),
  ].join('\n');

/** A line of a file of 4,001 × 2,609 cells, in which four layers stand out. */
function tasteful(at) {
  const [who, what] = [at % 4001, Math.floor(Math.abs(Math.sin(at)) * 1e8) % 2609];
  const terms = grid(4, (layer) => Math.sin(who * (layer + 1)) * Math.cos(what * (layer + 1.5)));
  return [who, what, terms.reduce((sum, term) => sum + term, 5).toFixed(1)];
}

const CASES = [
  ['shop.csv', shop, 'split=python'],
  ['shop.csv', shop, 'split=r'],
  [
    'semicolon.csv',
    Buffer.from(
      `Client;Produit;Note\n${lines(([who, what, rating]) => `é${who};${what};${rating - 1},5`)}`,
      'latin1',
    ),
    'split=r&seed=7',
  ],
  [
    'marked.csv',
    `\ufeff${lines((row) => row.join('\t'))}`,
    'centre=none&holdout=0.25&seed=4000000000',
  ],
  [
    'repeats.csv',
    `Title\n\nuser,item,rating\n${lines(String)}\n${lines(([who, what], at) => [who, what, at % 9 ? 'NA' : 1])}`,
    'sort=rating',
  ],
  ['wide.csv', wide('customer,'), 'split=r'],
  ['transposed.csv', wide('product,'), 'split=python'],
  ['short-header.csv', wide(''), 'holdout=0'],
  [
    'purchases.csv',
    `customer,product\n${lines(([who, what]) => [who, what])}\n${rows[0].slice(0, 2)}`,
    'method=svd',
  ],
  [
    'a "b" \\ $x.csv',
    `"user\n"");quit(1)#","item'\\",rating\n${lines(([who, what, rating]) => `"=${who}"");\\中",${what},${rating}`)}`,
    '',
  ],
  [
    'untidy.csv',
    `user,item,rating\n${lines(([who, ...rest]) => [`=${who}`, ...rest])}\nend of file`,
    '',
  ],
  ['large.csv', `user,item,rating\n${grid(160_000, tasteful).join('\n')}`, ''],
];

async function save(page, name, folder) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name, exact: true }).click(),
  ]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** Each line that a script should print: its first word, and its numbers. */
async function expected(page, folder) {
  const { evaluation, summary } = await page.evaluate(() => window.drawn);
  const { hidden, rmse, mae, likedShare, quartiles } = evaluation;
  const path = await save(page, 'Singular values and errors at each k', folder);
  const weights = Papa.parse(readFileSync(path, 'utf8'))
    .data.slice(2, 12)
    .map((row) => Number(row[1]));
  const scores = await page.evaluate(() =>
    document
      .querySelector('strata-svd')
      .page.opened.workspace.view.person.list.map(({ score }) => score),
  );
  const judged = [
    ['hidden', hidden],
    ['RMSE', rmse],
    ['MAE', mae],
    ['liked', likedShare],
  ];
  return [
    ['singular', ...weights],
    ...(hidden > 0 && !summary.purchases ? judged : []),
    ...quartiles.map((part, at) => [
      'quarter',
      at + 1,
      part.count,
      part.meanRating,
      part.likedShare,
    ]),
    ...scores.slice(0, 5).map((score) => ['recommended', score]),
  ];
}

const { server, address } = await serve(join(root, 'dist'));
const browser = await chromium.launch(launchOptions());
const asked = process.argv.slice(2);
for (const [name, content, settings] of CASES) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  const folder = mkdtempSync(join(tmpdir(), 'strata-'));
  const page = await browser.newPage({ locale: 'en-GB' });
  try {
    writeFileSync(join(folder, name), content);
    await page.addInitScript(() =>
      addEventListener('strata-change', ({ detail }) => Object.assign(window, { drawn: detail })),
    );
    await page.goto(`${address}#example=six-products&${settings}`);
    await page.getByRole('slider').waitFor();
    await page.getByLabel('Open a file').setInputFiles(join(folder, name));
    await page.locator('.data', { hasText: name }).waitFor();
    await page.getByRole('slider').fill('4');
    await page.waitForFunction(() => window.drawn.k === 4);
    await page.getByRole('button', { name: 'Share or export' }).click();
    await page.getByRole('button', { name: 'Show the code' }).click();
    if (name === 'untidy.csv') await save(page, 'Download untidy-tidy.csv', folder);
    const wanted = await expected(page, folder);
    const tolerance = name === 'large.csv' ? 1e-3 : 1e-6;
    for (const [language, program] of Object.entries(PROGRAMS)) {
      const script = await save(page, `Download: ${language}`, folder);
      const printed = execFileSync(program, [script], { cwd: folder, encoding: 'utf8' })
        .trim()
        .split('\n');
      assert.equal(printed.length, wanted.length, `${language} printed ${printed.join('\n')}`);
      for (const [at, [word, ...numbers]] of wanted.entries()) {
        const found = printed[at].split(' ').map(Number).filter(Number.isFinite);
        const same = numbers.every((number, place) => Math.abs(number - found[place]) <= tolerance);
        assert(
          same && printed[at].startsWith(word),
          `${language} printed ${printed[at]}, not ${numbers}`,
        );
      }
    }
    console.log(`same numbers: ${name} ${settings}`);
  } catch (error) {
    console.error(`FAILED: ${name} ${settings}\n${error.message}`);
    process.exitCode = 1;
  }
  await page.close();
  rmSync(folder, { recursive: true });
}
await browser.close();
server.close();
