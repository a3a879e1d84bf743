// The fixtures of every browser test: the built site on loopback, and a page that may not misbehave.
import { fileURLToPath } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { serve } from '../../scripts/serve.mjs';

export { expect };

export const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
export const csv = (name, text) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });

class Strata {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.slider = page.getByRole('slider').first();
    this.alert = page.getByRole('alert');
  }

  region(name) {
    return this.page.getByRole('region', { name, exact: true });
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Does something, and gives the detail of the `strata-change` that follows. */
  async drawn(action) {
    await this.page.evaluate(() => {
      window.drawn = undefined;
    });
    await action();
    return (await this.page.waitForFunction(() => window.drawn)).jsonValue();
  }

  async open(settings = '') {
    await this.page.goto('about:blank');
    return this.drawn(() => this.page.goto(`${this.site}#${settings}`));
  }

  upload(files) {
    return this.drawn(() => this.page.getByLabel('Open a file').setInputFiles(files));
  }

  slide(k) {
    return this.drawn(() => this.slider.fill(String(k)));
  }

  async expectAccessible() {
    const { violations } = await new AxeBuilder({ page: this.page }).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  }
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from this pattern
    async ({}, use) => {
      const { server, address } = await serve(
        fileURLToPath(new URL('../../dist', import.meta.url)),
      );
      await use(address);
      server.close();
    },
    { scope: 'worker' },
  ],

  async strata({ page, site }, use) {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on('request', (request) => {
      const url = request.url();
      if (/^(https?|wss?):/.test(url) && !url.startsWith(site))
        faults.push(`left the origin: ${url}`);
    });
    await page.addInitScript(() => {
      addEventListener('strata-change', ({ detail }) => {
        window.drawn = detail;
      });
    });
    await use(new Strata(page, site));
    expect(faults).toEqual([]);
  },
});
