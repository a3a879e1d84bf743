#include "methods/factors.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace strata {

Line firstRows(const float* values, uint32_t size) {
  static const auto places = [] {
    std::array<uint32_t, 256> all;
    std::iota(all.begin(), all.end(), 0U);
    return all;
  }();
  eigen_assert(size <= places.size());
  return {places.data(), values, size};
}

Factors::Factors(uint32_t rows, int count)
    : rows_(rows),
      count_(count),
      vectors_((count + 7) / 8 * 2),
      memory_((size_t{rows} * vectors_ + 3) / 4) {}

Factors::Factors(const Matrix& values) : Factors(values.rows(), static_cast<int>(values.cols())) {
  for (uint32_t row = 0; row < rows_; ++row) {
    std::copy_n(values.row(row).data(), count_, floats((*this)[row]));
  }
}

void Factors::clear() { std::ranges::fill(memory_, CacheLine{}); }

Matrix Factors::toMatrix() const {
  Matrix values(rows_, count_);
  for (uint32_t row = 0; row < rows_; ++row) {
    std::copy_n(floats((*this)[row]), count_, values.row(row).data());
  }
  return values;
}

namespace {

// Four entries at a time, so that one transpose replaces four sums across lanes. `kVectors` is the
// table's, or 0 for any.
template <int kVectors>
[[gnu::noinline]] void dotsOfFours(const Lanes* x, const Factors& table, Line line, Lanes* dots) {
  const int vectors = kVectors > 0 ? kVectors : table.vectors();
  const Lanes* rows = table[0];
  const auto dotsOf = [&](uint32_t first, uint32_t second, uint32_t third, uint32_t fourth)
                          __attribute__((always_inline)) {
                            const Lanes* q0 = rows + size_t{first} * vectors;
                            const Lanes* q1 = rows + size_t{second} * vectors;
                            const Lanes* q2 = rows + size_t{third} * vectors;
                            const Lanes* q3 = rows + size_t{fourth} * vectors;
                            Lanes a = x[0] * q0[0] + x[1] * q0[1];
                            Lanes b = x[0] * q1[0] + x[1] * q1[1];
                            Lanes c = x[0] * q2[0] + x[1] * q2[1];
                            Lanes d = x[0] * q3[0] + x[1] * q3[1];
                            for (int v = 2; v < vectors; v += 2) {
                              a += x[v] * q0[v] + x[v + 1] * q0[v + 1];
                              b += x[v] * q1[v] + x[v + 1] * q1[v + 1];
                              c += x[v] * q2[v] + x[v + 1] * q2[v + 1];
                              d += x[v] * q3[v] + x[v + 1] * q3[v + 1];
                            }
                            const auto addPairs = [](Lanes left, Lanes right) {
                              return __builtin_shufflevector(left, right, 0, 2, 4, 6) +
                                     __builtin_shufflevector(left, right, 1, 3, 5, 7);
                            };
                            return addPairs(addPairs(a, b), addPairs(c, d));
                          };
  const uint32_t* four = line.others;
  for (const Lanes* end = dots + line.size / 4; dots != end; four += 4) {
    *dots++ = dotsOf(four[0], four[1], four[2], four[3]);
  }
  const uint32_t left = line.size % 4;
  if (left == 0) return;
  const Lanes last = dotsOf(four[0], four[left / 2], four[left - 1], four[0]);
  *dots = Lanes{0, 1, 2, 3} < static_cast<float>(left) ? last : Lanes{};
}

// Vectors `from` to `from + kVectors` of the sums: few enough to stay in registers.
template <int kVectors, bool kSquares>
[[gnu::always_inline]] inline void sumStrip(const Factors& table, Line line, int from, Lanes* sum,
                                            Lanes* squares) {
  Lanes first[kVectors]{};
  Lanes second[kVectors]{};
  const Lanes* rows = table[0] + from;
  const size_t vectors = table.vectors();
  for (uint32_t entry = 0; entry < line.size; ++entry) {
    const Lanes* q = rows + line.others[entry] * vectors;
#pragma unroll
    for (int v = 0; v < kVectors; ++v) {
      const Lanes term = line.values[entry] * q[v];
      first[v] += term;
      if constexpr (kSquares) second[v] += term * q[v];
    }
  }
#pragma unroll
  for (int v = 0; v < kVectors; ++v) {
    sum[from + v] = first[v];
    if constexpr (kSquares) squares[from + v] = second[v];
  }
}

}  // namespace

void touchRows(const Factors& table, Line line) {
  const size_t vectors = table.vectors();
  for (size_t v = 0; v < vectors; v += 8) {
    const volatile float* first = floats(table[0] + v);
    const volatile float* last = floats(table[0] + std::min(v + 7, vectors - 1));
    for (uint32_t entry = 0; entry < line.size; ++entry) {
      const size_t row = 4 * vectors * line.others[entry];
      (void)first[row];
      (void)last[row];
    }
  }
}

void dotsWith(const Lanes* x, const Factors& table, Line line, Lanes* dots) {
  if (table.vectors() == 2) return dotsOfFours<2>(x, table, line, dots);
  dotsOfFours<0>(x, table, line, dots);
}

[[gnu::noinline]] void sumRows(const Factors& table, Line line, Lanes* sum) {
  int from = 0;
  for (; from + 8 <= table.vectors(); from += 8) sumStrip<8, false>(table, line, from, sum, sum);
  const int left = table.vectors() - from;
  if (left == 2) sumStrip<2, false>(table, line, from, sum, sum);
  if (left == 4) sumStrip<4, false>(table, line, from, sum, sum);
  if (left == 6) sumStrip<6, false>(table, line, from, sum, sum);
}

[[gnu::noinline]] void sumRowsAndSquares(const Factors& table, Line line, Lanes* sum,
                                         Lanes* squares) {
  int from = 0;
  for (; from + 4 <= table.vectors(); from += 4) sumStrip<4, true>(table, line, from, sum, squares);
  if (from < table.vectors()) sumStrip<2, true>(table, line, from, sum, squares);
}

// In tiles of four rows by 32 bytes, which stay in registers.
template <class Scalar>
[[gnu::noinline]] void addGramRows(const Scalar* rows, int count, int width, int first, Scalar sign,
                                   Scalar* sum) {
  using Wide [[gnu::vector_size(32), gnu::aligned(sizeof(Scalar))]] = Scalar;
  constexpr int kWide = sizeof(Wide) / sizeof(Scalar);
  for (int column = first / kWide * kWide; column < width; column += kWide) {
    Wide tile[4]{};
    const Scalar* left = rows + first;
    const Scalar* right = rows + column;
    for (int row = 0; row < count; ++row, left += width, right += width) {
      const Wide across = *reinterpret_cast<const Wide*>(right);
#pragma unroll
      for (int down = 0; down < 4; ++down) tile[down] += left[down] * across;
    }
#pragma unroll
    for (int down = 0; down < 4; ++down) {
      *reinterpret_cast<Wide*>(sum + (first + down) * width + column) += sign * tile[down];
    }
  }
}

template void addGramRows(const float*, int, int, int, float, float*);
template void addGramRows(const double*, int, int, int, double, double*);

}  // namespace strata
