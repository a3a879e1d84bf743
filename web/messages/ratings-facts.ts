// The figures that sentences about ratings are made from.

export interface SizeFacts {
  customers: number;
  products: number;
  ratings: number;
  purchases: boolean;
}

export interface CellFacts {
  customer: { name: string };
  product: { name: string };
  rating: number | null;
  hidden: boolean;
  predicted: number | null;
  score: number;
}

export interface ErrorFacts {
  hidden: number;
  rmse: number | null;
  mae: number | null;
}

export interface ListFacts {
  ndcg: number | null;
  popularity: { ndcg: number | null };
  beyondNoise: boolean;
  sampled: boolean;
}

export const emptyShare = ({ customers, products, ratings }: SizeFacts) =>
  1 - ratings / (customers * products);

/** Enough decimals that a very sparse table is not called 100% empty. */
export const emptyDigits = (size: SizeFacts) =>
  emptyShare(size) > 0.99 ? Math.min(6, Math.ceil(-Math.log10(1 - emptyShare(size)))) - 1 : 0;

export function listStanding({
  ndcg,
  popularity,
  beyondNoise,
}: ListFacts): 'better' | 'worse' | 'level' {
  if (!beyondNoise) return 'level';
  return (ndcg ?? 0) > (popularity.ndcg ?? 0) ? 'better' : 'worse';
}
