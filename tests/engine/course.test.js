import { openRatings } from 'strata-svd';
import { describe, expect, test } from 'vitest';
import { expectClose, fitFixture, fixture, reference } from './support.js';

const course = reference('course');
const shop = await fitFixture('shop.csv');
const six = await fitFixture('six-products.csv', { centre: 'none', holdout: 0 });

describe('the course recipe on the shop', () => {
  const model = shop;

  test('has every singular value of NumPy, and is best at k = 3', () => {
    expectClose(model.singularValues, course.singularValues, 1e-9);
    expect(model.bestK).toBe(3);
  });

  test('predicts the mean alone at k = 0, where no quarter can differ', async () => {
    const { hidden, rmse, likedShare, quartiles } = await model.evaluate(0);
    expect(hidden).toBe(1140);
    expectClose([rmse, likedShare], [0.827726, 0.277193]);
    expectClose(
      quartiles.map((quarter) => quarter.likedShare),
      Array(4).fill(likedShare),
      1e-12,
    );
  });

  test('sees no trend in the rounding noise that is left at full rank', async () => {
    const { likedShare, quartiles } = await model.evaluate(120);
    expectClose(
      quartiles.map((quarter) => quarter.likedShare),
      Array(4).fill(likedShare),
      1e-12,
    );
    expect((await model.recommend('1', { k: 120 }))[0].personalised).toBe(false);
  });

  describe.each(Object.entries(course.atK))('at k = %s', (key, expected) => {
    const k = Number(key);

    test('evaluates as pandas does', async () => {
      const found = await model.evaluate(k);
      for (const name of ['rmse', 'mae', 'squaresKept', 'weightsKept'])
        expectClose(found[name], expected[name], 1e-9);
      expectClose(
        found.quartiles.map(({ meanRating }) => meanRating),
        expected.meanRatings,
        1e-9,
      );
      expectClose(
        found.quartiles.map(({ likedShare }) => likedShare),
        expected.likedShares,
        1e-9,
      );
      expectClose(
        found.quartiles.map((quarter) => quarter.meanHigh - quarter.meanRating),
        expected.meanMargins,
        1e-9,
      );
      expectClose(
        [(await model.errors('training'))[k], model.curve[k]],
        [expected.trainingRmse, expected.rmse],
        1e-9,
      );
    });

    test('lists and ranks as pandas does', async () => {
      const list = await model.recommend('1', { k });
      expect(list.map(({ product }) => product)).toEqual(Object.keys(expected.firstCustomersList));
      expectClose(
        list.map(({ score }) => score),
        Object.values(expected.firstCustomersList),
        1e-9,
      );
      const { ndcg, recall, popularity } = await model.ranking(k);
      expectClose([ndcg, recall], Object.values(expected.ranking), 1e-9);
      expectClose([popularity.ndcg, popularity.recall], Object.values(course.popularity), 1e-9);
    });
  });

  test('lists for everyone what it lists for each', async () => {
    const all = [];
    for await (const batch of model.recommendAll({ count: 40 })) all.push(...batch);
    expect(all).toHaveLength(600);
    for (const { customer, recommendations } of [all[0], all[250], all[599]]) {
      expect(recommendations).toEqual(await model.recommend(customer, { count: 40 }));
    }
  });
});

describe('the six products', () => {
  const model = six;

  test('sit where the textbook has them', async () => {
    expectClose(model.singularValues, [17.713921, 6.391671, 3.097961, 1.328978]);
    const [customers, products] = await Promise.all(
      ['customers', 'products'].map((side) => model.coordinates(side, 2)),
    );
    expectClose(customers.values[customers.labels.indexOf('Ben')], [10.114452, -1.424046]);
    expectClose(products.values[products.labels.indexOf('p1')], [7.921996, -3.434165]);
  });

  test('place a newcomer, with neighbours and both lists', async () => {
    const folded = await model.foldIn({ p1: 5, p2: 5, p6: 5 }, { k: 2 });
    expectClose(folded.coordinates, [6.687395, -0.512634]);
    expect(folded.neighbours.map(({ customer }) => customer)).toEqual([
      'Ben',
      'Fred',
      'Tom',
      'John',
    ]);
    expectClose(
      folded.neighbours.map(({ cosine }) => cosine),
      [0.997993, 0.994037, 0.944364, 0.741848],
    );
    expect(folded.recommendations.map(({ product }) => product)).toEqual(['p5', 'p3', 'p4']);
    expectClose(
      folded.recommendations.map(({ score }) => score),
      [3.379524, 2.162561, 1.046096],
    );
    expect(folded.neighboursLiked.map(({ product, likedBy }) => [product, likedBy])).toEqual([
      ['p5', 4],
      ['p3', 1],
      ['p4', 1],
    ]);
  });

  test('have no figures to give with nothing hidden', async () => {
    expect(await model.evaluate(2)).toMatchObject({
      hidden: 0,
      rmse: null,
      likedShare: null,
      quartiles: [],
    });
    expect(await model.ranking(2)).toMatchObject({ ndcg: null, customers: 0 });
  });
});

