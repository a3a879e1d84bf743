#pragma once

#include "base/steps.hpp"
#include "linalg/dense.hpp"
#include "linalg/lanczos.hpp"

namespace strata {

// A table known only by its products with a few columns.
class Operator {
 public:
  virtual ~Operator() = default;

  [[nodiscard]] virtual Matrix times(const Matrix& x) const = 0;            // A·X
  [[nodiscard]] virtual Matrix transposedTimes(const Matrix& y) const = 0;  // Aᵀ·Y
};

// `count` signed layers from the profiles of one side, with `totalSquares` left at 0. They end on
// UΣ = AV in double, so a row that is folded in lands exactly on itself.
Steps<Layers> layersFrom(ShortSide side, bool ofRows, const Operator& table, Index count);

}  // namespace strata
