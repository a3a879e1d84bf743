// The main job on inputs that nothing was tuned to.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from './files.mjs';
import { generateRatings } from './generate.mjs';
import { compare } from './svd.mjs';

const SOLVERS = ['SciPy ARPACK, float32', 'SciPy PROPACK, float32'];

const SHAPES = {
  '10 layers': { layers: 10 },
  '200 layers': { layers: 200 },
  'text ids': { textIds: true },
  'very tall': { customers: 200_000, products: 500 },
  'very flat': { customers: 500, products: 200_000 },
  'very sparse': { customers: 50_000, products: 50_000 },
};

export default async function shapes(context) {
  const { options, report } = context;
  const rows = [];
  for (const [shape, { layers = options.layers, ...table }] of Object.entries(SHAPES)) {
    const path = join(scratch, 'shape.csv');
    writeFileSync(path, generateRatings({ count: 1e6, seed: options.seed, ...table }));
    const file = { path, name: `1 million, ${shape}`, separator: ',', header: true };
    rows.push(await compare(context, file, layers, SOLVERS));
  }
  report.table('Other shapes, against the fastest accurate solver', rows);
}
