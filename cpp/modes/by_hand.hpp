#pragma once

// The SVD of a small matrix the way it is done on paper, with every intermediate result.

#include <vector>

namespace strata {

// Matrices are row after row. U and V have a column for each layer whose weight is not 0.
struct ByHand {
  std::vector<double> ata, aat, ataValues, aatValues, weights, v, u;
  std::vector<double> agreements;  // uᵀAv/σ: 1 where u and v match, and −1 where a sign is wrong.
  std::vector<double> product;     // The first k layers of UΣVᵀ.
  double largestError = 0;
};

// With `matched`, u = Av/σ. Without it, u comes from AAᵀ, which knows nothing of the sign of v.
ByHand byHand(const std::vector<double>& cells, int rows, int k, bool matched, unsigned uFlips,
              unsigned vFlips);

}  // namespace strata
