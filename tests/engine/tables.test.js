import { openTable } from 'strata-svd';
import { describe, expect, test } from 'vitest';
import { expectClose, fixture, reference } from './support.js';

const expected = reference('tables');
const open = (name, options) => openTable(fixture(name), options);
const notesOf = ({ notes }) => notes.map(({ code, values }) => [code, ...values].join(' '));
const csv = (rows) => rows.map((row) => row.join()).join('\n');

/** Each layer's sign is a convention, which the first row settles. */
const signsOf = ([found], [wanted]) => found.map((value, at) => Math.sign(value * wanted[at]));
const signed = (rows, signs) => rows.flatMap((row) => row.map((value, at) => value * signs[at]));

async function expectAnswer(result, answer, tolerance = 1e-6) {
  expectClose(result.eigenvalues, answer.eigenvalues, tolerance * answer.eigenvalues[0]);
  const signs = signsOf((await result.coordinates('rows', 3)).values, answer.rows.coordinates);
  for (const side of ['rows', 'columns']) {
    const { coordinates, contributions, cos2 } = answer[side];
    const found = async (what) => (await result[what](side, 3)).values;
    expectClose(signed(await found('coordinates'), signs), coordinates.flat(), tolerance);
    expectClose((await found('contributions')).flat(), contributions.flat(), tolerance);
    expectClose((await found('cos2')).flat(), cos2.flat(), tolerance);
  }
  expectClose((await result.reconstruct(2)).flat(), answer.rebuilt.flat(), tolerance);
}

describe('the plain SVD', () => {
  const root = Math.sqrt;
  test.each([
    ['repeated-singular-values', 'none', [2, 1.98289, 1.98289, 1.931852, 1.931852]],
    ['k-above-rank', 'none', [36, 16, 0, 0]],
    ['rank-one', 'none', [15, 0]],
    ['wide-with-zero-column', 'columns', [root(26), 0]],
    ['sign-flips', 'rows', [root(20), 0]],
    ['large-offset', 'columns', [root(18), root(2)]],
  ])('of %s, centring %s', async (name, centre, values) => {
    const result = await (await open(`${name}.csv`)).svd({ centre });
    expectClose(result.singularValues.slice(0, values.length), values);
    const cells = String(fixture(`${name}.csv`))
      .trim()
      .split('\n')
      .slice(1);
    const numbers = cells.flatMap((line) => line.split(',').slice(1).map(Number));
    expectClose((await result.reconstruct()).flat(), numbers);
  });

  test('signs a tie by its first column, and puts a zero column at exactly 0', async () => {
    const flips = await (await open('sign-flips.csv')).svd({ centre: 'rows' });
    expectClose((await flips.profiles('columns', 1)).values.flat(), [root(0.5), -root(0.5)]);
    const wide = await (await open('wide-with-zero-column.csv')).svd({ centre: 'columns' });
    expect((await wide.coordinates('columns', 3)).values[1]).toEqual([0, 0, 0]);
  });

  test('finds the first layers of a large table, repeated values included', async () => {
    const size = 600;
    const ring = Array.from({ length: size }, (_, row) => [
      `r${row}`,
      ...Array.from({ length: size }, (_, column) => Number((column - row + size) % size < 2)),
    ]);
    const result = await (await openTable(csv(ring), { header: false })).svd({ maxK: 5 });
    const values = [0, 1, 1, 2, 2].map((wave) => 2 * Math.cos((Math.PI * wave) / size));
    expectClose(result.singularValues, values, 2e-5);
  });
});

describe('PCA', () => {
  test.each([
    ['scaled', 'measures', {}],
    ['centred', 'measures', { scale: false }],
    ['transposed', 'measures', { transpose: true }],
    ['filledScaled', 'holes', {}, 1e-5],
    ['filledCentred', 'holes', { scale: false }, 1e-5],
  ])('agrees with R: %s', async (answer, file, options, tolerance) => {
    const result = await (await open(`tables/${file}.csv`)).pca(options);
    await expectAnswer(result, expected[answer], tolerance);
    expect(notesOf(result)).toEqual(file === 'holes' ? ['filled-cells 2'] : []);
  });

  test('reports a constant column, which stays at the origin and is rebuilt', async () => {
    const result = await (await open('constant-column.csv')).pca();
    expectClose(result.eigenvalues, [2, 0]);
    expect(notesOf(result)).toEqual(['constant-columns c3']);
    expect((await result.cos2('columns', 2)).values[2]).toEqual([0, 0]);
    expectClose((await result.reconstruct(1))[2], [3, 6, 0.1], 1e-12);
  });

  test('does not scale rounding errors into a variable', async () => {
    const result = await (await openTable(`id,a,b\nx,1,0.3\ny,2,${0.1 + 0.2}\nz,4,0.3`)).pca();
    expectClose(result.eigenvalues, [1]);
  });

  test('leaves out an empty column, and the next keeps its label', async () => {
    const result = await (await open('empty-column.csv')).pca();
    expect((await result.coordinates('columns', 1)).labels).toEqual(['c1', 'c3']);
    expect(notesOf(result)).toEqual(['empty-columns c2', 'filled-cells 1']);
  });

  test('takes the active columns alone, and lists the columns of text', async () => {
    const table = await open('tables/measures.csv');
    expect(table.textColumns).toEqual([{ name: 'kind', texts: ['red', 'green'] }]);
    const result = await table.pca({ columns: ['x4', 0], scale: false });
    expect(await result.labels('columns')).toEqual(['x4', 'x1']);
    const alone = await (await open('tables/measures.csv', { columns: ['x1', 'x4'] })).svd({
      centre: 'columns',
    });
    expectClose(result.singularValues, alone.singularValues);
  });

  test('reads a French table', async () => {
    const text = ';Été;Févr;Région\nNîmes;1,5;3;Sud\nSète;2,5;1;Sud\nLille;3,5;2;Nord';
    const result = await (await openTable(Buffer.from(text, 'latin1'))).pca();
    // The correlation is −1/2.
    expectClose(result.eigenvalues, [1.5, 0.5]);
    expect(await result.labels('rows')).toEqual(['Nîmes', 'Sète', 'Lille']);
  });
});

