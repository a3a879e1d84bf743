// Writes the open ratings again, with nothing else of the user's file, so that they give the same numbers.
import type { LongCall, RatingsOptions } from '../engine';
import { whereSet } from '../state/settings';
import { linesBlob, quoted } from './csv';
import { eachRating, type Fit } from './ratings-tables';
import type { Snapshot } from './stored';

interface Ids {
  customer: string[];
  product: string[];
}

async function* longLines(fit: Fit, ids: Ids, call: LongCall) {
  const { purchases } = fit.ratings.summary;
  yield [purchases ? 'customer,product' : 'customer,product,rating'];
  yield* eachRating(fit, call, ({ customers, products, ratings }, at) => {
    const pair = `${ids.customer[customers[at] as number]},${ids.product[products[at] as number]}`;
    // One line for each purchase.
    return purchases ? Array(ratings[at]).fill(pair).join('\r\n') : `${pair},${ratings[at]}`;
  });
}

/** A wide file stays wide: its columns' order numbers them, which seeds the fits and breaks ties. */
async function* wideLines(
  fit: Fit,
  ids: Ids,
  [down, across]: [keyof Ids, keyof Ids],
  call: LongCall,
) {
  yield [[down, ...ids[across]].join(',')];
  let row = -1;
  let cells: number[] = [];
  const line = () => {
    cells.length = ids[across].length;
    return `${ids[down][row]},${cells.join(',')}`;
  };
  function* endedLines(entries: Iterable<Record<keyof Ids | 'rating', number>>) {
    for (const entry of entries) {
      if (entry[down] !== row || entry[across] < cells.length) {
        if (row >= 0) yield line();
        [row, cells] = [entry[down], []];
      }
      cells[entry[across]] = entry.rating;
    }
  }
  const batches = eachRating(fit, call, ({ customers, products, ratings }, at) => ({
    customer: customers[at] as number,
    product: products[at] as number,
    rating: ratings[at] as number,
  }));
  for await (const entries of batches) yield endedLines(entries);
  yield [line()];
}

/** A lesson whose steps set and test the customers under other ids. */
function withCustomers(lesson: unknown, idOf: (id: unknown) => string | undefined): unknown {
  const renamed = (test: unknown): unknown => {
    if (typeof test !== 'object') return idOf(test) ?? test;
    return test && 'not' in test ? { ...test, not: renamed(test.not) } : test;
  };
  return JSON.parse(JSON.stringify(lesson), (key, value) =>
    key === 'customer' || key === 'customerName' ? renamed(value) : value,
  );
}

export async function rewritten(
  { ratings, model }: Omit<Fit, 'k'>,
  { source, settings, lesson }: Snapshot,
  { name, anonymous }: { name: string; anonymous: boolean },
  call: LongCall,
): Promise<Snapshot> {
  const [customers, products, names] = await Promise.all([
    ratings.customers(),
    ratings.products(),
    ratings.productNames(),
  ]);
  const shown = anonymous ? customers.map((_, place) => `anon-${place + 1}`) : customers;
  const ids = { customer: shown.map(quoted), product: products.map(quoted) };
  const { layout, customersIn } = ratings.reading;
  const sides: [keyof Ids, keyof Ids] =
    customersIn === 'rows' ? ['customer', 'product'] : ['product', 'customer'];
  const fit = { ratings, model, k: 0 };
  const lines = layout === 'wide' ? wideLines(fit, ids, sides, call) : longLines(fit, ids, call);
  const blob = await linesBlob(lines, (line) => line, call.signal);

  const reading: RatingsOptions = {
    ...{ encoding: 'utf-8', separator: ',', decimal: '.', skipLines: 0, header: true, missing: [] },
    ...(layout === 'wide'
      ? { layout, customersIn, rowLabels: 0, columns: ids[sides[1]].map((_, column) => column + 1) }
      : {
          layout: 'long',
          columns: { customer: 0, product: 1, rating: ratings.summary.purchases ? null : 2 },
        }),
  };
  if (names.some((text, place) => text !== products[place])) {
    const named = names.map((text, place) => `${ids.product[place]},${quoted(text)}\n`);
    reading.names = `product_id,name\n${named.join('')}`;
  }
  const files = [new File([blob], `${name}.csv`, { type: blob.type })];
  const shownId = (id: unknown) => shown[customers.indexOf(String(id))];
  const current = { ...source.defaults, ...whereSet(settings) };
  return {
    source: { mode: 'ratings', origin: 'user', files, reading },
    settings: { ...current, example: undefined, customer: shownId(current.customer ?? '') },
    lesson: anonymous && lesson ? withCustomers(lesson, shownId) : lesson,
  };
}
