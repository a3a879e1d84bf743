import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from '../scripts/run.mjs';
import { duration } from './report.mjs';
import { byTurns } from './turns.mjs';

const TARGET_MB = { 10: 500 };

export default async function memory({ report, files, options: { layers, rounds } }) {
  const rows = [];
  for (const { path, name, millions } of files([0.1, 1, 10])) {
    const args = [join(root, 'bench/job.mjs'), path, layers];
    // Through a shell, since a direct child inherits this process's own peak.
    const { fresh } = await byTurns(
      {
        fresh: () =>
          JSON.parse(execFileSync('sh', ['-c', '"$@"; exit', 'sh', process.execPath, ...args])),
      },
      rounds,
    );
    const peak = Math.round(fresh.peakBytes / 1e6);
    const target = layers === 50 && TARGET_MB[millions];
    const verdict = target ? ` (target ${target} MB: ${peak <= target ? 'met' : 'MISSED'})` : '';
    rows.push({
      Ratings: name,
      'Whole job': duration(fresh.seconds),
      'Without reading': duration(fresh.afterReading),
      'Peak resident memory, with Node itself': `${peak} MB${verdict}`,
    });
  }
  report.table('The first job of a new process, which also compiles the module', rows);
}
