import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from './files.mjs';
import { randomNumbers } from './generate.mjs';
import { counts, documents, measurements } from './generate-modes.mjs';
import { JUMPS, moveFigures, PageDriver } from './page-driver.mjs';
import { duration } from './report.mjs';

/** Each one's mode and files. */
const INPUTS = {
  'A table of 100,000 × 100': [
    'table',
    (random) => ({ 'table.csv': measurements(random, 100_000, 100) }),
  ],
  'A table of 60 × 20,000': [
    'table',
    (random) => ({ 'table.csv': measurements(random, 60, 20_000) }),
  ],
  'Counts, 5,000 × 500': ['counts', (random) => ({ 'counts.csv': counts(random, 5000, 500) })],
  'Two tables of 20,000 × 100': [
    'two-tables',
    (random) => ({
      'first.csv': measurements(random, 20_000, 100),
      'second.csv': measurements(random, 20_000, 100),
    }),
  ],
  '20,000 documents': ['text', (random) => ({ 'texts.txt': documents(random, 20_000).join('\n') })],
};

export default async function pageModes({ report, options: { seed } }) {
  await PageDriver.with(async (driver) => {
    const rows = [];
    for (const [name, [mode, generate]] of Object.entries(INPUTS)) {
      const paths = Object.entries(generate(randomNumbers(seed))).map(([file, text]) => {
        writeFileSync(join(scratch, file), text);
        return join(scratch, file);
      });
      await driver.visit(`mode=${mode}`);
      const drop = await driver.upload(paths);
      if (mode === 'text') await driver.set('query', 'bab bac');
      rows.push({
        Input: name,
        'Drop → first results': duration(drop.seconds),
        ...moveFigures(await driver.slide(JUMPS)),
        'Zoom the map': duration((await driver.zoomMap()).seconds),
      });
    }
    report.table('The other modes, in Chromium', rows);
  });
}
