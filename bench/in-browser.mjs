// Both peers take the full SVD of the dense table, as the course's recipe does.
import { mainJob } from './job.mjs';
import { duration, speedUp } from './report.mjs';
import { byTurns } from './turns.mjs';

const LIMIT_SECONDS = 60;

export default async function inBrowser({ strata, peers, report, files, options }) {
  const { layers, rounds } = options;
  for (const file of files([0.1])) {
    const peer = (job) => async () =>
      (await peers.ask('node', job, { file, layers }, LIMIT_SECONDS)) ?? { seconds: LIMIT_SECONDS };
    const results = await byTurns(
      {
        Strata: () => mainJob(strata, file.path, layers),
        webR: peer('webR'),
        'ml-matrix': peer('mlMatrix'),
      },
      rounds,
    );
    const target = file.millions === 0.1 && 50;
    const rows = Object.entries(results).map(([name, { seconds, rmse }]) => {
      const over = rmse === undefined ? 'over ' : '';
      return {
        Program: name,
        'Whole job': over + duration(seconds),
        'RMSE, on its own split': rmse?.toFixed(4) ?? 'stopped',
        'Strata is':
          name === 'Strata' ? '' : over + speedUp(seconds, results.Strata.seconds, target),
      };
    });
    report.table(`In-browser peers on ${file.name}`, rows);
  }
}
