// What the tests of embedding and of exports share: hosts of their own, and the dialog.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath, pathToFileURL } from 'node:url';
import sirv from 'sirv';
import { test as base, expect } from './strata.js';

export { csv, drawnIn, expect, fixture } from './strata.js';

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

/** Saves the offline page from the open dialog, and opens it from disk with no network. */
export async function reopenExported(strata) {
  const { page } = strata;
  const path = test.info().outputPath('page.html');
  const html = String(await save(page, 'Offline page', path));
  await page.context().setOffline(true);
  return { html, drawn: await strata.visit(pathToFileURL(path).href) };
}

export const test = base.extend({
  /** Starts a host with some pages, and with the site under /course/strata/. Gives its address. */
  async host({ strata }, use) {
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
      strata.hosts.push(`http://127.0.0.1:${server.address().port}`);
      return strata.hosts.at(-1);
    });
    for (const server of servers) server.close().closeAllConnections();
  },
});