describe('cases that break other tools', () => {
  const whole = { method: 'svd', holdout: 0 };
  const rating = async (model, ...cell) => (await model.predict(...cell)).rating;

  test('empty cells are centred too', async () => {
    const model = await fitFixture('holes-centred-too.csv', whole);
    expectClose(model.singularValues, [Math.sqrt(3), 1]);
    expectClose([await rating(model, 'r1', 'c3', 2), await rating(model, 'r2', 'c1', 2)], [4, 2]);
  });

  test('constant and single raters keep their mean, and their lists are ties', async () => {
    const model = await fitFixture('constant-and-single-raters.csv', whole);
    expectClose(model.singularValues, [Math.sqrt(8), 0, 0]);
    expectClose([await rating(model, 'r1', 'c3', 3), await rating(model, 'r2', 'c1', 3)], [4, 2]);
    expect(
      (await model.recommend('r2', { k: 3 })).map(({ product, personalised }) => [
        product,
        personalised,
      ]),
    ).toEqual([
      ['c1', false],
      ['c3', false],
    ]);
  });

  test('equal ratings give no layer when centred', async () => {
    const centred = await fitFixture('all-ratings-equal.csv', whole);
    expect(centred.singularValues).toEqual([0, 0, 0]);
    expect(await centred.foldIn({ A: 1 }, { k: 3 })).toMatchObject({
      coordinates: [0, 0, 0],
      neighbours: [],
    });
    expectClose(
      (await fitFixture('all-ratings-equal.csv', { ...whole, centre: 'none' })).singularValues,
      [2, 1, 1],
    );
  });

  test('a list holds only what is left to rate', async () => {
    const model = await fitFixture('top-n-too-few-left.csv', whole);
    expect(await model.recommend('r1')).toEqual([]);
    expect((await model.recommend('r3')).map(({ product }) => product)).toEqual(['c3']);
  });

  test('a known row folds in on its own point', async () => {
    const model = await fitFixture('fold-in-consistency.csv', { ...whole, centre: 'none' });
    expectClose((await model.foldIn({ c1: 3, c2: 3 }, { k: 2 })).coordinates, [3 * Math.SQRT2, 0]);
  });
});

test.each([
  [[1, 2, 3, 4, 5], 4],
  [[3, 4, 5], 4],
  [[0.5, 2.5, 5], 4],
  [[0, 1, 2], 2],
  [[0, 5, 10], 8],
  [[-10, 0.25, 10], 5],
])('on the scale %j, liked starts at %d', async (values, liked) => {
  const lines = values.map((value, index) => `u,p${index},${value}`);
  const ratings = await openRatings(['customer,product,rating', ...lines].join('\n'));
  expect((await ratings.fit()).liked).toBe(liked);
});

test('one slip far above the scale is noted, and does not move what counts as liked', async () => {
  const ratings = await openRatings(`${fixture('shop.csv')}5,P007,55\n`);
  expect(ratings.summary.notes.map(({ code }) => code)).toContain('stray-ratings');
  expect((await ratings.fit()).liked).toBe(4);
});

test('counts with a long tail are noted, and their top quarter is liked', async () => {
  // The 250 largest of ⌊2000 / n⌋ for n up to 1,000 are 8 or more, and the next is 7.
  const rows = Array.from(
    { length: 1000 },
    (_, at) => `u${at % 40},p${Math.floor(at / 40)},${Math.floor(2000 / (at + 1))}`,
  );
  const ratings = await openRatings(['user,artist,rating', ...rows].join('\n'));
  expect(ratings.summary.notes.map(({ code }) => code)).toEqual(['long-tail']);
  expect((await ratings.fit()).liked).toBe(7);
});

test('another split of the same file leaves the first model as it was', async () => {
  const ratings = await openRatings(fixture('shop.csv'));
  const first = await ratings.fit();
  const second = await ratings.fit({ split: 'r' });
  expect(second.singularValues[0]).not.toBeCloseTo(first.singularValues[0], 3);
  expectClose((await first.evaluate(3)).rmse, course.atK[3].rmse, 1e-9);
});
