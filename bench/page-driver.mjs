// Drives the built site in Chromium. Times are taken inside the page, so that they hold none of the driver's.
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/browser.mjs';
import { root } from '../scripts/run.mjs';
import { serve } from '../scripts/serve.mjs';
import { against, duration } from './report.mjs';
import { median } from './turns.mjs';

/** Every k once, in jumps, so that no answer is already known. */
export const JUMPS = Array.from({ length: 50 }, (_, step) => 1 + ((step * 19) % 50));

/** A new window keeps the browser itself busy for a while, which a visitor's open one does not. */
const NEW_WINDOW_MS = 1000;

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
        // The browser's own style and layout work counts too.
        document.body.getBoundingClientRect();
        resolve({ seconds: (performance.now() - start) / 1000, k: detail.k });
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
    await this.#newWindow();
    this.page.on('response', onResponse);
    return this.#goTo(`#${settings}`);
  }

  /** The same, for a course page with this body. `files` maps names beside it to paths. */
  async visitCourse(body, files) {
    await this.#newWindow();
    const html = `<!doctype html><script src="strata.js" defer></script>${body}`;
    await this.page.route('**/course.html', (route) =>
      route.fulfill({ contentType: 'text/html', body: html }),
    );
    for (const [name, path] of Object.entries(files)) {
      await this.page.route(`**/${name}`, (route) => route.fulfill({ path }));
    }
    return this.#goTo('course.html');
  }

  async #newWindow() {
    await this.page?.close();
    this.page = await this.browser.newPage({
      viewport: { width: 1366, height: 768 },
      locale: 'en',
    });
    this.page.setDefaultTimeout(0);
    await this.page.addInitScript(instrument);
    await this.page.waitForTimeout(NEW_WINDOW_MS);
  }

  async #goTo(place) {
    await this.page.goto(new URL(place, this.address).href, { waitUntil: 'domcontentloaded' });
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

  /** Does each act in turn, once the page is at rest, and gives their times under the same names. */
  async timeEach(acts) {
    const times = {};
    for (const [name, act] of Object.entries(acts)) {
      await this.settled();
      times[name] = duration((await act()).seconds);
    }
    return times;
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true }).first();
  }

  press(name) {
    return this.time(() => this.button(name).click());
  }

  async rateAsNewcomer() {
    await this.press('Rate as a new customer');
    return this.time((page) => page.getByRole('button', { name: /: 5$/ }).first().click());
  }

  /** A map zooms with no `strata-change`, so this times the click until its chart has drawn. */
  zoomMap() {
    return this.page
      .locator('strata-scatter')
      .first()
      .evaluate(async (map) => {
        const start = performance.now();
        map.closest('section').querySelector('[aria-label^="Zoom in"]').click();
        while (!(await map.updateComplete));
        map.getBoundingClientRect();
        return { seconds: (performance.now() - start) / 1000 };
      });
  }

  /** From typing a name into a search box until it heads the matches. */
  search(label, name) {
    const box = this.page.getByRole('combobox', { name: label, exact: true });
    return box.evaluate(async (input, typed) => {
      const start = performance.now();
      input.value = typed;
      input.dispatchEvent(new Event('input'));
      const first = () => input.parentElement.querySelector('[role=option]')?.textContent;
      while (!first()?.startsWith(typed)) await new Promise((resolve) => setTimeout(resolve));
      return { seconds: (performance.now() - start) / 1000 };
    }, name);
  }

  upload(file) {
    return this.time((page) => page.getByLabel('Open a file').setInputFiles(file));
  }

  set(name, value) {
    const change = (setting) =>
      window.nextDrawn(() => document.querySelector('strata-svd').setAttribute(...setting));
    return this.page.evaluate(change, [name, String(value)]);
  }

  /** Moves to each of `ks` in turn, a frame apart, and gives each move's timing. */
  slide(ks, { byAttribute = false } = {}) {
    return this.page.getByRole('slider', { name: 'Layers kept (k)' }).evaluate(
      async (slider, [stops, setsAttribute]) => {
        const times = [];
        for (const k of stops.map((stop) => Math.min(stop, slider.max))) {
          if (k === slider.valueAsNumber) continue;
          await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
          const timing = await window.nextDrawn(() => {
            if (setsAttribute) return slider.getRootNode().host.setAttribute('k', k);
            slider.value = k;
            slider.dispatchEvent(new Event('input'));
          });
          times.push(timing);
        }
        return times;
      },
      [ks, byAttribute],
    );
  }

  /** Waits for the figures that the page works out after its first results. */
  settled() {
    return this.page.getByText('Judging the lists…').first().waitFor({ state: 'hidden' });
  }
}

/** The table cells for the timings that `slide` gives. */
export function moveFigures(moves, target) {
  const times = moves.map(({ seconds }) => seconds).sort((one, other) => one - other);
  return {
    'Slider, median': duration(median(times)),
    '95th centile': against(times[Math.ceil(0.95 * times.length) - 1], target),
  };
}
