// Only fitting is timed for the peers. Strata's time also holds its split, its own tuning and the
// errors for every k, which for nmf means several fits.
// All are judged on the same hidden ratings.
import { openAsBlob } from 'node:fs';
import { scratch } from './files.mjs';
import { duration, speedUp } from './report.mjs';
import { byTurns, stopwatch } from './turns.mjs';

const PARTS = 15;

async function fitted(ratings, options, k) {
  const elapsed = stopwatch();
  const model = await ratings.fit(options);
  const { rmse } = await model.evaluate(k ?? model.bestK);
  const seconds = elapsed();
  await model.close();
  return { seconds, rmse };
}

export default async function methods({ strata, peers, report, files, options: { rounds } }) {
  const rows = [];
  for (const file of files([0.1, 1])) {
    const ratings = await strata.openRatings(await openAsBlob(file.path));
    await peers.ask('python', 'share_split', { file, folder: scratch });
    const { penalty } = await peers.ask('r', 'tune_soft_impute', { folder: scratch });
    const matches = {
      'als, Surprise SVD': {
        own: () => fitted(ratings, { method: 'als' }),
        peer: () => peers.ask('python', 'surprise_fit', { method: 'SVD' }),
      },
      'iterative, softImpute at its best penalty': {
        own: () => fitted(ratings, { method: 'iterative' }),
        peer: () => peers.ask('r', 'soft_impute', { folder: scratch, penalty }),
      },
      [`nmf at k = ${PARTS}, Surprise NMF`]: {
        own: () => fitted(ratings, { method: 'nmf', maxK: PARTS }, PARTS),
        peer: () => peers.ask('python', 'surprise_fit', { method: 'NMF', n_factors: PARTS }),
      },
    };
    for (const [name, contestants] of Object.entries(matches)) {
      const { own, peer } = await byTurns(contestants, rounds);
      rows.push({
        Ratings: file.name,
        'Method, peer': name,
        Strata: duration(own.seconds),
        Peer: duration(peer.seconds),
        'Strata is': speedUp(peer.seconds, own.seconds, 2),
        RMSE: own.rmse.toFixed(4) + (own.rmse > peer.rmse ? ' (WORSE)' : ''),
        "Peer's RMSE": peer.rmse.toFixed(4),
      });
    }
    await ratings.close();
  }
  report.table('Fitting the other methods', rows);
}
