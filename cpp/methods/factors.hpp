#pragma once

// Tables of floats with a row for each customer or product, and the SIMD kernels that the learning
// methods are made of. Rows are short, so the kernels work on whole vectors and have no remainders.

#include <cstdint>
#include <vector>

#include "linalg/matrix.hpp"

namespace strata {

using Lanes = float __attribute__((vector_size(16)));

inline float total(Lanes lanes) { return (lanes[0] + lanes[1]) + (lanes[2] + lanes[3]); }
inline float* floats(Lanes* lanes) { return reinterpret_cast<float*>(lanes); }
inline const float* floats(const Lanes* lanes) { return reinterpret_cast<const float*>(lanes); }

// The rows of the other side that one customer or product has met, with a value for each.
struct Line {
  const uint32_t* others;
  const float* values;
  uint32_t size;
};

// Each row is padded with zeros to a multiple of 8 factors.
class Factors {
 public:
  Factors() = default;
  Factors(uint32_t rows, int count);
  explicit Factors(const Matrix& values);

  [[nodiscard]] uint32_t rows() const { return rows_; }
  [[nodiscard]] int count() const { return count_; }
  [[nodiscard]] int vectors() const { return vectors_; }  // Lanes in a row.

  Lanes* operator[](uint32_t row) { return &lanes_[size_t{row} * vectors_]; }
  const Lanes* operator[](uint32_t row) const { return &lanes_[size_t{row} * vectors_]; }
  float& operator()(uint32_t row, int factor) { return floats((*this)[row])[factor]; }
  float operator()(uint32_t row, int factor) const { return floats((*this)[row])[factor]; }

  void clear();
  [[nodiscard]] Matrix toMatrix() const;

 private:
  uint32_t rows_ = 0;
  int count_ = 0;
  int vectors_ = 0;
  std::vector<Lanes> lanes_;
};

// Below, q is the row of `table` that an entry of `line` names.

// dots[j] = x·q for each entry j. `dots` has room for 3 more.
void dotsWith(const Lanes* x, const Factors& table, Line line, float* dots);

// sum = Σ value·q
void sumRows(const Factors& table, Line line, Lanes* sum);

// The same, and squares = Σ weight·q², factor by factor.
void sumRowsAndSquares(const Factors& table, Line line, const float* weights, Lanes* sum,
                       Lanes* squares);

// sum += Σ q·qᵀ. `sum` has a row for every factor, padding included.
void addOuterProducts(const Factors& table, Line line, Factors& sum);

// result = xᵀ·matrix, for a matrix of few rows.
void timesMatrix(const Lanes* x, const Factors& matrix, Lanes* result);

}  // namespace strata
