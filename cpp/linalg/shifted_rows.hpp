#pragma once

#include <cstdint>
#include <vector>

#include "linalg/operator.hpp"
#include "linalg/sparse_rows.hpp"

namespace strata {

// How many cells that are not 0 each row and column has.
struct Census {
  std::vector<uint32_t> rowSizes{};
  std::vector<uint32_t> columnSizes{};
  double squares = 0;  // Of every cell.
};

// A sparse table with shifts[r] taken from each filled cell of row r. No shifts mean 0.
class ShiftedRows final : public Operator {
 public:
  ShiftedRows(const SparseRows& cells, const Vector& shifts) : cells_(cells), shifts_(shifts) {}

  [[nodiscard]] Matrix times(const Matrix& x) const override;
  [[nodiscard]] Matrix transposedTimes(const Matrix& y) const override;
  [[nodiscard]] Matrix dense() const;

  // Counts the cells that can have a part in the first `count` layers.
  [[nodiscard]] Census census(Index count) const;

  // Calls visit(column, value) for each cell of the row that is not 0.
  template <class Visit>
  void eachCell(uint32_t row, Visit visit) const {
    const double shift = shiftOf(row);
    const uint32_t* columns = cells_.columns.data();
    const double* values = cells_.values.data();
    for (uint32_t entry = cells_.starts[row], end = cells_.starts[row + 1]; entry < end; ++entry) {
      if (values[entry] != shift) visit(columns[entry], values[entry] - shift);
    }
  }

 private:
  [[nodiscard]] double shiftOf(uint32_t row) const { return shifts_.size() > 0 ? shifts_[row] : 0; }

  void forgetLightLoners(Census& census, Index count) const;

  // Not inlined, so that the engine optimises them after a few rows.
  [[gnu::noinline]] void gatherRow(uint32_t row, const Matrix& x, Matrix& y) const;
  [[gnu::noinline]] void scatterRow(uint32_t row, const Matrix& y, Matrix& x) const;
  [[gnu::noinline]] void countRow(uint32_t row, Census& census) const;

  const SparseRows& cells_;
  const Vector& shifts_;
};

}  // namespace strata
