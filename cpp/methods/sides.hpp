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

// Sets the offsets to 0, and their constants to 1.
void resetOffsets(Both<Factors>& factors);

struct Side {
  std::vector<uint32_t> starts{};
  std::vector<uint32_t> others{};
  std::vector<float> values{};
  std::vector<float> ones{};  // As many as the longest line has entries.

  [[nodiscard]] uint32_t rows() const { return starts.size() - 1; }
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

// `valueOf(customer, rating)` gives what the method fits.
Steps<Both<Side>> arrange(const SparseRows& cells, std::function<double(uint32_t, double)> valueOf);

// tableᵀ·table
Steps<Matrix> gramOf(const Factors& table);

// table ← table·matrix, for a square matrix.
Steps<Done> multiply(Factors& table, Matrix matrix);

// The matrix that makes columns of this Gram matrix orthonormal, each against those before it.
// A column that adds nothing becomes 0.
Matrix orthonormaliser(const Matrix& gram);

// From the second round on, a row goes this far towards its best place, and so past it. That
// speeds up the alternation, and anything below 2 is still a gain.
inline constexpr float kStretch = 1.5F;

// A mean over a line counts this many extra entries of 0, so that short lines say little.
inline constexpr float kPhantomEntries = 5;

// Rough leading singular vectors of the table, or of its pattern of filled cells, by subspace
// iteration on means. Over the products' ratings, each factor has a mean square of about 1.
enum class Reading { Values, Pattern };
Steps<Both<Factors>> leadingDirections(const Both<Side>& sides, Reading reading, int count,
                                       int rounds);

// A start for a fit: the products along the leading directions, times `size`, and the customers at
// 0.
Steps<Both<Factors>> startingFactors(const Both<Side>& sides, int count, int rounds, float size);

}  // namespace strata
