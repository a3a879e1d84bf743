import { gzipSync } from 'node:zlib';
import { expect, test } from './strata.js';

for (const lang of ['en', 'fr', 'zh']) {
  test(`a first visit in ${lang} downloads at most 400 kB gzipped`, async ({
    strata,
    page,
    site,
  }) => {
    const urls = new Set();
    page.on('request', (request) => request.url().startsWith(site) && urls.add(request.url()));
    await strata.open(`lang=${lang}`);
    await expect(page.locator('.strata')).toHaveAttribute('lang', new RegExp(`^${lang}`));
    const sizeOf = async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length;
    const sizes = await Promise.all([...urls].map(sizeOf));
    expect(sizes.length).toBeGreaterThan(1);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(400_000);
  });
}
