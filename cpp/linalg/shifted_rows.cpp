#include "linalg/shifted_rows.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <tuple>

#include "linalg/simd.hpp"

namespace strata {
namespace {

// sum += Σ factors[i] · rows[i]. With several rows at once, the sum is read and written less often.
template <size_t Count>
[[gnu::always_inline]] inline void addRows(const std::array<double, Count>& factors,
                                           const std::array<const double*, Count>& rows,
                                           Index width, double* sum) {
  using S = Simd<double>;
  Index at = 0;
  for (; at + 10 <= width; at += 10) {
    for (Index next = 0; next < 10; next += 2) {
      auto total = factors[0] * S::load(rows[0] + at + next);
      for (size_t one = 1; one < Count; ++one)
        total += factors[one] * S::load(rows[one] + at + next);
      S::add(sum + at + next, total);
    }
  }
  for (; at < width; ++at) {
    for (size_t one = 0; one < Count; ++one) sum[at] += factors[one] * rows[one][at];
  }
}

}  // namespace

Matrix ShiftedRows::times(const Matrix& x) const {
  Matrix y(cells_.rowCount(), x.cols());
  for (uint32_t row = 0; row < cells_.rowCount(); ++row) gatherRow(row, x, y);
  return y;
}

Matrix ShiftedRows::transposedTimes(const Matrix& y) const {
  Matrix x = Matrix::Zero(cells_.columnCount, y.cols());
  for (uint32_t row = 0; row < cells_.rowCount(); ++row) scatterRow(row, y, x);
  return x;
}

Matrix ShiftedRows::dense() const {
  Matrix table = Matrix::Zero(cells_.rowCount(), cells_.columnCount);
  for (uint32_t row = 0; row < cells_.rowCount(); ++row) {
    eachCell(row, [&](uint32_t column, double value) { table(row, column) = value; });
  }
  return table;
}

Census ShiftedRows::census(Index count) const {
  Census census{.rowSizes = std::vector<uint32_t>(cells_.rowCount()),
                .columnSizes = std::vector<uint32_t>(cells_.columnCount)};
  for (uint32_t row = 0; row < cells_.rowCount(); ++row) countRow(row, census);
  forgetLightLoners(census, count);
  return census;
}

// A cell alone in its row and column is a layer by itself. Thousands of them, as when each customer
// rates a different product, would crowd the spectrum and slow Lanczos down.
void ShiftedRows::forgetLightLoners(Census& census, Index count) const {
  std::vector<std::tuple<double, uint32_t, uint32_t>> loners;
  for (uint32_t row = 0; row < cells_.rowCount(); ++row) {
    if (census.rowSizes[row] != 1) continue;
    eachCell(row, [&](uint32_t column, double value) {
      if (census.columnSizes[column] == 1) loners.emplace_back(-std::abs(value), row, column);
    });
  }
  if (std::ssize(loners) <= count) return;
  std::nth_element(loners.begin(), loners.begin() + count, loners.end());
  for (const auto& [order, row, column] : std::span(loners).subspan(count)) {
    census.rowSizes[row] = census.columnSizes[column] = 0;
  }
}

void ShiftedRows::gatherRow(uint32_t row, const Matrix& x, Matrix& y) const {
  const double shift = shiftOf(row);
  const Index width = x.cols();
  const auto factor = [&](uint32_t entry) { return cells_.values[entry] - shift; };
  const auto source = [&](uint32_t entry) { return x.data() + cells_.columns[entry] * width; };
  double* sum = y.data() + row * width;
  std::fill_n(sum, width, 0);
  const uint32_t end = cells_.starts[row + 1];
  uint32_t at = cells_.starts[row];
  for (; at + 4 <= end; at += 4) {
    addRows<4>({factor(at), factor(at + 1), factor(at + 2), factor(at + 3)},
               {source(at), source(at + 1), source(at + 2), source(at + 3)}, width, sum);
  }
  for (; at < end; ++at) addRows<1>({factor(at)}, {source(at)}, width, sum);
}

void ShiftedRows::scatterRow(uint32_t row, const Matrix& y, Matrix& x) const {
  const Index width = y.cols();
  eachCell(row, [&](uint32_t column, double value) {
    addRows<1>({value}, {y.data() + row * width}, width, x.data() + column * width);
  });
}

void ShiftedRows::countRow(uint32_t row, Census& census) const {
  uint32_t* columnSizes = census.columnSizes.data();
  uint32_t size = 0;
  double squares = 0;
  eachCell(row, [&](uint32_t column, double value) {
    ++size;
    ++columnSizes[column];
    squares += value * value;
  });
  census.rowSizes[row] = size;
  census.squares += squares;
}

}  // namespace strata
