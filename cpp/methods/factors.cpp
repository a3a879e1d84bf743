#include "methods/factors.hpp"

#include <algorithm>

namespace strata {

Factors::Factors(uint32_t rows, int count)
    : rows_(rows), count_(count), vectors_((count + 7) / 8 * 2), lanes_(size_t{rows} * vectors_) {}

Factors::Factors(const Matrix& values) : Factors(values.rows(), static_cast<int>(values.cols())) {
  for (uint32_t row = 0; row < rows_; ++row) {
    std::copy_n(values.row(row).data(), count_, floats((*this)[row]));
  }
}

void Factors::clear() { std::ranges::fill(lanes_, Lanes{}); }

Matrix Factors::toMatrix() const {
  Matrix values(rows_, count_);
  for (uint32_t row = 0; row < rows_; ++row) {
    std::copy_n(floats((*this)[row]), count_, values.row(row).data());
  }
  return values;
}

// Four entries at a time, so that one transpose replaces four sums across lanes.
void dotsWith(const Lanes* x, const Factors& table, Line line, float* dots) {
  const int vectors = table.vectors();
  const uint32_t last = line.size - 1;
  for (uint32_t entry = 0; entry < line.size; entry += 4) {
    const Lanes* q0 = table[line.others[entry]];
    const Lanes* q1 = table[line.others[std::min(entry + 1, last)]];
    const Lanes* q2 = table[line.others[std::min(entry + 2, last)]];
    const Lanes* q3 = table[line.others[std::min(entry + 3, last)]];
    Lanes a{}, b{}, c{}, d{};
    for (int v = 0; v < vectors; v += 2) {
      a += x[v] * q0[v] + x[v + 1] * q0[v + 1];
      b += x[v] * q1[v] + x[v + 1] * q1[v + 1];
      c += x[v] * q2[v] + x[v + 1] * q2[v + 1];
      d += x[v] * q3[v] + x[v + 1] * q3[v + 1];
    }
    const auto addPairs = [](Lanes left, Lanes right) {
      return __builtin_shufflevector(left, right, 0, 2, 4, 6) +
             __builtin_shufflevector(left, right, 1, 3, 5, 7);
    };
    const Lanes four = addPairs(addPairs(a, b), addPairs(c, d));
    __builtin_memcpy(dots + entry, &four, sizeof four);
  }
}

namespace {

// Vectors `from` to `from + kVectors` of the sums: few enough to stay in registers.
template <int kVectors, bool kSquares>
void sumStrip(const Factors& table, Line line, const float* weights, int from, Lanes* sum,
              Lanes* squares) {
  Lanes first[kVectors]{};
  Lanes second[kVectors]{};
  for (uint32_t entry = 0; entry < line.size; ++entry) {
    const Lanes* q = table[line.others[entry]] + from;
#pragma unroll
    for (int v = 0; v < kVectors; ++v) {
      first[v] += line.values[entry] * q[v];
      if constexpr (kSquares) second[v] += weights[entry] * q[v] * q[v];
    }
  }
#pragma unroll
  for (int v = 0; v < kVectors; ++v) {
    sum[from + v] = first[v];
    if constexpr (kSquares) squares[from + v] = second[v];
  }
}

template <bool kSquares>
void sumStrips(const Factors& table, Line line, const float* weights, Lanes* sum, Lanes* squares) {
  int from = 0;
  for (; from + 4 <= table.vectors(); from += 4) {
    sumStrip<4, kSquares>(table, line, weights, from, sum, squares);
  }
  if (from < table.vectors()) sumStrip<2, kSquares>(table, line, weights, from, sum, squares);
}

}  // namespace

void sumRows(const Factors& table, Line line, Lanes* sum) {
  sumStrips<false>(table, line, nullptr, sum, nullptr);
}

void sumRowsAndSquares(const Factors& table, Line line, const float* weights, Lanes* sum,
                       Lanes* squares) {
  sumStrips<true>(table, line, weights, sum, squares);
}

// In tiles of 4 by 8, over runs of entries that stay in the cache.
void addOuterProducts(const Factors& table, Line line, Factors& sum) {
  constexpr uint32_t kRun = 128;
  for (uint32_t first = 0; first < line.size; first += kRun) {
    const uint32_t end = std::min(first + kRun, line.size);
    for (int row = 0; row < table.count(); row += 4) {
      for (int v = 0; v < table.vectors(); v += 2) {
        Lanes tile[4][2]{};
        for (uint32_t entry = first; entry < end; ++entry) {
          const Lanes* q = table[line.others[entry]];
#pragma unroll
          for (int down = 0; down < 4; ++down) {
            tile[down][0] += floats(q)[row + down] * q[v];
            tile[down][1] += floats(q)[row + down] * q[v + 1];
          }
        }
#pragma unroll
        for (int down = 0; down < 4; ++down) {
          sum[row + down][v] += tile[down][0];
          sum[row + down][v + 1] += tile[down][1];
        }
      }
    }
  }
}

void timesMatrix(const Lanes* x, const Factors& matrix, Lanes* result) {
  const int vectors = matrix.vectors();
  const int rows = static_cast<int>(matrix.rows());
  for (int v = 0; v < vectors; v += 2) {
    Lanes left{}, right{};
    const Lanes* entry = matrix[0] + v;
    for (int row = 0; row < rows; ++row, entry += vectors) {
      left += floats(x)[row] * entry[0];
      right += floats(x)[row] * entry[1];
    }
    result[v] = left;
    result[v + 1] = right;
  }
}

}  // namespace strata
