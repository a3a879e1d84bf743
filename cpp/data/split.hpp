#pragma once

#include <cstdint>
#include <vector>

#include "data/ratings.hpp"
#include "linalg/matrix.hpp"

namespace strata {

// Whose sample to reproduce: pandas' `sample(frac, random_state)`, or `set.seed` and `sample` of R.
enum class Sampler { Python, R };

struct SplitOptions {
  double holdout = 0.1;
  uint32_t seed = 42;
  Sampler sampler = Sampler::Python;
};

// All that a method may learn from. It holds no hidden rating.
struct Training {
  SparseRows cells{};
  Vector customerMeans{};  // The overall mean for a customer with no training rating.
  double mean = 0;
  std::vector<uint32_t> popularity{};  // Each product's number of training ratings.
};

struct Split {
  Training training{};
  SparseRows hidden{};
};

// The places, from 0, of `count` of `total` ratings, in the order that the sampler draws them.
std::vector<uint32_t> samplePlaces(uint32_t total, uint32_t count, uint32_t seed, Sampler sampler);

// `filePlaces` is as in Ratings. A method may split its own training cells again, to tune on them.
Split split(const SparseRows& cells, const std::vector<uint32_t>& filePlaces, SplitOptions options);

}  // namespace strata
