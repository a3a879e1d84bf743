// The tables of the ratings mode. Their headers are the same in every language, for scripts to rely on.
import type { EvaluateOptions, LongCall, Model, Ratings } from '../engine';
import type { Cell } from './offer';

type Rows = AsyncGenerator<Cell[]>;

/** A model of some ratings, at one k. */
export interface Fit {
  ratings: Ratings;
  model: Model;
  k: number;
}

/** Every rating in file order, with its prediction. Customers and products are places in their lists. */
export async function* eachRating({ ratings, model, k }: Fit, call: LongCall) {
  let done = 0;
  for await (const batch of model.predictAll(k)) {
    for (const [at, rating] of batch.ratings.entries()) {
      yield {
        customer: batch.customers[at] as number,
        product: batch.products[at] as number,
        rating,
        hidden: batch.hidden[at] === 1,
        predicted: batch.predicted[at],
        score: batch.scores[at],
      };
    }
    done += batch.ratings.length;
    call.signal?.throwIfAborted();
    call.onProgress?.(done / ratings.summary.ratings);
  }
}

export async function* recommendationRows(
  { ratings, model, k }: Fit,
  count: number,
  call: LongCall,
): Rows {
  yield ['customer', 'rank', 'product', 'name', 'predicted_rating', 'score', 'personalised'];
  let done = 0;
  for await (const batch of model.recommendAll({ k, count })) {
    for (const { customer, recommendations } of batch) {
      for (const [
        at,
        { product, name, rating, score, personalised },
      ] of recommendations.entries()) {
        yield [customer, at + 1, product, name, rating, score, personalised];
      }
    }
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

export async function* predictionRows(fit: Fit, call: LongCall): Rows {
  const [customers, products] = await Promise.all([
    fit.ratings.customers(),
    fit.ratings.products(),
  ]);
  yield ['customer', 'product', 'rating', 'hidden', 'predicted_rating', 'score'];
  for await (const { customer, product, rating, hidden, predicted, score } of eachRating(
    fit,
    call,
  )) {
    yield [customers[customer], products[product], rating, hidden, predicted, score];
  }
}

/** The ratings as they were read: one a line, merged, in the order that the split follows. */
export async function* tidyRows(fit: Fit, call: LongCall): Rows {
  for await (const row of predictionRows({ ...fit, k: 0 }, call)) yield row.slice(0, 3);
}

export async function* factorRows({ model, k }: Fit, side: 'customers' | 'products'): Rows {
  const { labels, values } = await model.coordinates(side, k);
  yield [side.slice(0, -1), ...Array.from({ length: k }, (_, layer) => `layer_${layer + 1}`)];
  for (const [row, label] of labels.entries()) yield [label, ...(values[row] ?? [])];
}

export async function* spectrumRows(
  { model }: Fit,
  weights: ArrayLike<number>,
  call: LongCall,
): Rows {
  const errors = (on: 'hidden' | 'training') =>
    model.predictsRatings ? model.errors(on, call) : [];
  const [hidden, training] = [await errors('hidden'), await errors('training')];
  const ndcg = model.bestBy === 'ndcg' ? model.curve : [];
  yield [
    'k',
    'singular_value',
    'hidden_rmse',
    'training_rmse',
    ...(ndcg.length > 0 ? ['ndcg_at_10'] : []),
  ];
  for (let k = 0; k <= model.layerCount; k++) {
    yield [k, weights[k - 1], hidden[k], training[k], ...ndcg.slice(k, k + 1)];
  }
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
  yield ['statistic', 'value'];
  yield* named('', { ...ratings.summary, ...model.settings, k, bestK: model.bestK, ...evaluation });
  for (const [at, quartile] of evaluation.quartiles.entries())
    yield* named(`quarter_${at + 1}_`, quartile);
  if (model.hidden === 0) return;
  const ranking = await model.ranking(k, { liked: options.liked, ...call });
  yield* named('lists_', ranking);
  yield* named('popularity_', ranking.popularity);
}
