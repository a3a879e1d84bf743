#pragma once

#include <vector>

#include "linalg/matrix.hpp"

namespace strata {

// A table as a stack of layers, heaviest first: table ≈ rows · diag(weights) · columnsᵀ.
// The profiles have length 1, or are 0 where the weight is 0.
struct Layers {
  Matrix rows{};     // U: one column a layer.
  Vector weights{};  // σ
  Matrix columns{};  // V
  // Σσ² over every layer of the table, found or not. 0 where the layers decompose no one table.
  double totalSquares = 0;
  bool complete = false;  // The table has no other layers.
  bool converged = true;

  [[nodiscard]] int count() const { return static_cast<int>(weights.size()); }

  // The value of a cell in the first k layers.
  [[nodiscard]] double cell(Index row, Index column, int k) const {
    return rows.row(row).head(k).cwiseProduct(columns.row(column).head(k)).dot(weights.head(k));
  }
};

// One layer's coordinates on one side: a column of UΣ or of VΣ. All 0 for a layer past the last.
inline std::vector<double> coordinatesOnLayer(const Matrix& profiles, const Vector& weights,
                                              int layer) {
  std::vector<double> coordinates(profiles.rows());
  for (Index row = 0; layer < weights.size() && row < profiles.rows(); ++row) {
    coordinates[row] = profiles(row, layer) * weights[layer];
  }
  return coordinates;
}

}  // namespace strata