describe('correspondence analysis', () => {
  test('agrees with R', async () => {
    const result = await (await open('tables/counts.csv')).ca();
    await expectAnswer(result, expected.ca);
    expectClose([result.chiSquared, result.degreesOfFreedom], [expected.ca.chiSquared, 15]);
  });

  test('leaves out empty margins', async () => {
    const result = await (await open('ca-empty-margins.csv')).ca();
    expectClose(result.eigenvalues, [0.25]);
    expect(notesOf(result)).toEqual(['empty-rows r2', 'empty-columns c2']);
    expectClose((await result.reconstruct(0)).flat(), [20, 20, 20, 20]);
  });

  test('finds nothing where rows and columns are independent', async () => {
    const result = await (await openTable('id,a,b\nx,0.1,0.3\ny,0.7,2.1')).ca();
    expect([result.eigenvalues, result.chiSquared]).toEqual([[0], 0]);
  });
});

describe('two tables', () => {
  const pairs = reference('two-tables');

  test.each(['centred', 'scaled'])('agree with scikit-learn: %s', async (how) => {
    const [first, second] = [await open('tables/measures.csv'), await open('tables/others.csv')];
    const result = await first.cross(second, { scale: how === 'scaled' });
    const answer = pairs[how];
    expectClose(result.singularValues, answer.singularValues);
    expectClose(result.correlations, answer.correlations);
    expect(notesOf(result)).toEqual(['only-in-first r14', 'only-in-second stranger']);
    const signs = signsOf((await result.profiles('rows')).values, answer.rows);
    for (const side of ['rows', 'columns']) {
      expectClose(signed((await result.profiles(side)).values, signs), answer[side].flat());
    }
    for (const table of ['first', 'second']) {
      const { labels, values } = await result.scores(table);
      expect(labels).toEqual(pairs.labels);
      expectClose(signed(values, signs), answer[table].flat());
    }
  });

  test('drop a row that is empty in either, and may be parts of one table', async () => {
    const table = await openTable('id,a,b\nw,1,2\nx,9,\ny,,7\nz,3,8');
    const result = await table.cross(table, { columns: ['a'], otherColumns: ['b'] });
    expect((await result.scores('second')).labels).toEqual(['w', 'z']);
    expectClose(result.singularValues, [6]);
  });
});

test('each refusal names its cause, and leaves the table usable', async () => {
  const table = await openTable('id,a,b,t\nx,1,2,p\ny,-3,5,p\nz,2,2,p');
  const crossed = async (text, options) => table.cross(await openTable(text, options));
  const huge = await openTable('id,a\nx,1e99\ny,1');
  const refusals = [
    [() => table.ca(), 'negative-count', /“y”, column “a” holds −3/],
    [() => table.ca({ columns: ['b'] }), 'too-few-counts', /two columns/],
    [() => table.pca({ columns: ['c'] }), 'unknown-column', /“c”.*“a” and “b”/],
    [() => table.pca({ columns: ['t'] }), 'text-column', /“t”/],
    [() => table.pca({ columns: ['a'], transpose: true }), 'too-few-rows', /two rows/],
    [() => table.pca({ scale: 'no' }), 'bad-option', /scale/],
    [() => table.svd({ centre: 'both' }), 'bad-choice', /both/],
    [() => crossed('id,c\nx,1\nq,2\nr,2'), 'too-few-matches', /1 row in common/],
    [() => crossed('id,c\nx,1\nx,2\ny,3', { rowLabels: 0 }), 'repeated-label', /“x”/],
    [() => crossed('c,d\n1.5,2\n2.5,7', { rowLabels: null }), 'unlabelled-rows', /labels/],
    [() => huge.cross(huge), 'numbers-too-large', /large/],
  ];
  for (const [call, code, message] of refusals) {
    await expect(call()).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
  }
  const result = await table.pca();
  expect((await result.coordinates('rows', 1, { first: 1, count: 1 })).labels).toEqual(['y']);
  await expect(result.reconstruct(-1)).rejects.toMatchObject({ code: 'bad-integer' });
  result.close();
  await expect(result.reconstruct(1)).rejects.toMatchObject({ code: 'closed' });
});
