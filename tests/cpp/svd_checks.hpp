#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/random.hpp"
#include "linalg/dense.hpp"

namespace strata::svd_checks {

inline double largest(const Matrix& entries) {
  return entries.size() > 0 ? entries.cwiseAbs().maxCoeff<Eigen::PropagateNaN>() : 0;
}

inline Matrix randomMatrix(Index rows, Index columns, uint32_t seed) {
  Random random(seed);
  Matrix matrix(rows, columns);
  std::generate_n(matrix.data(), matrix.size(), [&] { return 2 * random.uniform() - 1; });
  return matrix;
}

// Orthonormal columns that no solver made: those of the discrete cosine transform of type IV.
inline Matrix cosines(Index size, Index count) {
  Matrix matrix(size, count);
  for (Index row = 0; row < size; ++row) {
    for (Index column = 0; column < count; ++column) {
      matrix(row, column) =
          std::sqrt(2.0 / size) * std::cos(std::numbers::pi * (row + 0.5) * (column + 0.5) / size);
    }
  }
  return matrix;
}

inline Matrix productTransposed(const Matrix& a, const Matrix& b) {
  Matrix sum = Matrix::Zero(a.rows(), b.rows());
  addProduct(sum, a, b, Transpose::Second, 1);
  return sum;
}

inline Matrix rebuilt(const Layers& layers, int k) {
  return productTransposed(layers.rows.leftCols(k) * layers.weights.head(k).asDiagonal(),
                           layers.columns.leftCols(k));
}

// Heaviest first, orthonormal or 0, and signed by the first of the largest column entries.
inline void checkProfiles(const Layers& layers, double overlap, double tie) {
  CHECK(std::is_sorted(layers.weights.begin(), layers.weights.end(), std::greater{}));
  const Matrix expected = (layers.weights.array() > 0).cast<double>().matrix().asDiagonal();
  CHECK(largest(gram(layers.rows) - expected) <= overlap);
  CHECK(largest(gram(layers.columns) - expected) <= overlap);
  for (const Vector profile : layers.columns.colwise()) {
    const double least = profile.cwiseAbs().maxCoeff() - tie;
    CHECK(*std::find_if(profile.begin(), profile.end(),
                        [&](double entry) { return std::abs(entry) >= least; }) >= 0);
  }
}

}  // namespace strata::svd_checks
