import { openAsBlob } from 'node:fs';
import { duration, speedUp } from './report.mjs';
import { byTurns, stopwatch } from './turns.mjs';

const COUNT = 10;

async function everyList(model, k) {
  const elapsed = stopwatch();
  const batches = [];
  for await (const batch of model.recommendAll({ k, count: COUNT })) batches.push(batch);
  const seconds = elapsed();
  const scores = batches.flat().flatMap((list) => list.recommendations.map(({ score }) => score));
  return { seconds, meanScore: scores.reduce((sum, score) => sum + score) / scores.length };
}

export default async function lists({ strata, peers, report, files, options: { layers, rounds } }) {
  const rows = [];
  for (const file of files([1])) {
    const ratings = await strata.openRatings(await openAsBlob(file.path));
    const model = await ratings.fit({ method: 'svd', maxK: layers });
    for (const k of new Set([Math.min(10, layers), layers])) {
      const { own, peer } = await byTurns(
        {
          own: () => everyList(model, k),
          peer: () => peers.ask('python', 'top_lists', { file, k, count: COUNT }),
        },
        rounds,
      );
      report.check(
        Math.abs(own.meanScore / peer.meanScore - 1) < 1e-3,
        `The lists of ${file.name} score ${own.meanScore} on average, not ${peer.meanScore}`,
      );
      rows.push({
        Ratings: file.name,
        k,
        Strata: duration(own.seconds),
        'NumPy, float32': duration(peer.seconds),
        'Strata is': speedUp(peer.seconds, own.seconds, 1),
      });
    }
    await model.close();
    await ratings.close();
  }
  report.table(`The top ${COUNT} of every customer`, rows);
}
