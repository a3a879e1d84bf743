#include "linalg/operator.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace strata {
namespace {

constexpr double kTruncatedTie = 1e-5;
constexpr double kMostOverlap = 1e-5;  // Between two profiles.
constexpr double kLeastShare = 1e-9;   // Of σ₁: a lighter layer is noise.

// Gram–Schmidt to first order, for columns that are all but orthogonal.
void removeHeavierParts(Matrix& profiles) {
  normaliseColumns(profiles);
  const Matrix overlaps = gram(profiles).triangularView<Eigen::StrictlyUpper>();
  profiles -= product(profiles, overlaps);
}

// The exact SVD of AV (the Rayleigh–Ritz step), for an orthonormal V.
void rotateToOrthogonal(Layers& layers) {
  Layers exact = exactSvd(layers.rows);
  const Index rank = (exact.weights.array() > kLeastShare * exact.weights[0]).count();
  layers.rows = exact.rows.leftCols(rank);
  layers.weights = exact.weights.head(rank);
  layers.columns = product(layers.columns, exact.columns.leftCols(rank));
  fixSigns(layers, kTruncatedTie);
}

void padWithZeros(Layers& layers, Index count) {
  const Index found = layers.count();
  if (found == count) return;
  for (Matrix* profiles : {&layers.rows, &layers.columns}) {
    Matrix padded = Matrix::Zero(profiles->rows(), count);
    padded.leftCols(found) = *profiles;
    *profiles = std::move(padded);
  }
  layers.weights.conservativeResize(count);
  layers.weights.tail(count - found).setZero();
}

}  // namespace

Steps<Layers> layersFrom(ShortSide side, bool ofRows, const Operator& table, Index count) {
  Layers layers{.weights = Vector(side.profiles.cols()),
                .columns = std::move(side.profiles),
                .converged = side.outcome == ShortSide::Outcome::Converged};
  // Each product with the table magnifies a light profile's rounding errors by σ₁/σₖ.
  const bool blurred = side.spread > (ofRows ? 1e7 : 1e9);
  if (ofRows) {
    layers.columns = table.transposedTimes(layers.columns);
    if (blurred) {
      layers.columns = orthonormalised(layers.columns);
    } else if (side.precision * side.spread > kMostOverlap) {
      removeHeavierParts(layers.columns);
    }
    co_yield 0.4;
  }
  normaliseColumns(layers.columns);
  fixSigns(layers, kTruncatedTie);
  layers.rows = table.times(layers.columns);
  co_yield 0.8;
  if (blurred) {
    rotateToOrthogonal(layers);
  } else {
    layers.weights = normaliseColumns(layers.rows);
    // Rounding can put equal weights out of order.
    for (Index layer = 1; layer < layers.count(); ++layer) {
      layers.weights[layer] = std::min(layers.weights[layer], layers.weights[layer - 1]);
    }
  }
  layers.complete =
      layers.count() < count || count == std::min(layers.rows.rows(), layers.columns.rows());
  padWithZeros(layers, count);
  co_return layers;
}

}  // namespace strata
