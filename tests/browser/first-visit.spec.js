import { gzipSync } from 'node:zlib';
import { expect, test } from './strata.js';

for (const lang of ['en', 'fr', 'zh']) {
  test(`a first visit in ${lang} downloads at most 400 kB gzipped`, async ({ strata, page }) => {
    const bodies = [];
    page.on(
      'response',
      (response) => response.url().startsWith('http') && bodies.push(response.body()),
    );
    await strata.open(`lang=${lang}`);
    await expect(page.locator('.strata')).toHaveAttribute('lang', new RegExp(`^${lang}`));
    await page.waitForLoadState('networkidle');
    const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
    expect(sizes.length).toBeGreaterThan(1);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(400_000);
  });
}
