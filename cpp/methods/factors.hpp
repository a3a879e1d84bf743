#pragma once

// Tables of floats with a row for each customer or product, and the SIMD kernels that the learning
// methods are made of. Rows are short, so the kernels work on whole vectors and have no remainders.

#include <algorithm>
#include <cstdint>
#include <vector>

#include "linalg/matrix.hpp"

namespace strata {

using Lanes = float __attribute__((vector_size(16)));
// The same four numbers in double, at any address.
using Doubles [[gnu::vector_size(32), gnu::aligned(8)]] = double;

inline float total(Lanes lanes) { return (lanes[0] + lanes[1]) + (lanes[2] + lanes[3]); }
inline Lanes larger(Lanes one, Lanes other) { return one < other ? other : one; }
inline float* floats(Lanes* lanes) { return reinterpret_cast<float*>(lanes); }
inline const float* floats(const Lanes* lanes) { return reinterpret_cast<const float*>(lanes); }

// Four floats from any address.
inline Lanes fourFrom(const float* first) {
  Lanes four;
  __builtin_memcpy(&four, first, sizeof four);
  return four;
}

// The rows of the other side that one customer or product has met, with a value for each.
struct Line {
  const uint32_t* others;
  const float* values;
  uint32_t size;

  // Up to `most` entries, from `first`.
  [[nodiscard]] Line part(uint32_t first, uint32_t most) const {
    return {others + first, values + first, std::min(most, size - first)};
  }
};

// The first `size` rows of a table, up to 256, with these values.
Line firstRows(const float* values, uint32_t size);

// Each row is padded with zeros to a multiple of 8 factors.
class Factors {
 public:
  Factors() = default;
  Factors(uint32_t rows, int count);
  explicit Factors(const Matrix& values);

  [[nodiscard]] uint32_t rows() const { return rows_; }
  [[nodiscard]] int count() const { return count_; }
  [[nodiscard]] int vectors() const { return vectors_; }  // Lanes in a row.

  Lanes* operator[](uint32_t row) {
    return reinterpret_cast<Lanes*>(memory_.data()) + size_t{row} * vectors_;
  }
  const Lanes* operator[](uint32_t row) const {
    return reinterpret_cast<const Lanes*>(memory_.data()) + size_t{row} * vectors_;
  }
  float& operator()(uint32_t row, int factor) { return floats((*this)[row])[factor]; }
  float operator()(uint32_t row, int factor) const { return floats((*this)[row])[factor]; }

  void clear();
  [[nodiscard]] Matrix toMatrix() const;

 private:
  // Rows are read in no order, so none should reach into more cache lines than it must.
  struct alignas(64) CacheLine {
    Lanes lanes[4];
  };

  uint32_t rows_ = 0;
  int count_ = 0;
  int vectors_ = 0;
  std::vector<CacheLine> memory_;
};

// Below, q is the row of `table` that an entry of `line` names.

// x·q for each entry, and zeros to fill the last vector.
void dotsWith(const Lanes* x, const Factors& table, Line line, Lanes* dots);

// sum = Σ value·q
void sumRows(const Factors& table, Line line, Lanes* sum);

// The same, and squares = Σ value·q², factor by factor.
void sumRowsAndSquares(const Factors& table, Line line, Lanes* sum, Lanes* squares);

// WebAssembly has no prefetch. But a loop that only reads one number of each cache line has many
// misses in flight, where the kernels have few.
void touchRows(const Factors& table, Line line);
inline void prefetch(const Factors& table, Line line) {
  constexpr size_t kVectorsInCache = 200'000;
  if (line.size > 16 && size_t{table.rows()} * table.vectors() > kVectorsInCache)
    touchRows(table, line);
}

// result = xᵀ·matrix, for a matrix of few rows.
inline void timesMatrix(const Lanes* x, const Factors& matrix, Lanes* result) {
  sumRows(matrix, firstRows(floats(x), matrix.rows()), result);
}

// sum += sign·RᵀR, in rows `first` to `first + 4` of it, from the diagonal's tile rightwards. R has
// `count` rows. Those of R and of `sum` hold `width` numbers, which fill a multiple of 32 bytes.
template <class Scalar>
void addGramRows(const Scalar* rows, int count, int width, int first, Scalar sign, Scalar* sum);

}  // namespace strata
