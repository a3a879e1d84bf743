// Tables, documents and a photo, from a seed.
import { longTail } from './generate.mjs';

const times = (length, make) => Array.from({ length }, (_, index) => make(index));

/** Ten hidden factors and noise. */
export function measurements(random, rows, columns) {
  const loadings = times(columns, () => times(10, (factor) => random.normal() / (1 + factor)));
  const line = (row) => {
    const factors = times(10, random.normal);
    const cell = (shares) => shares.reduce((sum, share, at) => sum + share * factors[at], 0);
    return `r${row},${loadings.map((shares) => (cell(shares) + random.normal()).toFixed(3))}`;
  };
  return [`id,${times(columns, (column) => `c${column}`)}`, ...times(rows, line)].join('\n');
}

/** Counts whose rows each favour a few of the columns. */
export function counts(random, rows, columns) {
  const line = (row) => {
    const favourite = columns * random.uniform();
    const cell = (column) => 30 / (1 + Math.abs(column - favourite)) + 3;
    return `r${row},${times(columns, (column) => Math.floor(cell(column) * random.uniform()))}`;
  };
  return [`id,${times(columns, (column) => `c${column}`)}`, ...times(rows, line)].join('\n');
}

/** Half of a document's words are common to all, and half follow one of 40 topics. */
export function documents(random, count) {
  const vocabulary = 30_000;
  const rank = longTail(random, vocabulary, 30);
  const topic = longTail(random, 40, 20);
  const spell = (word) => [...String(word + 100)].map((digit) => 'abcdefghij'[digit]).join('');
  return times(count, () => {
    const shift = 700 * (topic() + 1);
    const word = (place) => spell((rank() + (place % 2) * shift) % vocabulary);
    return times(20 + Math.floor(160 * random.uniform()), word).join(' ');
  });
}

/** Noise blurred across and down, so that its weights fall about as a photo's do. */
export function photo(random, side) {
  const data = new Uint8ClampedArray(4 * side * side).fill(255);
  for (let channel = 0; channel < 3; channel++) {
    const above = new Float64Array(side);
    for (let pixel = 0, across = 0; pixel < side * side; pixel++) {
      across = 0.97 * across + random.normal();
      above[pixel % side] = 0.97 * above[pixel % side] + across;
      data[4 * pixel + channel] = 128 + 2.5 * above[pixel % side];
    }
  }
  return { width: side, height: side, data };
}
