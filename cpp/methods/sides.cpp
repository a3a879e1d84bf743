#include "methods/sides.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace strata {

void resetOffsets(Both<Factors>& factors) {
  for (const int side : {kCustomers, kProducts}) {
    Factors& table = factors[side];
    for (uint32_t row = 0; row < table.rows(); ++row) {
      table(row, offsetFactor(table.count(), side)) = 0;
      table(row, offsetFactor(table.count(), 1 - side)) = 1;
    }
  }
}

Steps<Done> eachRow(const std::vector<uint32_t>& starts, int factors,
                    std::function<void(uint32_t)> visit) {
  constexpr uint32_t kWorkInStep = 4'000'000;
  constexpr uint32_t kEntriesWorthOfRow = 24;
  const uint32_t rows = starts.size() - 1;
  const uint32_t entriesInStep = kWorkInStep / (factors + 8);
  uint32_t entries = 0;
  for (uint32_t row = 0; row < rows; ++row) {
    visit(row);
    entries += starts[row + 1] - starts[row] + kEntriesWorthOfRow;
    if (entries < entriesInStep) continue;
    entries = 0;
    co_yield static_cast<double>(row) / rows;
  }
  co_return {};
}

Steps<Both<Side>> arrange(const SparseRows& cells,
                          std::function<double(uint32_t, uint32_t)> valueOf) {
  Both<Side> sides;
  Side& customers = sides[kCustomers];
  Side& products = sides[kProducts];
  customers = {std::vector<uint32_t>(cells.starts.size()), std::vector<uint32_t>(cells.size()),
               std::vector<float>(cells.size() + 3)};
  std::vector<uint32_t> next(cells.columnCount);
  float lowest = 0, highest = 0;
  auto valuing = eachRow(cells.starts, 16, [&](uint32_t customer) {
    uint32_t place = customers.starts[customer];
    for (uint32_t entry = cells.starts[customer]; entry < cells.starts[customer + 1]; ++entry) {
      const double value = valueOf(customer, entry);
      if (std::isnan(value)) continue;
      customers.values[place] = static_cast<float>(value);
      lowest = std::min(lowest, customers.values[place]);
      highest = std::max(highest, customers.values[place]);
      ++next[customers.others[place++] = cells.columns[entry]];
    }
    customers.starts[customer + 1] = place;
  });
  while (valuing.step()) co_yield valuing.progress(0, 0.4);

  products = {std::vector<uint32_t>(cells.columnCount + 1), std::vector<uint32_t>(cells.size()),
              std::vector<float>(cells.size() + 3)};
  std::inclusive_scan(next.begin(), next.end(), products.starts.begin() + 1);
  std::copy_n(products.starts.begin(), cells.columnCount, next.begin());
  auto dealing = eachRow(customers.starts, 16, [&](uint32_t customer) {
    const Line line = customers[customer];
    for (uint32_t entry = 0; entry < line.size; ++entry) {
      const uint32_t place = next[line.others[entry]]++;
      products.others[place] = customer;
      products.values[place] = line.values[entry];
    }
  });
  while (dealing.step()) co_yield dealing.progress(0.4, 1);
  for (Side& side : sides) {
    uint32_t longest = 0;
    for (uint32_t row = 0; row < side.rows(); ++row) longest = std::max(longest, side.sizeOf(row));
    side.range = highest - lowest;
    side.ones.assign(longest + 3, 1);
  }
  co_return sides;
}

}  // namespace strata
