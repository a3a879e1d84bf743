#pragma once

// What every mode but the ratings ends in: the layers of a prepared table, and the way back to the
// table's own units.

#include <cstdint>
#include <string>
#include <vector>

#include "base/failure.hpp"
#include "linalg/layers.hpp"
#include "linalg/sparse_rows.hpp"

namespace strata {

using Indexes = std::vector<uint32_t>;

// The rows or the columns of a table. A vector that is left empty has no effect.
struct Margin {
  std::vector<std::string> labels{};
  Indexes origins{};  // Where each is in the table that was read.
  // A cell = the sum of its two shifts + the product of its two bases
  //        + the product of its two scales × its prepared value.
  Vector shifts{};
  Vector bases{};
  Vector scales{};
  Vector stretches{};  // A coordinate = profile × weight × stretch.
  Vector squares{};    // The sum of the squared prepared cells. `cos2` finds them on first use.
};

enum class Measure { Coordinate, Contribution, Cos2, Profile };

struct Decomposition {
  Layers layers{};
  Margin rows{};
  Margin columns{};
  // The prepared table is one of these, or both where `dense` fills the cells that `sparse` lacks.
  Matrix dense{};
  SparseRows sparse{};
  double eigenvalueDivisor = 1;  // An eigenvalue is σ² over this.
  double total = 0;              // Of a table of counts.
  std::vector<Remark> notes{};

  // Whether every cell of `dense` was observed.
  [[nodiscard]] bool isFull() const { return sparse.values.empty() && dense.size() > 0; }

  // For each index, its figures on the layers from `first` up to `end`: 0 past the last layer.
  // Contributions are percentages, as in FactoMineR.
  std::vector<double> measure(Measure what, bool ofRows, const Indexes& indexes, int first,
                              int end);

  // One layer's coordinates, for a map.
  [[nodiscard]] std::vector<double> onLayer(bool ofRows, int layer) const;

  // Cells in the table's own units, row after row. A cell that was filled in is observed as NaN.
  [[nodiscard]] std::vector<double> observed(const Indexes& ofRows, const Indexes& ofColumns) const;
  [[nodiscard]] std::vector<double> rebuilt(const Indexes& ofRows, const Indexes& ofColumns,
                                            int k) const;
};

}  // namespace strata
