// The fixtures of every browser test: the built site on loopback, and a page that may not misbehave.
import { fileURLToPath } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { serve } from '../../scripts/serve.mjs';

export { expect };

export const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
export const csv = (name, text) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });

/** The detail of the latest `strata-change` in a page or a frame, once there is one. */
export const drawnIn = async (frame) =>
  (await frame.waitForFunction(() => window.drawn)).jsonValue();

class Strata {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    /** All that the page may ask anything of. */
    this.hosts = [site];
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
    return drawnIn(this.page);
  }

  /** Loads an address afresh, and gives the detail of its first `strata-change`. */
  async visit(address) {
    if (this.page.url() !== 'about:blank') await this.page.goto('about:blank');
    await this.page.goto(address);
    return drawnIn(this.page);
  }

  open(settings = '') {
    return this.visit(`${this.site}#${settings}`);
  }

  upload(files) {
    return this.drawn(() => this.page.getByLabel('Open a file').setInputFiles(files));
  }

  slide(k) {
    return this.drawn(() => this.slider.fill(String(k)));
  }

  async expectAccessible() {
    const { violations } = await new AxeBuilder({ page: this.page })
      .setLegacyMode()
      .options({ resultTypes: ['violations'] })
      .analyze();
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
    const strata = new Strata(page, site);
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on('request', (request) => {
      const url = request.url();
      if (/^(https?|wss?):/.test(url) && !strata.hosts.some((host) => url.startsWith(host)))
        faults.push(`left the origin: ${url}`);
    });
    await page.addInitScript(() => {
      addEventListener('strata-change', ({ detail }) => {
        window.drawn = detail;
      });
    });
    await use(strata);
    // The next test gets the same context.
    await page.context().setOffline(false);
    expect(faults).toEqual([]);
  },
});
