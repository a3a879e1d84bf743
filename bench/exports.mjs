import { statSync } from 'node:fs';
import { PageDriver } from './page-driver.mjs';
import { duration } from './report.mjs';
import { stopwatch } from './turns.mjs';

export default async function exportsSuite({ report, files }) {
  await PageDriver.with(async (driver) => {
    for (const file of files([1])) {
      await driver.visit();
      await driver.upload(file.path);
      await driver.settled();
      await driver.button('Share or export').click();
      await driver.button('Recommendations').waitFor();
      await driver.button('Charts').click();
      const dialog = driver.page.getByRole('dialog');
      const charts = ['SVG', 'PNG'].map((kind) => dialog.getByLabel(`${kind}: Taste map`));
      const rows = [];
      for (const button of [...(await dialog.locator('.offers button').all()), ...charts]) {
        const elapsed = stopwatch();
        const [download] = await Promise.all([
          driver.page.waitForEvent('download'),
          button.click(),
        ]);
        rows.push({
          File: download.suggestedFilename(),
          'Click → download': duration(elapsed()),
          Size: `${(statSync(await download.path()).size / 1e6).toFixed(2)} MB`,
        });
      }
      report.table(`Exports of ${file.name}, in Chromium`, rows);
    }
  });
}
