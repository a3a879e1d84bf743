// `npm run bench`: Strata and its peers by turns, one thread each.
import { mkdirSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { announce, fail, root, run } from '../scripts/run.mjs';
import { ratingsFiles, scratch } from './files.mjs';
import { Peers } from './peers.mjs';
import { Report } from './report.mjs';

// A suite is the default export of the file of its name:
//   async ({ strata, peers, report, files, options }) => void
// `files(sizes)` gives the ratings files that were asked for, or else generated ones of `sizes`.
const SUITES = {
  svd: 'file → layers → hidden statistics, against SciPy, scikit-learn, irlba and RSpectra',
  shapes: 'the same job on text ids, on tall, flat and sparse tables, and for 10 and 200 layers',
  'in-browser': 'the same job against webR and ml-matrix',
  reading: 'file → ratings, against pandas.read_csv',
  memory: 'peak memory and time of that job in a new process',
  methods: 'als and nmf against Surprise, iterative against softImpute',
  lists: 'the top 10 of every customer, against NumPy',
  modes: 'PCA and LSA against scikit-learn, and a photo',
  image: 'a 1024 × 1024 photo and its slider, in Chromium',
  page: 'the first visit, a drop, the slider and other acts, in Chromium',
  element: 'the element in a course page, driven by its attributes',
  crowd: 'two million customers in the page: the slider, searching and zooming',
  'page-modes': 'tables, counts, two tables and documents in the page',
  exports: 'each export of a million ratings, from the page',
};

const USAGE = `Usage: npm run bench -- [suite…] [options]

${Object.entries(SUITES)
  .map(([name, purpose]) => `  ${name.padEnd(14)}${purpose}`)
  .join('\n')}

  --sizes 0.1,1 millions of generated ratings, instead of each suite's own sizes
  --file PATH   a ratings file instead, whose first columns are customer, product and rating
  --layers 50   layers to find
  --seed 1      of the generated data
  --rounds 7    turns for each contestant, of which a slow one takes fewer
  --no-build    use the library as it was last built`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sizes: { type: 'string' },
    file: { type: 'string', multiple: true },
    layers: { type: 'string', default: '50' },
    seed: { type: 'string', default: '1' },
    rounds: { type: 'string', default: '7' },
    'no-build': { type: 'boolean' },
    help: { type: 'boolean' },
  },
});
if (values.help) {
  console.log(USAGE);
  process.exit();
}
const options = {
  sizes: values.sizes?.split(',').map(Number),
  paths: values.file,
  layers: Number(values.layers),
  seed: Number(values.seed),
  rounds: Number(values.rounds),
};
const amounts = [options.layers, options.rounds, options.seed + 1, ...(options.sizes ?? [])];
if (!amounts.every((amount) => amount > 0)) fail(USAGE);
if (!positionals.every((name) => Object.hasOwn(SUITES, name))) fail(USAGE);

if (!values['no-build']) run(process.execPath, ['scripts/build.mjs']);
mkdirSync(scratch, { recursive: true });
const context = {
  strata: await import('strata-svd'),
  peers: new Peers(),
  report: new Report(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`),
  files: (sizes) => ratingsFiles(options, sizes),
  options,
};
for (const name of positionals.length > 0 ? positionals : Object.keys(SUITES)) {
  announce(`${name}: ${SUITES[name]}`);
  try {
    await (await import(`./${name}.mjs`)).default(context);
  } catch (error) {
    context.report.check(false, `${name} stopped: ${error.stack}`);
  }
  context.peers.stop();
}
writeFileSync(join(root, 'build/bench/results.md'), context.report.text);
console.log('\nThese tables are also in build/bench/results.md.');
if (context.report.failures.length > 0) fail(context.report.failures.join('\n'));
