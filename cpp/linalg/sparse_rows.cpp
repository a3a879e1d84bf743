#include "linalg/sparse_rows.hpp"

#include <algorithm>
#include <numeric>

namespace strata {

uint32_t SparseRows::endOfRun(uint32_t first, uint32_t entries) const {
  const auto end =
      std::lower_bound(starts.begin() + first + 1, starts.end() - 1, starts[first] + entries);
  return end - starts.begin();
}

std::vector<uint32_t> SparseRows::columnSizes() const {
  std::vector<uint32_t> sizes(columnCount);
  for (const uint32_t column : columns) ++sizes[column];
  return sizes;
}

SparseRows SparseRows::transposed() const {
  SparseRows result{.columnCount = rowCount(),
                    .starts = std::vector<uint32_t>(columnCount + 1),
                    .columns = std::vector<uint32_t>(size()),
                    .values = std::vector<double>(size())};
  std::vector<uint32_t> next = columnSizes();
  std::inclusive_scan(next.begin(), next.end(), result.starts.begin() + 1);
  std::copy_n(result.starts.begin(), columnCount, next.begin());
  for (uint32_t row = 0; row < rowCount(); ++row) {
    for (uint32_t entry = starts[row]; entry < starts[row + 1]; ++entry) {
      const uint32_t place = next[columns[entry]]++;
      result.columns[place] = row;
      result.values[place] = values[entry];
    }
  }
  return result;
}

}  // namespace strata
