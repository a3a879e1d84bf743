import { execFileSync } from 'node:child_process';
import { openImage, openRatings, openTable, openTexts, StrataError } from 'strata-svd';
import { expect, test, vi } from 'vitest';
import { expectClose, fixture, reference } from './support.js';

const ratings = await openRatings(fixture('shop.csv'));
const model = await ratings.fit();

test.each([
  ['bad-choice', /method must be .*als.*not “pca”/, () => ratings.fit({ method: 'pca' })],
  ['bad-number', /holdout .* not “10”/, () => ratings.fit({ holdout: 10 })],
  ['misspelt-option', /“k”. Use maxK/, () => ratings.fit({ k: 5 })],
  ['bad-integer', /not “{ k }”/, () => model.evaluate({ k: 3 })],
  ['bad-source', /not its path/, () => openRatings('data/ratings.csv')],
  ['bad-integer', /maxK .* 1 to 200/, () => ratings.fit({ maxK: 201 })],
  ['bad-integer', /k .* 0 to 120, not “121”/, () => model.evaluate(121)],
  ['bad-integer', /not “1.5”/, () => model.predict('1', 'P001', 1.5)],
  ['bad-number', /P001 .* not “NaN”/, () => model.foldIn({ P001: Number.NaN })],
  ['bad-integer', /not “'3'”/, () => model.evaluate('3')],
  ['bad-option', /options/, () => ratings.fit('als')],
  ['bad-option', /options/, () => model.recommend('1', 3)],
  ['misspelt-option', /“center”. Use centre/, () => ratings.fit({ center: 'none' })],
  ['misspelt-option', /“columns.user”/, () => openRatings('a,b,1', { columns: { user: 1 } })],
  ['unknown-customer', /“nobody”/, () => model.recommend('nobody')],
  ['unknown-product', /“__proto__”/, () => model.foldIn(new Map([['__proto__', 5]]))],
])('%s: %s, and the model stays usable', async (code, message, call) => {
  const error = await call().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(StrataError);
  expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
  expect((await model.evaluate(3)).hidden).toBe(1140);
});

test('progress rises to 1', async () => {
  const heard = [];
  await ratings.fit({ method: 'nmf', onProgress: (fraction) => heard.push(fraction) });
  expect(heard).toEqual(heard.toSorted((one, other) => one - other));
  expect([heard[0], heard.at(-1)]).toEqual([0, 1]);
});

test('a cancelled fit rejects with the reason, and the next one works', async () => {
  const controller = new AbortController();
  const fitting = ratings.fit({
    method: 'als',
    signal: controller.signal,
    onProgress: () => controller.abort(),
  });
  await expect(fitting).rejects.toMatchObject({ name: 'AbortError' });
  expect((await ratings.fit()).bestK).toBe(3);
});

const small = 'id,a,b\nx,1,2\ny,4,3\nz,2,7';
const pixels = { width: 2, height: 2, data: new Uint8ClampedArray(16).fill(200) };

test.each([
  ['fit', () => openRatings(fixture('six-products.csv')), (data, call) => data.fit(call)],
  ['pca', () => openTable(small), (data, call) => data.pca(call)],
  ['cross', () => openTable(small), (data, call) => data.cross(data, call)],
  ['lsa', () => openTexts(['red tea', 'green tea']), (data, call) => data.lsa(call)],
  ['svd', () => openImage(pixels), (data, call) => data.svd(call)],
])('a cancel too late to stop %s frees its result', async (_, open, analyse) => {
  const data = await open();
  const close = vi.spyOn(Object.getPrototypeOf(await analyse(data, {})), 'close');
  // While the clock stands still, the work never pauses to hear the cancel.
  vi.spyOn(performance, 'now').mockReturnValue(0);
  const controller = new AbortController();
  const call = { signal: controller.signal, onProgress: () => controller.abort() };
  await expect(analyse(data, call)).rejects.toMatchObject({ name: 'AbortError' });
  expect(close).toHaveBeenCalledOnce();
  vi.restoreAllMocks();
  data.close();
});

test('a comparison does not count the wait for drafts as fitting', async () => {
  const data = await openRatings(fixture('six-products.csv'));
  let clock = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => clock);
  const onDraft = (draft) => {
    clock += 1000;
    draft.close();
  };
  await data.fit({ method: 'iterative', everyDraft: true, onDraft });
  const { contenders } = await data.compare();
  vi.restoreAllMocks();
  expect(clock).toBeGreaterThan(0);
  expect(contenders.find(({ name }) => name === 'iterative').fitSeconds).toBe(0);
});

test('calls after closing are refused', async () => {
  const other = await openRatings(fixture('six-products.csv'));
  const [first, second] = [await other.fit(), await other.fit()];
  first.close();
  await expect(first.evaluate(1)).rejects.toMatchObject({ code: 'closed' });
  expect((await second.evaluate(1)).hidden).toBe(2);
  other.close();
  await expect(second.evaluate(1)).rejects.toMatchObject({ code: 'closed' });
  second.close();
});

test.each(['svd', 'iterative', 'als', 'nmf', 'implicit'])(
  'both splits of a score add up to it, for %s',
  async (method) => {
    const fitted = await ratings.fit({ method });
    const sum = (values) => values.reduce((total, value) => total + value, 0);
    for (const who of ['7', { P001: 5, P002: 1, P003: 4 }]) {
      const { score, baseline, byProduct, offsets, byLayer } = await fitted.explain(who, 'P050', 3);
      expectClose((await fitted.predict(who, 'P050', 3)).score, score, 1e-12);
      expectClose(
        [baseline + sum(byProduct.map(({ adds }) => adds)), offsets + sum(byLayer)],
        [score, score],
        1e-9,
      );
      if (method === 'svd') expectClose(baseline, 0, 1e-9);
    }
  },
);

test('a comparison holds every method and both baselines, on one split', async () => {
  const { contenders, ratings: onRatings } = await ratings.compare();
  const byName = Object.fromEntries(contenders.map((row) => [row.name, row]));
  const course = reference('course');
  expect(Object.keys(byName).sort()).toEqual([
    'als',
    'implicit',
    'iterative',
    'mean',
    'nmf',
    'popularity',
    'svd',
    'uncentred',
  ]);
  expectClose(
    [byName.mean.rmse, byName.svd.rmse, byName.popularity.ndcg],
    [0.827726, course.atK[3].rmse, course.popularity.ndcg],
  );
  expect(byName.implicit.rmse).toBeNull();
  expect(onRatings.best).toBe('als');
  expect(onRatings.level).not.toContain('svd');
});

test('a script ends by itself, even without closing', () => {
  const script = `import { openRatings } from 'strata-svd';
    const model = await (await openRatings('customer,product,rating\\na,x,1\\na,y,3')).fit();
    console.log(model.singularValues[0].toFixed(6));`;
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', script], {
    encoding: 'utf8',
  });
  expect(printed.trim()).toBe(Math.SQRT2.toFixed(6));
});
