import type { Contender } from '../../engine';
import { comparisonOf } from '../../state/comparison';
import type { RatingsWorkspace } from '../../state/ratings-workspace';
import type { Page } from '../../views/page';
import { COMPARE } from '../../views/ratings/controls';
import { isRecord } from '../check';
import { type Live, nth, onOff, type Value } from '../live';

type Reader = Live<RatingsWorkspace>['values'][string];

function comparison(workspace: RatingsWorkspace, page: Page) {
  return page.toggles.has(COMPARE) ? comparisonOf(workspace, page) : undefined;
}

const compared =
  (figure: keyof Contender & ('rmse' | 'ndcg')): Reader =>
  (workspace, method, page) =>
    comparison(workspace, page)?.comparison?.contenders.find(({ name }) => name === method)?.[
      figure
    ];

const winner =
  (on: 'ratings' | 'lists'): Reader =>
  (workspace, _, page) => {
    const best = comparison(workspace, page)?.comparison?.[on]?.best;
    return best && page.words.ratings.compare.names[best];
  };

/** How far the new customer is from a neighbour, as the map draws them. */
function distanceOnMap({ view, points, axes }: RatingsWorkspace, customer: string): Value {
  const { neighbours, neighbourIndexes, position } = view.person;
  const index = neighbourIndexes[neighbours.findIndex((near) => near.customer === customer)];
  if (index === undefined) return null;
  const [x = 0, y = 0] = axes.map((layer) => position[layer]);
  return Math.hypot(x - (points.rows.x[index] ?? 0), y - (points.rows.y[index] ?? 0));
}

export const live: Live<RatingsWorkspace> = {
  values: {
    customers: ({ ratings }) => ratings.summary.customers,
    products: ({ ratings }) => ratings.summary.products,
    ratings: ({ ratings }) => ratings.summary.ratings,
    cells: ({ ratings: { summary } }) => summary.customers * summary.products,
    empty: ({ ratings: { summary } }) =>
      1 - summary.ratings / (summary.customers * summary.products),
    mean: ({ ratings }) => ratings.summary.mean,

    k: (workspace) => workspace.k,
    method: ({ model }) => model.settings.method,
    centre: ({ model }) => model.settings.centre,
    holdout: ({ model }) => model.settings.holdout,
    seed: ({ model }) => model.settings.seed,
    split: ({ model }) => model.settings.split,
    liked: ({ view }) => view.evaluation.liked,

    layerCount: ({ model }) => model.layerCount,
    bestK: ({ model }) => model.bestK,
    plateau: ({ view }) => view.spectrum.plateauAfter,
    sigma: ({ view }, layer) => nth(view.spectrum.weights, layer || String(view.k)),
    kept: ({ view }, k) => view.spectrum.squaresKept[k ? Number(k) : view.k],
    high: ({ view }, layer) => view.ends[Number(layer || 1) - 1]?.high[0]?.name,
    low: ({ view }, layer) => view.ends[Number(layer || 1) - 1]?.low[0]?.name,

    hidden: ({ model }) => model.hidden,
    rmse: ({ model, view }, k) =>
      k ? (model.bestBy === 'rmse' ? model.curve[Number(k)] : null) : view.evaluation.rmse,
    trainingRmse: ({ fit, view }, k) => fit.trainingErrors[k ? Number(k) : view.k],
    likedShare: ({ view }, quarter) =>
      (quarter ? nth(view.evaluation.quartiles, quarter) : view.evaluation)?.likedShare,
    meanRating: ({ view }, quarter) => nth(view.evaluation.quartiles, quarter)?.meanRating,
    ndcg: ({ view }) => view.ranking?.ndcg,
    popularNdcg: ({ view }) => view.ranking?.popularity.ndcg,

    customerName: ({ view }) => view.person.entry?.name,
    usual: ({ view }) => view.person.meanRating,
    rated: ({ view }) => view.person.ratingCount,
    recommended: ({ view }, rank) => nth(view.person.list, rank)?.name,
    score: ({ view }, rank) => nth(view.person.list, rank)?.score,
    predicted: ({ view }, rank) => nth(view.person.list, rank)?.rating,

    newcomer: ({ newcomer }, product) => (product ? (newcomer?.get(product) ?? null) : !!newcomer),
    position: ({ view }, layer) => nth(view.person.position, layer),
    textbook: ({ view }, layer) =>
      (nth(view.person.position, layer) ?? Number.NaN) /
      (nth(view.spectrum.weights, layer) || Number.NaN),
    neighbour: ({ view }, rank) => nth(view.person.neighbours, rank)?.customer,
    cosine: ({ view }, name) =>
      view.person.neighbours.find(({ customer }) => !name || customer === name)?.cosine,
    distance: distanceOnMap,

    alone: ({ alone }) => alone,
    compare: (workspace, _, page) => comparison(workspace, page)?.state === 'done',
    comparedRmse: compared('rmse'),
    comparedNdcg: compared('ndcg'),
    bestForRatings: winner('ratings'),
    bestForLists: winner('lists'),
  },

  switches: {
    alone: onOff((workspace, alone) => workspace.change({ alone })),
    compare: onOff((_, on, page) => page.toggle(COMPARE, on)),
    newcomer: {
      accepts: (given) =>
        typeof given === 'boolean' ||
        (isRecord(given) && Object.values(given).every(Number.isFinite)),
      set: (workspace, given) =>
        workspace.change({ newcomer: given ? new Map(Object.entries(given)) : null }),
    },
  },

  controls: [
    ...['method', 'rounds', 'compare', 'reconstruction', 'layer', 'recommendations'],
    ...['customer', 'newcomer', 'quartiles', 'map', 'search'],
  ],

  settled: ({ fit, model, view, k }) => fit.isCurrent && fit.model === model && view.k === k,
};
