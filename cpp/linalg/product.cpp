// The general matrix product, after Goto and van de Geijn (2008). Eigen's has the same design, but
// in WebAssembly its unrolled kernel runs at half the speed of this short loop.

#include <algorithm>
#include <array>

#include "linalg/dense.hpp"
#include "linalg/simd.hpp"

namespace strata {
namespace {

constexpr Index kTile = 4;
constexpr Index kDepth = 192;  // Of a strip, which then fits the first cache.
constexpr Index kWidth = 160;  // Of the second factor's panel, which then fits the second.

// A factor as vectors of one length: the rows of the first, or the columns of the second.
struct Factor {
  const double* data;
  Index count;
  Index length;
  Index vectorStep;
  Index entryStep;
};

Factor rowsOf(const MatrixView& a) { return {a.data(), a.rows(), a.cols(), a.outerStride(), 1}; }
Factor columnsOf(const MatrixView& a) { return {a.data(), a.cols(), a.rows(), 1, a.outerStride()}; }

// Interleaves a stretch of four vectors. Past the last vector it repeats that one.
[[gnu::noinline]] void packStrip(const Factor& factor, Index first, Index from, Index depth,
                                 double* strip) {
  std::array<const double*, kTile> vectors;
  for (Index one = 0; one < kTile; ++one) {
    vectors[one] = factor.data + std::min(first + one, factor.count - 1) * factor.vectorStep;
  }
  const Index step = factor.entryStep;
  for (Index at = from * step; at < (from + depth) * step; at += step, strip += kTile) {
    for (Index one = 0; one < kTile; ++one) strip[one] = vectors[one][at];
  }
}

struct Tile {
  double* corner;
  Index stride;
  Index rows;
  Index columns;
};

[[gnu::noinline]] void addTile(const double* a, const double* b, Index depth, double factor,
                               const Tile& tile) {
  using S = Simd<double>;
  std::array<S::Lanes, 2 * kTile> sums{};
  for (const double* end = a + kTile * depth; a != end; a += kTile, b += kTile) {
    for (Index row = 0; row < kTile; ++row) {
      sums[2 * row] += a[row] * S::load(b);
      sums[2 * row + 1] += a[row] * S::load(b + 2);
    }
  }
  std::array<double, kTile * kTile> edge;
  const bool whole = tile.rows == kTile && tile.columns == kTile;
  for (Index one = 0; one < 2 * kTile; ++one) {
    if (whole) {
      S::add(tile.corner + one / 2 * tile.stride + one % 2 * 2, factor * sums[one]);
    } else {
      S::store(&edge[2 * one], factor * sums[one]);
    }
  }
  if (whole) return;
  for (Index row = 0; row < tile.rows; ++row) {
    for (Index column = 0; column < tile.columns; ++column) {
      tile.corner[row * tile.stride + column] += edge[row * kTile + column];
    }
  }
}

// With `lowerOnly`, it skips the tiles above the diagonal.
void addTiles(Eigen::Ref<Matrix> sum, const Factor& a, const Factor& b, double factor,
              bool lowerOnly) {
  eigen_assert(a.length == b.length && sum.rows() == a.count && sum.cols() == b.count);
  std::array<double, kTile * kDepth> strip;
  Vector panel(std::min(kDepth, a.length) * std::min(kWidth, b.count + kTile));
  for (Index from = 0; from < a.length; from += kDepth) {
    const Index depth = std::min(kDepth, a.length - from);
    for (Index left = 0; left < b.count; left += kWidth) {
      const Index right = std::min(b.count, left + kWidth);
      for (Index column = left; column < right; column += kTile) {
        packStrip(b, column, from, depth, &panel[(column - left) * depth]);
      }
      for (Index row = lowerOnly ? left : 0; row < a.count; row += kTile) {
        packStrip(a, row, from, depth, strip.data());
        const Index end = lowerOnly ? std::min(right, row + 1) : right;
        for (Index column = left; column < end; column += kTile) {
          addTile(strip.data(), &panel[(column - left) * depth], depth, factor,
                  {&sum(row, column), sum.outerStride(), std::min(kTile, a.count - row),
                   std::min(kTile, b.count - column)});
        }
      }
    }
  }
}

Matrix productOf(const Factor& a, const Factor& b, bool symmetric = false) {
  Matrix result = Matrix::Zero(a.count, b.count);
  addTiles(result, a, b, 1, symmetric);
  for (Index row = 1; symmetric && row < result.rows(); ++row) {
    result.col(row).head(row) = result.row(row).head(row);
  }
  return result;
}

}  // namespace

Matrix product(const MatrixView& a, const MatrixView& b) {
  return productOf(rowsOf(a), columnsOf(b));
}

Matrix transposedProduct(const MatrixView& a, const MatrixView& b) {
  return productOf(columnsOf(a), columnsOf(b));
}

Matrix gram(const MatrixView& a) { return productOf(columnsOf(a), columnsOf(a), true); }

Matrix gramOfRows(const MatrixView& a) { return productOf(rowsOf(a), rowsOf(a), true); }

void addProduct(const Eigen::Ref<Matrix>& sum, const MatrixView& a, const MatrixView& b,
                Transpose transpose, double factor) {
  addTiles(sum, transpose == Transpose::First ? columnsOf(a) : rowsOf(a),
           transpose == Transpose::Second ? rowsOf(b) : columnsOf(b), factor, false);
}

}  // namespace strata
