import { openAsBlob, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from './files.mjs';
import { generateRatings, randomNumbers } from './generate.mjs';
import { duration, speedUp } from './report.mjs';
import { byTurns, stopwatch } from './turns.mjs';

/** The same file with its lines in random order, as in a log. */
function shuffled(bytes, seed) {
  const starts = [];
  for (let end = bytes.indexOf(10); end >= 0; end = bytes.indexOf(10, end + 1))
    starts.push(end + 1);
  const order = Uint32Array.from({ length: starts.length - 1 }, (_, line) => line);
  const { uniform } = randomNumbers(seed);
  const result = Buffer.from(bytes);
  let size = starts[0];
  for (let left = order.length; left > 0; left--) {
    const drawn = Math.floor(uniform() * left);
    const line = order[drawn];
    order[drawn] = order[left - 1];
    for (let at = starts[line]; at < starts[line + 1]; at++) result[size++] = bytes[at];
  }
  return result;
}

function* generated({ sizes = [1, 10], seed }) {
  const path = join(scratch, 'reading.csv');
  for (const millions of sizes) {
    for (const textIds of [false, true]) {
      const bytes = generateRatings({ count: Math.round(millions * 1e6), seed, textIds });
      for (const order of ['by customer', 'shuffled']) {
        writeFileSync(path, order === 'shuffled' ? shuffled(bytes, seed) : bytes);
        const name = `${millions} million, ${textIds ? 'text' : 'numeric'} ids, ${order}`;
        yield { path, name, separator: ',', header: true };
      }
    }
  }
}

async function open(strata, path) {
  const elapsed = stopwatch();
  const ratings = await strata.openRatings(await openAsBlob(path));
  const seconds = elapsed();
  ratings.close();
  return { seconds, mean: ratings.summary.mean };
}

export default async function reading({ strata, peers, report, files, options }) {
  const rows = [];
  for (const file of options.paths ? files([]) : generated(options)) {
    const { own, peer } = await byTurns(
      { own: () => open(strata, file.path), peer: () => peers.ask('python', 'read_csv', { file }) },
      options.rounds,
    );
    report.check(
      Math.abs(own.mean - peer.mean) < 1e-9,
      `The mean of ${file.name} is ${own.mean}, not ${peer.mean}`,
    );
    rows.push({
      Ratings: file.name,
      Strata: duration(own.seconds),
      'pandas.read_csv': duration(peer.seconds),
      'Strata is': speedUp(peer.seconds, own.seconds, 1),
    });
  }
  report.table('Reading a file. Strata also numbers the ids and groups by customer', rows);
}
