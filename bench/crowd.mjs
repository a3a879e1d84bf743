import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from './files.mjs';
import { generateRatings } from './generate.mjs';
import { JUMPS, moveFigures, PageDriver } from './page-driver.mjs';

const CROWD = { count: 6e6, customers: 2e6, products: 10_000, textIds: true };
const SOMEONE = `user-${(1_234_567).toString(36)}`;

export default async function crowd({ report, options: { seed } }) {
  const path = join(scratch, 'crowd.csv');
  writeFileSync(path, generateRatings({ ...CROWD, seed }));
  await PageDriver.with(async (driver) => {
    await driver.visit();
    const times = await driver.timeEach({
      'Drop → first results': () => driver.upload(path),
      'Search for a customer': () => driver.search('Find…', SOMEONE),
      'Choose them': () => driver.set('customer', SOMEONE),
      'Zoom the map': () => driver.zoomMap(),
      'Zoom the heat map': () => driver.press('Zoom in: Reconstruction'),
    });
    const slider = moveFigures(await driver.slide(JUMPS), 0.05);
    const later = await driver.timeEach({ 'A newcomer’s rating': () => driver.rateAsNewcomer() });
    report.table(
      '2 million customers with 6 million ratings, in Chromium',
      Object.entries({ ...times, ...later, ...slider }).map(([Act, Time]) => ({ Act, Time })),
    );
  });
}
