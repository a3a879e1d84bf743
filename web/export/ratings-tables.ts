// The tables of the ratings mode. Their headers are the same in every language, for scripts to rely on.
import type { EvaluateOptions, LongCall, Model, Ratings } from '../engine';
import type { Predictions } from '../engine/model-types';
import { layerNames } from './layers';
import type { Cell } from './offer';

type Rows = AsyncGenerator<Iterable<Cell[]>>;

/** A model of some ratings, at one k. */
export interface Fit {
  ratings: Ratings;
  model: Model;
  k: number;
}

/** `count` items, each made only when it is asked for. */
function* made<Item>(count: number, itemAt: (at: number) => Item): Generator<Item> {
  for (let at = 0; at < count; at++) yield itemAt(at);
}

/** Asks for each batch before the one before it is written, so that the worker and the page work together. */
async function* ahead<Batch>(batches: AsyncGenerator<Batch>): AsyncGenerator<Batch> {
  for (let last = await batches.next(); !last.done; ) {
    const next = batches.next();
    // After a cancel, nothing awaits it.
    next.catch(() => {});
    yield last.value;
    last = await next;
  }
}

/** An item for every rating, in file order. A batch has customers and products as places in their lists. */
export async function* eachRating<Item>(
  { ratings, model, k }: Fit,
  call: LongCall,
  itemOf: (batch: Predictions, at: number) => Item,
): AsyncGenerator<Iterable<Item>> {
  let done = 0;
  for await (const batch of ahead(model.predictAll(k))) {
    yield made(batch.ratings.length, (at) => itemOf(batch, at));
    done += batch.ratings.length;
    call.onProgress?.(done / ratings.summary.ratings);
  }
}

export async function* recommendationRows(
  { ratings, model, k }: Fit,
  count: number,
  call: LongCall,
): Rows {
  yield [['customer', 'rank', 'product', 'name', 'predicted_rating', 'score', 'personalised']];
  let done = 0;
  for await (const batch of ahead(model.recommendAll({ k, count }))) {
    yield batch.flatMap(({ customer, recommendations }) =>
      recommendations.map(({ product, name, rating, score, personalised }, at) => [
        customer,
        at + 1,
        product,
        name,
        rating,
        score,
        personalised,
      ]),
    );
    done += batch.length;
    call.signal?.throwIfAborted();
    call.onProgress?.(done / ratings.summary.customers);
  }
}

/** The lists of the same method, fitted again with nothing hidden. */
export async function* refittedRows(
  fit: Fit,
  count: number,
  { signal, onProgress }: LongCall,
): Rows {
  const half = (from: number) => ({
    signal,
    onProgress: (share: number) => onProgress?.(from + share / 2),
  });
  const model = await fit.ratings.fit({ ...fit.model.settings, holdout: 0, ...half(0) });
  try {
    yield* recommendationRows(
      { ...fit, model, k: Math.min(fit.k, model.layerCount) },
      count,
      half(0.5),
    );
  } finally {
    model.close();
  }
}

/** The ratings as they were read: one a line, merged, in the order that the split follows. */
async function* ratingRows(fit: Fit, call: LongCall, predicted: boolean): Rows {
  const [customers, products] = await Promise.all([
    fit.ratings.customers(),
    fit.ratings.products(),
  ]);
  yield [
    [
      'customer',
      'product',
      'rating',
      ...(predicted ? ['hidden', 'predicted_rating', 'score'] : []),
    ],
  ];
  yield* eachRating(fit, call, (batch, at) => {
    const customer = customers[batch.customers[at] as number];
    const row: Cell[] = [customer, products[batch.products[at] as number], batch.ratings[at]];
    if (predicted) row.push(batch.hidden[at] === 1, batch.predicted[at], batch.scores[at]);
    return row;
  });
}

export const predictionRows = (fit: Fit, call: LongCall) => ratingRows(fit, call, true);
export const tidyRows = (fit: Fit, call: LongCall) => ratingRows({ ...fit, k: 0 }, call, false);

export async function* factorRows({ model, k }: Fit, side: 'customers' | 'products'): Rows {
  const { labels, values } = await model.coordinates(side, k);
  yield [[side.slice(0, -1), ...layerNames(k)]];
  yield made(labels.length, (row) => [labels[row], ...(values[row] ?? [])]);
}

export async function spectrumRows(
  { model }: Fit,
  weights: ArrayLike<number>,
  call: LongCall,
): Promise<Cell[][]> {
  const errors = (on: 'hidden' | 'training') =>
    model.predictsRatings ? model.errors(on, call) : [];
  const [hidden, training] = [await errors('hidden'), await errors('training')];
  const ndcg = model.bestBy === 'ndcg' ? model.curve : [];
  return [
    [
      'k',
      'singular_value',
      'hidden_rmse',
      'training_rmse',
      ...(ndcg.length > 0 ? ['ndcg_at_10'] : []),
    ],
    ...made(model.layerCount + 1, (k) => [
      k,
      weights[k - 1],
      hidden[k],
      training[k],
      ...ndcg.slice(k, k + 1),
    ]),
  ];
}

const snakeCase = (name: string) =>
  name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

export async function* statisticRows(
  { ratings, model, k }: Fit,
  options: EvaluateOptions,
  call: LongCall,
): Rows {
  const named = (prefix: string, figures: object) =>
    Object.entries(figures)
      .filter(([, value]) => value !== undefined && !(value instanceof Object))
      .map(([name, value]): Cell[] => [prefix + snakeCase(name), value]);
  const evaluation = await model.evaluate(k, options);
  yield [['statistic', 'value']];
  yield named('', { ...ratings.summary, ...model.settings, k, bestK: model.bestK, ...evaluation });
  for (const [at, quartile] of evaluation.quartiles.entries())
    yield named(`quarter_${at + 1}_`, quartile);
  if (model.hidden === 0) return;
  const ranking = await model.ranking(k, { liked: options.liked, ...call });
  yield named('lists_', ranking);
  yield named('popularity_', ranking.popularity);
}
