import { openRatings } from 'strata-svd';
import { beforeAll, describe, expect, test } from 'vitest';
import { expectClose, fitFixture, fixture, reference } from './support.js';

const METHODS = ['iterative', 'als', 'nmf', 'implicit'];
const sum = (values) => values.reduce((total, value) => total + value, 0);

let shop;
beforeAll(async () => {
  shop = await openRatings(fixture('shop.csv'));
});

// The course recipe reaches 0.771 here, and Surprise's NMF 0.777.
test.each([
  ['als', 0.63],
  ['iterative', 0.67],
  ['nmf', 0.67],
])('%s predicts the shop within %f', async (method, bar) => {
  const model = await shop.fit({ method });
  expect((await model.evaluate(model.bestK)).rmse).toBeLessThan(bar);
});

test('als keeps the three tastes that were planted, and no more', async () => {
  const { singularValues } = await shop.fit({ method: 'als' });
  expect(singularValues.filter((value) => value > 0.05 * singularValues[0])).toHaveLength(3);
});

test("iterative agrees with R's softImpute at a given penalty", async () => {
  const { penalty, singularValues, scores } = reference('soft-impute');
  const model = await shop.fit({ method: 'iterative', penalty, holdout: 0 });
  expect(model.converged).toBe(true);
  const kept = model.singularValues.filter((value) => value > 0);
  expectClose(kept, singularValues, 5e-4 * singularValues[0]);
  for (const { customer, product, score } of scores) {
    expectClose((await model.predict(customer, product, model.layerCount)).score, score, 1e-3);
  }
});

test("nmf with no parts predicts the customer's mean", async () => {
  const model = await shop.fit({ method: 'nmf', maxK: 2 });
  expectClose((await model.evaluate(0)).rmse, 0.827726);
  expectClose(model.curve[0], 0.827726);
  expect((await model.predict('1', 'P002', 0)).score).toBe(0);
  expect((await model.predict({ P001: 5, P003: 2 }, 'P002', 0)).rating).toBe(3.5);
});

test('nmf names the negative rating that it refuses', async () => {
  await expect(
    fitFixture('other-rating-scale.csv', { method: 'nmf', holdout: 0 }),
  ).rejects.toMatchObject({ code: 'nmf-negative', message: expect.stringContaining('−8') });
});

test('nmf fits a table with a row of zeros exactly with one part', async () => {
  const ratings = await openRatings(fixture('nmf-zero-row.csv'), { missing: [] });
  const model = await ratings.fit({ method: 'nmf', holdout: 0 });
  expectClose((await model.predict('r3', 'c2', 1)).rating, 4, 1e-5);
  expectClose((await model.predict('r2', 'c1', 1)).rating, 1, 1e-5);
  expectClose((await model.predict('r1', 'c2', 1)).rating, 0, 1e-5);
});

test('implicit is the method for purchases, and lists what similar buyers bought', async () => {
  // Two groups, in which each customer buys five of the group's six products.
  const lines = ['customer,product'];
  for (let customer = 0; customer < 60; customer++) {
    for (let product = 0; product < 6; product++) {
      if (product !== Math.floor(customer / 2) % 6) {
        lines.push(`c${customer},${customer % 2 ? 'tea' : 'tool'}${product}`);
      }
    }
  }
  const model = await (await openRatings(lines.join('\n'))).fit({ holdout: 0 });
  expect(model.settings.method).toBe('implicit');
  expect((await model.recommend('c5', { k: 2 }))[0].product).toBe('tea2');
});

test.each([
  ['share no product', (customer, item) => `p${customer}-${item % (1 + (customer % 7))}`],
  ['bought one product each', (customer) => `p${Math.floor(Math.sqrt(customer))}`],
])('implicit gives plain popularity to customers who %s', async (_, productOf) => {
  const lines = ['customer,product'];
  for (let customer = 0; customer < 80; customer++) {
    for (let item = 0; item < 7; item++) lines.push(`c${customer},${productOf(customer, item)}`);
  }
  const model = await (await openRatings(lines.join('\n'))).fit({ holdout: 0 });
  for await (const batch of model.recommendAll({ k: model.layerCount })) {
    const items = batch.flatMap(({ recommendations }) => recommendations);
    expect(items.length).toBeGreaterThan(0);
    expect(items.filter(({ score, personalised }) => score !== 0 || personalised)).toEqual([]);
  }
});

test('a comparison is the same with an open model, a closed one, and after a stop', async () => {
  const figures = ({ contenders }) => contenders.map(({ fitSeconds, ...rest }) => rest);
  const ratings = await openRatings(fixture('shop.csv'));
  const plain = figures(await ratings.compare());

  const model = await ratings.fit({ method: 'nmf' });
  expect(figures(await ratings.compare())).toEqual(plain);
  await model.close();

  const stop = new AbortController();
  await expect(
    ratings.compare({ signal: stop.signal, onResult: () => stop.abort() }),
  ).rejects.toThrow();
  const told = [];
  const resumed = await ratings.compare({ onResult: (standings) => told.push(standings) });
  expect(figures(resumed)).toEqual(plain);
  expect(told.length).toBeLessThan(6);
});

describe.each(METHODS)('%s', (method) => {
  test('folds a known customer in on their point, with reasons that add up', async () => {
    const k = 4;
    const model = await shop.fit({ method, holdout: 0, maxK: k });
    const lines = fixture('shop.csv').toString().trim().split(/\r?\n/);
    const own = lines.map((line) => line.split(',')).filter(([customer]) => customer === '2');
    const ratings = Object.fromEntries(own.map(([, product, rating]) => [product, Number(rating)]));
    const { labels, values } = await model.coordinates('customers', k);
    expectClose((await model.foldIn(ratings, { k })).coordinates, values[labels.indexOf('2')]);

    const [{ product, score }] = await model.recommend('2', { k });
    const { baseline, byProduct, offsets, byLayer } = await model.explain(ratings, product, k);
    expectClose(baseline + sum(byProduct.map(({ adds }) => adds)), score);
    expectClose(offsets + sum(byLayer), score);
  });

  test.each([
    'holes-centred-too.csv',
    'constant-and-single-raters.csv',
    'all-ratings-equal.csv',
    'top-n-too-few-left.csv',
    'fold-in-consistency.csv',
  ])('gives no NaN on %s', async (name) => {
    const ratings = await openRatings(fixture(name), { missing: [] });
    const model = await ratings.fit({ method, holdout: 0 });
    const customers = await model.coordinates('customers', model.layerCount);
    const products = await model.coordinates('products', model.layerCount);
    const { score } = await model.predict(customers.labels[0], products.labels.at(-1));
    const numbers = [score, ...customers.values.flat(), ...products.values.flat()];
    expect(numbers.filter((value) => !Number.isFinite(value))).toEqual([]);
  });
});
