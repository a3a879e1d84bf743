#pragma once

#include "base/steps.hpp"
#include "linalg/block.hpp"

namespace strata {

// The first eigenvectors of a table's Gram matrix, which are the profiles of its short side.
struct ShortSide {
  enum class Outcome { Converged, NotConverged, NeedsDouble };

  Matrix profiles{};
  double spread = 1;     // (σ₁ / σₖ)², up to infinity.
  double precision = 0;  // ε of the numbers that found them.
  Outcome outcome = Outcome::Converged;
};

// A Gram matrix up to this size is better solved whole, since a basis would all but fill it.
constexpr Index largestWholeGram(Index count) { return 2 * count + 160; }

ShortSide solveWhole(const Matrix& gram, Index count);

// Block Lanczos, to the accuracy that docs/solver.md states. G is larger than largestWholeGram.
template <class Scalar>
Steps<ShortSide> lanczos(Gram<Scalar>& gram, Index count, int mostPasses = 3000);

}  // namespace strata
