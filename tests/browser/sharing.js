// What the tests of embedding and of exports share: hosts of their own, and the dialog.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { test as base, expect } from './strata.js';

export { csv, expect, fixture } from './strata.js';

export const dist = fileURLToPath(new URL('../../dist/', import.meta.url));

export const HOSTILE = [
  '=1+1',
  '@SUM(A1)',
  '-2+3',
  'a;=1+1',
  '</script><script>window.ran=1</script>',
  '<!--<script>',
  '<img src=x onerror=window.ran=1>',
  '__proto__',
  'say "hi", \\',
  'two\nlines',
  'bell\u0007 & 中文',
];

export const quote = (text) => `"${text.replaceAll('"', '""')}"`;

export const hostileRatings = ['customer,product,rating']
  .concat(
    HOSTILE.flatMap((customer, row) =>
      HOSTILE.map(
        (product, column) =>
          `${quote(customer)},${quote(product)},${1 + ((row * row + 3 * column + row * column) % 5)}`,
      ).filter((_, column) => (row + column) % 4 > 0),
    ),
  )
  .join('\n');

export async function openDialog(page) {
  await page.getByRole('button', { name: 'Share or export' }).click();
  await expect(page.getByRole('button', { name: 'Offline page' })).toBeEnabled();
}

/** Presses a button of the open dialog, and gives the file that it saves. */
export async function save(page, name, path) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('dialog').getByRole('button', { name, exact: true }).click(),
  ]);
  if (path) await download.saveAs(path);
  return readFileSync(await download.path());
}

/** The detail of the latest `strata-change` in a page or a frame, once there is one. */
export const drawnIn = async (frame) =>
  (await frame.waitForFunction(() => window.drawn)).jsonValue();

export const test = base.extend({
  /** A page that may reach other hosts on loopback. */
  async visitor({ context }, use) {
    const page = await context.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.stack));
    await page.addInitScript(() => {
      addEventListener('strata-change', ({ detail }) => {
        window.drawn = detail;
      });
    });
    await use(page);
    expect(faults).toEqual([]);
  },

  /** Starts a host with some pages, and with the site under /course/strata/. Gives its address. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from this pattern
  async host({}, use) {
    const servers = [];
    const site = sirv(dist, { dev: true });
    await use(async (pages = {}, headers = {}) => {
      const server = createServer((request, response) => {
        for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
        const page = pages[request.url];
        if (page) return response.writeHead(200, { 'content-type': 'text/html' }).end(page);
        if (!request.url.startsWith('/course/strata/')) return response.writeHead(404).end();
        request.url = request.url.slice('/course/strata'.length);
        site(request, response);
      });
      servers.push(server);
      await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
      return `http://127.0.0.1:${server.address().port}`;
    });
    for (const server of servers) server.close().closeAllConnections();
  },
});
