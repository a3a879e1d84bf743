import { openAsBlob, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from './files.mjs';
import { randomNumbers } from './generate.mjs';
import { documents, measurements, photo } from './generate-modes.mjs';
import { duration, speedUp } from './report.mjs';
import { byTurns, stopwatch } from './turns.mjs';

async function timePhoto({ strata, report, options: { rounds, seed } }) {
  const pixels = photo(randomNumbers(seed), 1024);
  const open = () => strata.openImage(pixels);
  const { usual, most } = await byTurns(
    {
      usual: () => analysed(open, (image) => image.svd()),
      most: () => analysed(open, (image) => image.svd({ maxK: 200 })),
    },
    rounds,
  );
  const verdict = ` (target 1 s: ${usual.seconds <= 1 ? 'met' : 'MISSED'})`;
  report.table('A colour photo of 1024 × 1024', [
    { Layers: `${usual.values.length}, the default`, Strata: duration(usual.seconds) + verdict },
    { Layers: most.values.length, Strata: duration(most.seconds) },
  ]);
}

async function analysed(open, analyse) {
  const elapsed = stopwatch();
  const data = await open();
  const reading = elapsed();
  const result = await analyse(data);
  const seconds = elapsed();
  const values = Array.from(result.singularValues);
  await result.close();
  await data.close();
  return { seconds, afterReading: seconds - reading, values };
}

async function compareWithScikit({ strata, peers, report, options: { layers, rounds, seed } }) {
  const [table, textsPath] = [join(scratch, 'table.csv'), join(scratch, 'texts.txt')];
  const texts = documents(randomNumbers(seed), 20_000);
  writeFileSync(textsPath, texts.join('\n'));
  writeFileSync(table, measurements(randomNumbers(seed), 100_000, 100));
  const lsa = (algorithm) => () =>
    peers.ask('python', 'lsa', { path: textsPath, layers, algorithm });
  // The first peer of each is accurate, and so serves as the reference.
  const matches = {
    'PCA of 100,000 × 100': {
      Strata: () =>
        analysed(
          async () => strata.openTable(await openAsBlob(table)),
          (data) => data.pca({ scale: true, maxK: layers }),
        ),
      'scikit-learn': () => peers.ask('python', 'pca', { path: table, layers }),
    },
    'LSA of 20,000 documents': {
      Strata: () =>
        analysed(
          () => strata.openTexts(texts),
          (data) => data.lsa({ maxK: layers }),
        ),
      'scikit-learn, ARPACK': lsa('arpack'),
      'scikit-learn, randomised': lsa('randomized'),
    },
  };
  for (const [title, contestants] of Object.entries(matches)) {
    const results = Object.entries(await byTurns(contestants, rounds));
    const [[, own], [, exact]] = results;
    const errorOf = ({ values }) =>
      Math.max(...exact.values.map((value, at) => Math.abs(values[at] / value - 1)));
    report.check(errorOf(own) < 2e-5, `Strata's ${title} is off by ${errorOf(own)}`);
    const rows = results.map(([name, result]) => ({
      Program: name,
      'Whole job': duration(result.seconds),
      'Without reading': duration(result.afterReading),
      'Relative error in σ': result === exact ? '' : errorOf(result).toExponential(0),
      ...(result !== own && {
        'Strata is': speedUp(result.seconds, own.seconds, 1),
        'Strata, without reading, is': speedUp(result.afterReading, own.afterReading, 1),
      }),
    }));
    report.table(title, rows);
  }
}

export default async function modes(context) {
  await compareWithScikit(context);
  await timePhoto(context);
}
