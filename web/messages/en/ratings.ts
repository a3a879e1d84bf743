import type { Format } from '../format';
import {
  type CellFacts,
  type ErrorFacts,
  emptyDigits,
  emptyShare,
  type ListFacts,
  listStanding,
  type SizeFacts,
} from '../ratings-facts';
import { kIs, type Rich, rich, strong } from '../rich';

export const ratings = (f: Format) => ({
  customer: 'Customer',
  product: 'Product',
  customers: 'customers',
  products: 'products',
  customerNamed: (name: string) => (/^\d+$/.test(name) ? `Customer ${name}` : name),
  summary: (size: SizeFacts, hidden: number) =>
    [
      `${f.count(size.customers, 'customer', 'customers')} × ${f.count(size.products, 'product', 'products')}`,
      size.purchases
        ? f.count(size.ratings, 'purchase', 'purchases')
        : f.count(size.ratings, 'rating', 'ratings'),
      `${f.percent(emptyShare(size), emptyDigits(size))} empty`,
      hidden > 0 ? `${f.percent(hidden / size.ratings)} hidden` : 'none hidden',
    ].join(' · '),

  method: 'Method',
  methods: {
    svd: 'SVD',
    iterative: 'Iterative SVD',
    als: 'ALS',
    nmf: 'NMF',
    implicit: 'Implicit ALS',
  },
  methodHints: {
    svd: 'The course recipe: centre, fill the empty cells with 0, factorise once.',
    iterative: 'Refills the empty cells from the reconstruction, and factorises again.',
    als: 'Learns from the given ratings alone, and tunes itself.',
    nmf: 'Adds up parts that are never negative, like themes.',
    implicit: 'Learns from who chose what, and ranks products without predicting ratings.',
  },
  fitting: (method: string) => `Fitting ${method}`,
  fittingParts: (k: number) => `Fitting ${f.count(k, 'part', 'parts')}`,
  watchRounds: 'Watch the rounds',
  centring: 'Centring',
  centres: { customer: 'By customer', none: 'None' },
  hiddenShare: 'Hidden share (%)',
  seed: 'Seed',
  split: 'Hide as',
  splits: { python: 'Python (pandas)', r: 'R' },
  splitHint: 'The same seed hides the same ratings as it does in that language.',
  liked: 'Liked means at least',
  sort: 'Sort the quarters by',
  sorts: { score: 'Score', rating: 'Predicted rating' },
  mostLayers: 'Most layers to find',
  mostLayersHint: 'Up to 200. Leave it empty for the method’s own choice.',

  draft: (round: number) => rich`An early result, from ${strong(`round ${round}`)} of the fit.`,
  noLayers: rich`Nothing varies once the table is prepared, so every layer weighs 0.`,
  plateau: (count: number) =>
    rich`${count === 1 ? 'One layer stands' : `${count} layers stand`} out from a plateau. `,
  noBestK: rich`No hidden rating can tell which k is best.`,
  noLayerHelps: rich`${strong('No layer helps')}: k = 0 does best on the hidden ratings.`,
  noClearGain: (k: number) =>
    rich`${strong('No layer clearly helps')}: the lowest error, at ${kIs(k)}, is within the noise of ${kIs(0)}.`,
  bestK: {
    rmse: (k: number) => rich`Hidden ratings are predicted best at ${strong(kIs(k))}.`,
    ndcg: (k: number) => rich`The lists find hidden favourites best at ${strong(kIs(k))}.`,
  },
  curves: {
    rmse: 'error on hidden ratings (RMSE)',
    ndcg: 'quality of the lists (NDCG@10)',
    training: 'training error (own scale)',
  },
  bestFigure: {
    rmse: (value: number) => `lowest error, ${f.fixed(value, 3)}`,
    ndcg: (value: number) => `best lists, ${f.fixed(value, 3)}`,
  },
  plateauMark: 'plateau',

  theRatings: 'The ratings',
  thePurchases: 'The purchases',
  scales: { centred: 'below or above the customer’s usual rating', raw: 'the value itself' },
  kept(k: number, squares: number | null, weights: number | null, training: number | null): Rich {
    const fit = training === null ? '' : ` Training RMSE ${f.fixed(training, 3)}.`;
    const layers = f.count(k, 'layer', 'layers');
    if (squares === null)
      return rich`With ${strong(layers)}, every cell gets a value, empty or not.${fit}`;
    const also = weights === null ? '' : ` and ${f.percent(weights, 1)} of Σσ`;
    return rich`${layers} ${f.plural(k, 'keeps', 'keep')} ${strong(f.percent(squares, 1))} of the table’s variation (Σσ²)${also}.${fit}`;
  },
  layerEnds(layer: number, low: string[], high: string[]): Rich {
    const [from, to] = [low, high].map((names) => strong(names.join(', '))) as [Rich, Rich];
    if (low.length + high.length === 0) return rich`Layer ${String(layer)} is empty.`;
    if (low.length === 0 || high.length === 0)
      return rich`Layer ${String(layer)} is led by ${from}${to}.`;
    return rich`Layer ${String(layer)} runs from ${from} to ${to}.`;
  },
  cell({ customer, product, rating, hidden, predicted, score }: CellFacts): Rich {
    const given =
      rating === null ? 'empty' : `${f.number(rating)}${hidden ? ' (hidden from the fit)' : ''}`;
    const guess = predicted === null ? '' : ` · predicted rating ${f.fixed(predicted)}`;
    return rich`${strong(customer.name)} × ${strong(product.name)}: ${given} · score ${f.signed(score)}${guess}`;
  },

  themes: {
    open: 'Meanings',
    ofLayers: 'What the layers mean',
    ofParts: 'Themes',
    layersLead: 'A layer sets the products at one end against those at the other.',
    partsLead: 'Each part is a theme, shown by its top products. Every customer is a mix of them.',
    onlyFirst: (count: number) => `These are the first ${count}.`,
  },

  recommendations: 'Recommendations',
  list: 'Recommended products',
  listColumns: ['Product', 'Score', 'Predicted rating'],
  unknownCustomer: (id: string) => rich`There is no customer “${id}”, so here is another. `,
  person(name: string | null, count: number, mean: number | null): Rich {
    const who = name === null ? 'You have ' : '';
    if (mean === null) return rich`${who}${f.count(count, 'purchase', 'purchases')}. `;
    const usual = count > 0 ? rich`, usually ${strong(f.fixed(mean, 1))}` : '';
    return rich`${who}${f.count(count, 'rating', 'ratings')}${usual}. `;
  },
  listByLift: 'Score above that → predicted rating:',
  listByScore: 'The highest scores:',
  notPersonalised: 'Not personalised: the layers cannot tell these products apart.',
  nothingLeft: 'No product is left to recommend.',
  predicted: (rating: number, clipped: 'min' | 'max' | null) =>
    `→ ${f.fixed(rating, 1)}${clipped ? ` (${clipped})` : ''}`,
  because: {
    liked: (name: string, rating: number) => `because of ${name} (rated ${f.number(rating)})`,
    disliked: (name: string, rating: number) =>
      `disliked ${name} (${f.number(rating)}); such people often like this`,
    likedLess: (name: string, rating: number) =>
      `was cool on ${name} (${f.number(rating)}); such people often like this`,
    rated: (name: string, rating: number) => `goes with ${name} (rated ${f.number(rating)})`,
    bought: (name: string) => `because of ${name}`,
    wellRated: 'most people rate it well',
    popular: 'no one rating points to it; ties go to the most popular',
  },
  parts: {
    byProduct: 'The score, by rated product',
    byLayer: 'By layer',
    others: 'all the others',
    baseline: 'baseline',
    offsets: 'offsets',
  },
  similarTo: (name: string) => `Like ${name} (cosine):`,
  nothingSimilar: (name: string) => `These layers say nothing about ${name}.`,
  clearProduct: 'Unselect',
  judgingLists: 'Judging the lists…',
  listQuality(lists: ListFacts): Rich {
    if (lists.ndcg === null) return rich`No hidden rating is liked, so the lists cannot be judged.`;
    const standing = { better: 'beat', worse: strong('do worse than'), level: 'are level with' }[
      listStanding(lists)
    ];
    const figures = `NDCG ${f.fixed(lists.ndcg, 3)} to ${f.fixed(lists.popularity.ndcg ?? 0, 3)}`;
    return rich`Such lists ${standing} best-sellers: ${figures}${lists.sampled ? ', on a sample' : ''}.`;
  },

  quartiles: 'Quartiles',
  quarters: ['lowest', 'second', 'third', 'highest'],
  quartileColumns: ['Quarter', 'Ratings', 'Mean rating', '95% interval', 'Liked', '95% interval'],
  purchaseColumns: ['Quarter', 'Hidden purchases', 'By popularity'],
  meanOf: (mean: number) => `mean ${f.fixed(mean)}`,
  topQuarter: (share: number, overall: number, liked: number, helps: boolean) =>
    rich`In the quarter of hidden ratings scored highest, ${strong(f.percent(share))} are ${f.number(liked)} or more, against ${strong(f.percent(overall))} overall (dashed)${helps ? '' : rich`: ${strong('no clear gain')}`}.`,
  likedByQuarter: (shares: string[]) =>
    `Share liked, from the lowest quarter to the highest: ${f.list(shares)}`,
  purchasesOnTop: (share: number, popular: number) =>
    rich`${strong(f.percent(share))} of hidden purchases fall in the customer’s top quarter of products, against ${strong(f.percent(popular))} by popularity (grey).`,
  purchasesByQuarter: (shares: string[]) =>
    `Hidden purchases, from the lowest quarter to the highest: ${f.list(shares)}`,
  tooFewForQuarters: 'Too few ratings are hidden to make four quarters.',
  tooFewToHide: 'There are too few ratings to hide any, so the predictions cannot be tested.',
  nothingHidden: 'No rating is hidden, so there is nothing to test the predictions on.',
  hideSome: 'Hide 10% of the ratings',
  errors: ({ hidden, rmse, mae }: ErrorFacts) =>
    rmse === null || mae === null
      ? rich`${f.number(hidden)} hidden. These scores are not ratings, so they have no RMSE.`
      : rich`${f.number(hidden)} hidden: RMSE ${strong(f.fixed(rmse, 3))}, MAE ${f.fixed(mae, 3)}. Whiskers: 95% intervals.`,
  unlearnable: (count: number) =>
    `${f.number(count)} had nothing to learn from: their customer or product has no other rating.`,

  tasteMap: 'Taste map',
  findOnMap: 'Find…',

  newcomer: {
    start: 'Rate as a new customer',
    title: 'A new customer',
    you: 'You',
    columns: ['Neighbour or layer', 'Cosine', 'You, on the map', 'Textbook scale (÷ σ)'],
    invite: 'Rate a few products. These tell the most about a taste, or find your own.',
    findProduct: 'Find a product to rate',
    bought: 'Bought',
    clear: 'Clear',
    done: 'Done',
    nearest: (neighbours: { customer: string; cosine: number }[]) =>
      neighbours.length === 0
        ? rich`These ratings point nowhere in the layers kept, so you have no neighbours yet.`
        : rich`Nearest customers, by cosine: ${neighbours.flatMap(({ customer, cosine }, rank) => rich`${rank > 0 ? ', ' : ''}${strong(customer)} (${f.fixed(cosine, 3)})`)}.`,
    onEveryonesMean: (mean: number) =>
      rich`Until your ratings differ, we start from everyone’s mean, ${strong(f.fixed(mean, 1))}. `,
    bestScores: 'Best scores',
    neighboursLiked: 'What neighbours liked',
    neighboursLead: 'What your nearest neighbours liked, and you have not rated:',
    nothingLiked: 'Nothing yet.',
    likedBy: (count: number, mean: number | null) =>
      `${f.count(count, 'neighbour', 'neighbours')}${mean === null ? '' : `, who gave it ${f.number(mean, 1)}`}`,
  },

  compare: {
    open: 'Compare',
    title: 'Methods compared',
    working: 'Comparing the methods',
    lead: (sampled: boolean) =>
      `All on the same hidden ratings, each at its own best k.${sampled ? ' Lists are judged on a sample of 2,000 customers.' : ''}`,
    nothingHidden: 'No rating is hidden, so there is nothing to compare the methods on.',
    unfinished: 'Not every method has been fitted yet.',
    resume: 'Run again',
    names: {
      mean: 'Customer’s mean',
      popularity: 'Most-rated products',
      svd: 'SVD',
      uncentred: 'SVD, uncentred',
      iterative: 'Iterative SVD',
      als: 'ALS',
      nmf: 'NMF',
      implicit: 'Implicit ALS',
    },
    columns: ['Method', 'RMSE', 'Liked in the top quarter', 'NDCG@10', 'Recall@10', 'Fit time'],
    seconds: (seconds: number) => `${f.short(seconds, 2)} s`,
    chart: 'Hidden RMSE against k',
    best: {
      ratings: (name: string) => rich`Best at predicting ratings: ${strong(name)}.`,
      lists: (name: string) => rich`Best at making lists: ${strong(name)}.`,
    },
    withinNoise: (names: string[]) => `Its lead over ${f.list(names)} is within the noise.`,
    use: { ratings: 'Use for ratings', lists: 'Use for lists' },
  },
});
