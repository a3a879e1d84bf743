import { JUMPS, moveFigures, PageDriver } from './page-driver.mjs';
import { duration } from './report.mjs';
import { byTurns } from './turns.mjs';

export default async function element({ report, files, options: { rounds } }) {
  await PageDriver.with(async (driver) => {
    const rows = [];
    for (const file of files([0.1, 1])) {
      const visit = () =>
        driver.visitCourse('<strata-svd src="ratings.csv"></strata-svd>', {
          'ratings.csv': file.path,
        });
      const times = await byTurns({ visit }, rounds);
      await driver.settled();
      rows.push({
        Ratings: file.name,
        'First visit → results': duration(times.visit.seconds),
        ...moveFigures(await driver.slide(JUMPS, { byAttribute: true }), 0.016),
        ...(await driver.timeEach({ 'Another seed': () => driver.set('seed', 7) })),
      });
    }
    report.table('An element with `src`, moved by its `k` attribute, in Chromium', rows);
  });
}
