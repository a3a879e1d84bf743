#pragma once

#include "base/steps.hpp"
#include "linalg/dense.hpp"

namespace strata {

// A table as the truncated solver sees it: only through its products with a few columns.
class Operator {
 public:
  virtual ~Operator() = default;

  [[nodiscard]] virtual Index rows() const = 0;
  [[nodiscard]] virtual Index columns() const = 0;
  [[nodiscard]] virtual Matrix times(const Matrix& x) const = 0;            // A·X
  [[nodiscard]] virtual Matrix transposedTimes(const Matrix& y) const = 0;  // Aᵀ·Y
};

// The first layers, signed, with `totalSquares` left at 0.
Steps<Layers> truncatedSvd(const Operator& table, int maxLayers);

}  // namespace strata
