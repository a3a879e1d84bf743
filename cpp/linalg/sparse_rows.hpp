#pragma once

#include <cstdint>
#include <vector>

namespace strata {

// The filled cells of a table, row after row. Within a row, columns come in any order, once each.
struct SparseRows {
  uint32_t columnCount = 0;
  std::vector<uint32_t> starts{0};  // Row r holds the entries from starts[r] to starts[r + 1].
  std::vector<uint32_t> columns{};
  std::vector<double> values{};

  [[nodiscard]] uint32_t rowCount() const { return starts.size() - 1; }
  [[nodiscard]] uint32_t size() const { return starts.back(); }
  [[nodiscard]] uint32_t sizeOf(uint32_t row) const { return starts[row + 1] - starts[row]; }

  // The row after a run from `first` that holds about `entries` entries: one step's work.
  [[nodiscard]] uint32_t endOfRun(uint32_t first, uint32_t entries) const;

  [[nodiscard]] std::vector<uint32_t> columnSizes() const;
  [[nodiscard]] SparseRows transposed() const;
};

}  // namespace strata
