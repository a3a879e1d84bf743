// Ratings with long-tailed activity and popularity, from a seed.
// `node bench/generate.mjs 1 > ratings.csv` writes a million.
import { fileURLToPath } from 'node:url';

const TASTES = 12;

/** Uniform and normal draws. The generator is Marsaglia's 32-bit xorshift, scrambled by a product. */
export function randomNumbers(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  const uniform = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return ((Math.imul(state, 0x2c1b3c6d) >>> 0) + 0.5) / 2 ** 32;
  };
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  return { uniform, normal };
}

/** Draws 0…size − 1 with a chance in proportion to about 1 / (rank + offset)^1.5. */
export function longTail(random, size, offset) {
  const [first, last] = [offset ** -0.5, (size + offset) ** -0.5];
  return () => Math.floor((first + random.uniform() * (last - first)) ** -2 - offset);
}

function shuffled(random, size) {
  const order = Uint32Array.from({ length: size }, (_, place) => place);
  for (let last = size - 1; last > 0; last--) {
    const other = Math.floor(random.uniform() * (last + 1));
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}

/** Log-normal numbers of ratings, from 1 to `most` each, that add up to `count`. */
function activity(random, customers, count, most) {
  if (count < customers || count > customers * most) throw new RangeError('No such table');
  const weights = Float64Array.from({ length: customers }, () => Math.exp(random.normal()));
  const scale = (count - customers) / weights.reduce((sum, weight) => sum + weight);
  const sizes = Uint32Array.from(weights, (weight) => Math.min(most, 1 + weight * scale));
  let left = count - sizes.reduce((sum, size) => sum + size);
  for (let customer = 0; left > 0; customer = (customer + 1) % customers) {
    if (sizes[customer] === most) continue;
    sizes[customer]++;
    left--;
  }
  return sizes;
}

/**
 * Calls `visit(customer, product, rating)` for `count` distinct pairs, customer after customer.
 * Ids count from 1. A rating, from 1 to 5, is two offsets plus tastes of falling strength plus noise.
 * By default the table has about the shape of the MovieLens set of its size.
 */
export function eachRating(options, visit) {
  const {
    count,
    seed = 1,
    customers = Math.ceil(count / 145),
    products = Math.ceil(3.5 * Math.sqrt(count)),
  } = options;
  const random = randomNumbers(seed);
  const profile = () =>
    Float64Array.from(
      { length: TASTES },
      (_, taste) => (0.6 * random.normal()) / (taste + 1) ** 0.3,
    );
  const catalogue = Array.from(shuffled(random, products), (place) => ({
    id: place + 1,
    offset: 0.4 * random.normal(),
    tastes: profile(),
    lastCustomer: -1,
  }));
  const draw = longTail(random, products, Math.max(1, products / 30));
  activity(random, customers, count, Math.ceil(products * 0.6)).forEach((size, customer) => {
    const usual = 3.5 + 0.4 * random.normal();
    const tastes = profile();
    for (let left = size; left > 0; ) {
      const product = catalogue[draw()];
      if (product.lastCustomer === customer) continue;
      product.lastCustomer = customer;
      let rating = usual + product.offset + 0.7 * random.normal();
      for (let taste = 0; taste < TASTES; taste++) rating += tastes[taste] * product.tastes[taste];
      visit(customer + 1, product.id, Math.min(5, Math.max(1, Math.round(rating))));
      left--;
    }
  });
}

/** The bytes of a CSV file of those ratings. With `textIds`, ids look like `user-1z` and `SKU-4f`. */
export function generateRatings({ textIds = false, ...options }) {
  const chunks = [];
  let text = 'customer,product,rating\n';
  eachRating(options, (customer, product, rating) => {
    text += textIds
      ? `user-${customer.toString(36)},SKU-${product.toString(36)},${rating}\n`
      : `${customer},${product},${rating}\n`;
    if (text.length < 2 ** 16) return;
    chunks.push(Buffer.from(text));
    text = '';
  });
  return Buffer.concat([...chunks, Buffer.from(text)]);
}

/**
 * The bytes of a CSV file with a label on each row and column. Its cells are measurements to so many
 * `decimals`, or else ratings from 1 to 5, of which a share is `filled`.
 */
export function generateGrid({ rows, columns, decimals, filled = 1, seed = 1 }) {
  const { uniform } = randomNumbers(seed);
  const rating = () => (uniform() < filled ? Math.ceil(5 * uniform()) : '');
  const cell = decimals ? () => (120 * uniform() - 10).toFixed(decimals) : rating;
  const line = (label, each) => `${label},${Array.from({ length: columns }, each)}\n`;
  const lines = Array.from({ length: rows }, (_, row) => line(`r${row}`, cell));
  return Buffer.from(line('name', (_, column) => `c${column}`) + lines.join(''));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  process.stdout.write(generateRatings({ count: Math.round(Number(process.argv[2]) * 1e6) }));
}
