#pragma once

// The training ratings as the alternating methods walk them: by customer, then by product.

#include <array>
#include <functional>
#include <vector>

#include "base/steps.hpp"
#include "linalg/sparse_rows.hpp"
#include "methods/factors.hpp"

namespace strata {

inline constexpr int kCustomers = 0;
inline constexpr int kProducts = 1;

// One thing for the customers and one for the products. The other side of `side` is `1 - side`.
template <class Each>
using Both = std::array<Each, 2>;

// In a fit with offsets, a side's offset is a factor that meets a constant 1 on the other side.
// They are the last two of `count`.
inline int offsetFactor(int count, int side) { return count - 1 - side; }

// At least `layers`: as many as fill the kernels' eights of factors, with the offsets.
inline int layersBesideOffsets(int layers) { return (layers + 2 + 7) / 8 * 8 - 2; }

// Sets the offsets to 0, and their constants to 1.
void resetOffsets(Both<Factors>& factors);

struct Side {
  std::vector<uint32_t> starts{};
  std::vector<uint32_t> others{};
  std::vector<float> values{};  // With 3 to spare, so that a line can be read in fours.
  std::vector<float> ones{};    // Enough for any line.
  float range = 0;              // From the lowest value to the highest, or to 0.

  [[nodiscard]] uint32_t rows() const { return starts.size() - 1; }
  [[nodiscard]] uint32_t size() const { return starts.back(); }
  [[nodiscard]] uint32_t sizeOf(uint32_t row) const { return starts[row + 1] - starts[row]; }
  [[nodiscard]] Line operator[](uint32_t row) const {
    return {others.data() + starts[row], values.data() + starts[row], sizeOf(row)};
  }
  // The same line, with 1 for every value.
  [[nodiscard]] Line met(uint32_t row) const {
    return {others.data() + starts[row], ones.data(), sizeOf(row)};
  }
};

// Visits rows in order, and yields after a few milliseconds' work on `factors` numbers an entry.
// `starts` is as in SparseRows.
Steps<Done> eachRow(const std::vector<uint32_t>& starts, int factors,
                    std::function<void(uint32_t)> visit);

// `valueOf(customer, entry)` gives what the method fits, or NaN to leave the entry out. It is
// called once for each, in order.
Steps<Both<Side>> arrange(const SparseRows& cells,
                          std::function<double(uint32_t, uint32_t)> valueOf);

}  // namespace strata
