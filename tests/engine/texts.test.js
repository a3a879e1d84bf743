import { readFileSync } from 'node:fs';
import { openTextColumn, openTexts } from 'strata-svd';
import { describe, expect, test } from 'vitest';
import { expectClose, reference } from './support.js';

const analyse = async (texts, options) => (await openTexts(texts)).lsa(options);
const termsOf = async (...texts) => (await analyse(texts)).labels('columns');
const example = (language) =>
  readFileSync(new URL(`../../web/examples/headlines-${language}.txt`, import.meta.url), 'utf8')
    .trim()
    .split('\n');

function expectRanking(matches, cosines) {
  const positive = cosines.filter((cosine) => cosine > 1e-9).sort((one, other) => other - one);
  expectClose(
    matches.map(({ cosine }) => cosine),
    positive,
  );
  expectClose(
    matches.map(({ index }) => cosines[index]),
    positive,
  );
}

describe.each(Object.entries(reference('media').texts))('scikit-learn: %s', (_, expected) => {
  const { texts, query, k, maxDf } = expected;

  test('has the same terms, weights and layers', async () => {
    const result = await analyse(texts, { maxDf });
    expect(await result.labels('columns')).toEqual(expected.terms);
    expectClose((await result.reconstruct()).slice(0, 3).flat(), expected.firstRows.flat(), 1e-10);
    expectClose(result.singularValues, expected.singularValues, 1e-10);
    expectClose((await result.coordinates('rows', k)).values.flat(), expected.rows.flat());
  });

  test('folds a query in, and ranks by cosine', async () => {
    const found = await (await analyse(texts, { maxDf })).search(query, { k, count: 100 });
    expectClose(found.coordinates, expected.position);
    expectRanking(found.matches, expected.cosines);
    expectRanking(found.wordMatches, expected.wordCosines);
  });
});

test.each([
  ['en', 'car', 'automobile'],
  ['fr', 'voiture', 'automobile'],
  ['zh', '汽车', '轿车'],
])(
  'in the %s example, few layers find a synonym and all do not',
  async (language, query, other) => {
    const result = await analyse(example(language));
    const { matches, wordMatches } = await result.search(query, { k: 4, count: 8 });
    expect(matches.map(({ index }) => index).sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
    expect(matches.find(({ opening }) => opening.toLowerCase().includes(other)).shared).toEqual([]);
    expect(wordMatches.map(({ shared }) => shared)).toEqual(Array(4).fill([query]));
    const exact = await result.search(query);
    expect(exact.matches.map(({ index }) => index)).toEqual(wordMatches.map(({ index }) => index));
  },
);

test('splits Chinese into words, and keeps those of one character', async () => {
  expect(await termsOf('我喜欢猫，SVD很好 a')).toEqual(
    expect.arrayContaining(['svd', '喜欢', '猫']),
  );
});

test('reads an accent that was saved apart from its letter', async () => {
  expect(await termsOf('été'.normalize('NFD'), 'ÉTÉ')).toEqual(['été']);
});

test('a document as a query lands on itself under the truncated solver', async () => {
  const word = (seed) => `w${Math.floor(900 * Math.sin(seed) ** 4)}`;
  const texts = Array.from({ length: 600 }, (_, row) =>
    Array.from({ length: 12 }, (_, place) => word((row + 1) * (place + 7) * 1.37)).join(' '),
  );
  const result = await analyse(texts, { maxK: 8 });
  expect(result.singularValues).toHaveLength(8);
  const { coordinates, matches } = await result.search(texts[77]);
  expectClose(coordinates, (await result.coordinates('rows')).values[77]);
  expect(matches[0]).toMatchObject({ index: 77, label: '78', cosine: 1 });
});

test('an unknown query, no layers and an empty document find nothing', async () => {
  const texts = await openTexts(['red fox', '!', 'red hen'], { labels: ['a', 'b', '__proto__'] });
  expect(texts.summary).toMatchObject({ documents: 3, terms: 3, notes: [{ count: 1 }] });
  const result = await texts.lsa();
  expect(await result.search('Wolf')).toMatchObject({ matches: [], unknown: ['wolf'] });
  expect((await result.search('red', { k: 0 })).matches).toEqual([]);
  const { matches } = await result.search('red', { k: 99 });
  expect(matches.map(({ label }) => label)).toEqual(['a', '__proto__']);
  expect((await result.terms({ k: 1, count: 1 }))[0]).toMatchObject({
    high: [{ term: 'red' }],
    low: [],
  });
});

test('reads the longest column of a table', async () => {
  const file = 'id,stars,review\nr1,5,"Warm bread, fresh butter"\nr2,1,Cold soup and stale bread\n';
  const result = await (await openTextColumn(file)).lsa();
  expect((await result.search('butter')).wordMatches).toMatchObject([{ label: 'r1' }]);
});

test.each([
  ['bad-texts', () => openTexts('one string')],
  ['bad-texts', () => openTexts(['one', null])],
  ['bad-labels', () => openTexts(['one'], { labels: [] })],
  ['no-words', () => openTexts([])],
  ['no-words', () => openTexts(['a b', '?'])],
  ['text-too-long', () => openTexts(['é'.repeat(600_000)])],
  ['only-common-words', () => analyse(['same', 'same'], { maxDf: 0.5 })],
])('refuses with %s', (code, open) => expect(open()).rejects.toMatchObject({ code }));
