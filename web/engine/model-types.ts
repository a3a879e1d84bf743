// What a model takes and gives. A figure that has no meaning is null, never NaN.
import type { Remark } from '../messages/remark';
import type { LongCall } from './connection';

export const METHODS = ['svd', 'iterative', 'als', 'nmf', 'implicit'] as const;
export const CENTRES = ['customer', 'none'] as const;
export const SPLITS = ['python', 'r'] as const;
export type Method = (typeof METHODS)[number];
export type Figure = number | null;

export interface SplitSettings {
  /** The share of the ratings to hide, from 0 to 0.9. */
  holdout: number;
  seed: number;
  /** Whose random sample to reproduce: pandas' or R's. */
  split: (typeof SPLITS)[number];
}

export interface FitSettings extends SplitSettings {
  method: Method;
  /** For `svd`. The other methods have their own baselines. */
  centre: (typeof CENTRES)[number];
  /** The most layers to find, up to 200. A small table's `svd` always has all of them. */
  maxK: number | undefined;
  /** For `iterative`: what each singular value is shrunk by, instead of tuning it. */
  penalty: number | undefined;
}

export type Loose<T> = { [Key in keyof T]?: T[Key] | undefined };

export interface LikedOption {
  /** The lowest rating that counts as liked. */
  liked?: number | undefined;
}

export interface EvaluateOptions extends LikedOption {
  /** What sorts the hidden ratings into quarters: the score, or the predicted rating. */
  sortBy?: 'score' | 'rating' | undefined;
}

export interface ListOptions {
  k?: number | undefined;
  count?: number | undefined;
}

export interface CompareOptions extends Loose<SplitSettings>, LikedOption, LongCall {
  /** Hears the comparison so far, after each method. */
  onResult?: ((comparison: Comparison) => void) | undefined;
}

/** Each `Low` and `High` bound a 95% interval. */
export interface Quartile {
  count: number;
  meanRating: Figure;
  meanLow: Figure;
  meanHigh: Figure;
  likedShare: Figure;
  likedLow: Figure;
  likedHigh: Figure;
}

export interface Evaluation {
  hidden: number;
  /** Hidden ratings whose customer or product had no training rating. */
  unlearnable: number;
  rmse: Figure;
  mae: Figure;
  liked: number;
  likedShare: Figure;
  /** Lowest first. Empty when nothing is hidden, and for purchases. */
  quartiles: Quartile[];
  /** The share of Σσ² in the first k layers. */
  squaresKept: Figure;
  /** The share of Σσ, when every layer is known. */
  weightsKept: Figure;
}

export interface ListQuality {
  ndcg: Figure;
  recall: Figure;
  /** For purchases: the share of hidden ones in each quarter of the ranked products, lowest first. */
  quarterShares: number[];
}

export interface Ranking extends ListQuality {
  popularity: ListQuality;
  /** Whether the NDCG differs from popularity's by more than chance. */
  beyondNoise: boolean;
  customers: number;
  /** Whether `customers` is a sample of those who have a liked hidden rating. */
  sampled: boolean;
}

export interface Prediction {
  rating: Figure;
  score: number;
}

/** One entry a rating. Customers and products are places in `customers()` and `products()`. */
export interface Predictions {
  customers: Uint32Array;
  products: Uint32Array;
  ratings: Float64Array;
  /** 1 where the rating was hidden from the fit. */
  hidden: Uint8Array;
  /** NaN where the method predicts no ratings. */
  predicted: Float64Array;
  scores: Float64Array;
}

export interface Named {
  product: string;
  /** From the file of names; otherwise the id. */
  name: string;
}

export interface Recommendation extends Named, Prediction {
  /** False when the layers did not order the list, as when all scores are equal. */
  personalised: boolean;
}

export interface CustomerList {
  customer: string;
  recommendations: Recommendation[];
}

/** score = baseline + Σ byProduct.adds = offsets + Σ byLayer */
export interface Explanation {
  score: number;
  baseline: number;
  byProduct: (Named & { rating: number; adds: number })[];
  offsets: number;
  byLayer: number[];
}

export interface Neighbourhood {
  neighbours: { customer: string; cosine: number }[];
  /** What the neighbours liked, of the products left to rate. */
  neighboursLiked: (Named & { likedBy: number; meanRating: number })[];
}

export interface FoldedIn extends Neighbourhood {
  coordinates: number[];
  recommendations: Recommendation[];
}

export interface ModelFacts {
  settings: FitSettings;
  /** At `bestK`, where each k has layers of its own. */
  singularValues: number[];
  layerCount: number;
  /** Whether one set of layers serves every k. NMF's do not. */
  nests: boolean;
  predictsRatings: boolean;
  /** Whether the file's values say how much a product was liked. */
  hasRatings: boolean;
  converged: boolean;
  bestK: number;
  /** What chose `bestK`. With nothing hidden, only the spectrum can. */
  bestBy: 'rmse' | 'ndcg' | 'spectrum';
  /** The figure that chose it, at each k from 0. */
  curve: Figure[];
  /** The lowest rating that counts as liked, unless a call says otherwise. */
  liked: number;
  hidden: number;
  /** The round of a draft; null once the fit is final. */
  round: number | null;
}

export interface Contender {
  name: Method | 'uncentred' | 'mean' | 'popularity';
  /** The RMSE at each k, from 0. */
  errors: Figure[];
  /** The k of `rmse` and `topLiked`. */
  ratingK: Figure;
  rmse: Figure;
  /** The share of liked ratings in the top quarter. */
  topLiked: Figure;
  /** The k of `ndcg` and `recall`. */
  listK: Figure;
  ndcg: Figure;
  recall: Figure;
  fitSeconds: Figure;
}

export interface Verdict {
  best: Contender['name'];
  /** Those whose difference from the best is within the noise. */
  level: Contender['name'][];
}

export interface Comparison {
  contenders: Contender[];
  /** Methods that refuse this data, and the code of each refusal. */
  refused: { name: Contender['name']; remark: Remark }[];
  ratings: Verdict | null;
  lists: Verdict | null;
  sampled: boolean;
}
