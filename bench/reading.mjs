import { openAsBlob, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from './files.mjs';
import { generateGrid, generateRatings, randomNumbers } from './generate.mjs';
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

const quoted = (bytes) => String(bytes).replace(/^([^,]*),([^,]*),/gm, '"$1","$2",');

// To keep the suite short, most forms are timed at a million alone, unless sizes are asked for.
const LONG_FORMS = [
  { name: 'numeric ids, by customer', everySize: true },
  { name: 'numeric ids, shuffled', change: shuffled },
  { name: 'text ids, by customer', textIds: true },
  { name: 'text ids in quotes', textIds: true, change: quoted },
  { name: 'text ids, shuffled', textIds: true, change: shuffled },
];

// `pandas` holds the options with which it was quickest.
const GRIDS = [
  { name: 'Wide ratings, full', rows: 10_000, columns: 200, pandas: { na_filter: false } },
  {
    name: 'Wide ratings, 4% filled',
    rows: 3000,
    columns: 3000,
    filled: 0.04,
    pandas: { low_memory: false },
  },
  { name: 'A tall table', rows: 1e6, columns: 5, decimals: 3, pandas: { na_filter: false } },
  {
    name: 'A flat table',
    rows: 20,
    columns: 50_000,
    decimals: 3,
    pandas: { na_filter: false, low_memory: false },
  },
  { name: 'A large table', rows: 100_000, columns: 100, decimals: 4, pandas: { na_filter: false } },
];

function* longFiles({ sizes, seed }, path) {
  for (const millions of sizes ?? [0.1, 1, 10]) {
    for (const { name, textIds, change = (bytes) => bytes, everySize } of LONG_FORMS) {
      if (millions !== 1 && !everySize && !sizes) continue;
      const bytes = generateRatings({ count: Math.round(millions * 1e6), seed, textIds });
      writeFileSync(path, change(bytes, seed));
      yield { path, name: `${millions} million, ${name}`, separator: ',', header: true };
    }
  }
}

async function openRatings(strata, path) {
  const elapsed = stopwatch();
  const ratings = await strata.openRatings(await openAsBlob(path));
  const seconds = elapsed();
  await ratings.close();
  return { seconds, mean: ratings.summary.mean };
}

async function openTable(strata, path) {
  const elapsed = stopwatch();
  const table = await strata.openTable(await openAsBlob(path));
  const seconds = elapsed();
  await table.close();
  return { seconds, shape: `${table.summary.rows} × ${table.summary.columns}` };
}

export default async function reading({ strata, peers, report, files, options }) {
  const path = join(scratch, 'reading.csv');
  const rows = [];
  const compare = async (name, contestants) => {
    const { own, peer } = await byTurns(contestants, options.rounds);
    const same = own.shape ? own.shape === peer.shape : Math.abs(own.mean - peer.mean) < 1e-9;
    report.check(same, `${name} gave ${JSON.stringify(own)}, not ${JSON.stringify(peer)}`);
    rows.push({
      File: name,
      Strata: duration(own.seconds),
      'pandas.read_csv': duration(peer.seconds),
      'Strata is': speedUp(peer.seconds, own.seconds, 1),
    });
  };
  for (const file of options.paths ? files([]) : longFiles(options, path)) {
    await compare(file.name, {
      own: () => openRatings(strata, file.path),
      peer: () => peers.ask('python', 'read_csv', { file }),
    });
  }
  for (const { name, pandas, ...grid } of options.paths || options.sizes ? [] : GRIDS) {
    writeFileSync(path, generateGrid({ ...grid, seed: options.seed }));
    await compare(`${name}, ${grid.rows} × ${grid.columns}`, {
      own: () => (grid.decimals ? openTable : openRatings)(strata, path),
      peer: () => peers.ask('python', 'read_table', { path, options: pandas }),
    });
  }
  report.table('Reading a file. Strata also numbers the ids and groups by customer', rows);
}
