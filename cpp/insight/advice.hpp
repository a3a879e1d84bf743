#pragma once

// What to tell one customer: their list, its reasons, and who and what is near.

#include "insight/product_ranker.hpp"

namespace strata {

struct Recommendation {
  uint32_t product = 0;
  double score = 0;
  double rating = 0;
};

struct TopList {
  std::vector<Recommendation> items{};
  bool personalised = false;  // Otherwise the layers did not order it.
};

TopList recommend(const Fitted& fitted, ProductRanker& ranker, const Taste& taste,
                  std::span<const uint32_t> rated, size_t count);

struct Reason {
  uint32_t product = 0;
  double rating = 0;
  double adds = 0;
};

// Two ways to split one score: offsets + Σ byLayer, and baseline + Σ byProduct.
struct Explanation {
  double score = 0;
  double offsets = 0;
  std::vector<double> byLayer{};
  double baseline = 0;
  std::vector<Reason> byProduct{};  // What adds most comes first.
};

// Keeps the `count` first reasons. `folded` is the fold-in of `ratings`.
Explanation explain(const Fitted& fitted, const Taste& taste, const FoldIn& folded,
                    std::span<const Rated> ratings, uint32_t product, int count);

struct Neighbour {
  uint32_t index = 0;
  double cosine = 0;
};

// The rows of profiles · diag(weights) at the smallest angles to `coordinates`. A zero vector has
// no direction, so it has no neighbours and is nobody's.
std::vector<Neighbour> nearest(const Matrix& profiles, const Vector& weights,
                               const Vector& coordinates, int count, int except = -1);

struct NeighbourPick {
  uint32_t product = 0;
  double likedBy = 0;
  double meanRating = 0;  // Among those who liked it.
};

// What the neighbours liked, outside `rated`, by the sum of their cosines.
std::vector<NeighbourPick> likedByNeighbours(const Ratings& ratings,
                                             const std::vector<Neighbour>& neighbours,
                                             std::span<const uint32_t> rated, double liked,
                                             int count);

// A customer whose list makes a good first sight: a marked taste, and products left to recommend.
uint32_t notableCustomer(const Fitted& fitted, int k);

// Well-known products from the ends of the first layers: rating them places a newcomer fastest.
std::vector<uint32_t> tellingProducts(const Fitted& fitted, int k, int count);

}  // namespace strata
