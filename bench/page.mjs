import { gzipSync } from 'node:zlib';
import { mainJob } from './job.mjs';
import { JUMPS, moveFigures, PageDriver } from './page-driver.mjs';
import { against, duration } from './report.mjs';
import { byTurns, stopwatch } from './turns.mjs';

const SLIDER_TARGETS = { 1: 0.016, 10: 0.05 };
const METHODS = ['als', 'iterative', 'implicit', 'nmf'];

async function firstVisit(driver, report, rounds) {
  const bodies = [];
  await driver.visit(
    '',
    (response) => response.url().startsWith('http') && bodies.push(response.body()),
  );
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  const { visit } = await byTurns({ visit: () => driver.visit() }, rounds);
  report.table('A first visit, on loopback', [
    {
      Gzipped: `${Math.round(bytes / 1000)} kB`,
      'Live results after': against(visit.seconds, 0.5),
    },
  ]);
}

async function sliderRow(driver, file, method, fitSeconds) {
  // NMF fits each k on its first visit.
  const ks = method === 'nmf' ? [1, 2, 3, 4, 5, 6] : JUMPS;
  if (method === 'nmf') {
    for (const k of ks) await driver.slide([k]).then(() => driver.settled());
  }
  const moves = await driver.slide(method === 'nmf' ? Array(8).fill(ks).flat() : ks);
  return {
    Ratings: file.name,
    Method: method,
    'Chosen → drawn': fitSeconds ? duration(fitSeconds) : '',
    ...moveFigures(moves, SLIDER_TARGETS[file.millions]),
  };
}

async function otherActs(driver, file, withCompare) {
  const button = (name) => driver.button(name);
  const row = {
    Ratings: file.name,
    ...(await driver.timeEach({
      'Another seed': () => driver.set('seed', 7),
      'Zoom the heat map': () => driver.press('Zoom in: Reconstruction'),
      'Another customer': () => driver.set('customer', 77),
      'A newcomer’s rating': () => driver.rateAsNewcomer(),
    })),
  };
  await driver.press('Done');
  if (withCompare) {
    const elapsed = stopwatch();
    await button('Compare').click();
    await button('Use for lists').waitFor();
    row['Compare all methods'] = duration(elapsed());
    await button('Compare').click();
  }
  return row;
}

export default async function page({ strata, report, files, options: { layers, rounds } }) {
  await PageDriver.with(async (driver) => {
    await firstVisit(driver, report, rounds);
    const [drops, slides, acts] = [[], [], []];
    for (const file of files([0.1, 1, 10])) {
      await driver.visit(`layers=${layers}`);
      const drop = async () => {
        const answer = await driver.upload(file.path);
        await driver.settled();
        return answer;
      };
      const times = await byTurns(
        { page: drop, node: () => mainJob(strata, file.path, layers) },
        rounds,
      );
      drops.push({
        Ratings: file.name,
        'Library in Node': duration(times.node.seconds),
        Page: against(times.page.seconds, 1.3 * times.node.seconds + 0.1),
      });
      slides.push(await sliderRow(driver, file, 'svd'));
      const quick = (file.millions ?? 1) <= 1;
      acts.push(await otherActs(driver, file, quick));
      if (!quick) continue;
      await driver.visit();
      await driver.upload(file.path);
      for (const method of METHODS) {
        const { seconds } = await driver.time((own) =>
          own.getByLabel('Method', { exact: true }).selectOption(method),
        );
        await driver.settled();
        slides.push(await sliderRow(driver, file, method, seconds));
      }
    }
    report.table('Drop → first results, in Chromium', drops);
    report.table('Slider move → views redrawn, in Chromium', slides);
    report.table('Other acts → views redrawn, in Chromium', acts);
  });
}
