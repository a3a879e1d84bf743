// Drives the built site in Chromium. Times are taken inside the page, so that they hold none of the driver's.
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/browser.mjs';
import { root } from '../scripts/run.mjs';
import { serve } from '../scripts/serve.mjs';

/** Runs in the page: times from the user's last act to the next `strata-change`. */
function instrument() {
  let start = 0;
  for (const type of ['input', 'click']) {
    addEventListener(
      type,
      () => {
        start = performance.now();
      },
      { capture: true },
    );
  }
  window.nextDrawn = (act) =>
    new Promise((resolve, reject) => {
      const drawn = ({ detail }) => {
        const untilEvent = (performance.now() - start) / 1000;
        // The browser's own style and layout work counts too.
        document.body.getBoundingClientRect();
        resolve({ seconds: (performance.now() - start) / 1000, untilEvent, k: detail.k });
      };
      addEventListener('strata-change', drawn, { once: true });
      addEventListener('strata-error', ({ detail }) => reject(detail), { once: true });
      if (!act) return;
      start = performance.now();
      act();
    });
  window.pending = window.nextDrawn();
}

export class PageDriver {
  static async with(use) {
    const { server, address } = await serve(join(root, 'dist'));
    const browser = await chromium.launch(launchOptions());
    try {
      return await use(new PageDriver(browser, address));
    } finally {
      await browser.close();
      server.close();
    }
  }

  constructor(browser, address) {
    this.browser = browser;
    this.address = address;
  }

  /** A visit with an empty cache. Gives the time from navigation to the first results. */
  async visit(settings = '', onResponse = () => {}) {
    await this.page?.close();
    this.page = await this.browser.newPage({
      viewport: { width: 1366, height: 768 },
      locale: 'en',
    });
    this.page.setDefaultTimeout(0);
    this.page.on('response', onResponse);
    await this.page.addInitScript(instrument);
    await this.page.goto(`${this.address}#${settings}`, { waitUntil: 'domcontentloaded' });
    return this.page.evaluate(() => window.pending);
  }

  /** Does something through the page's controls, and gives the time until it is drawn. */
  async time(act) {
    await this.page.evaluate(() => {
      window.pending = window.nextDrawn();
    });
    await act(this.page);
    return this.page.evaluate(() => window.pending);
  }

  upload(file) {
    return this.time((page) => page.getByLabel('Open a file').setInputFiles(file));
  }

  set(name, value) {
    const change = (setting) =>
      window.nextDrawn(() => document.querySelector('strata-svd').setAttribute(...setting));
    return this.page.evaluate(change, [name, String(value)]);
  }

  /** Moves the slider to each of `ks` in turn, a frame apart, and gives each move's timing. */
  slide(ks) {
    return this.page
      .getByRole('slider', { name: 'Layers kept (k)' })
      .evaluate(async (slider, stops) => {
        const times = [];
        for (const k of stops.map((stop) => Math.min(stop, slider.max))) {
          if (k === slider.valueAsNumber) continue;
          await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
          const timing = await window.nextDrawn(() => {
            slider.value = k;
            slider.dispatchEvent(new Event('input'));
          });
          times.push(timing);
        }
        return times;
      }, ks);
  }

  /** Waits for the figures that the page works out after its first results. */
  settled() {
    return this.page.getByText('Judging the lists…').first().waitFor({ state: 'hidden' });
  }
}

export const centile = (numbers, share) =>
  numbers.toSorted((one, other) => one - other)[Math.ceil(share * numbers.length) - 1];
