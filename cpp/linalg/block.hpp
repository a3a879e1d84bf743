#pragma once

// The truncated solver moves four vectors at a time: one SIMD register of floats for each entry.

#include "linalg/matrix.hpp"

namespace strata {

inline constexpr int kBlockWidth = 4;

template <class Scalar>
using Block = Eigen::Matrix<Scalar, Eigen::Dynamic, kBlockWidth>;

// Products of a block B with vectors Q that lie one after another, each as long as B's columns.
// Eigen's general product would first copy all of Q, which takes as long as using it four times.

// Qᵀ·B
template <class Scalar>
Matrix dots(const Scalar* vectors, Index count, const Block<Scalar>& block);

// B += factor · Q·shares
template <class Scalar>
void addCombinations(const Scalar* vectors, const Matrix& shares, double factor,
                     Block<Scalar>& block);

// Puts Q·shares in place of Q's first vectors, each `size` long.
template <class Scalar>
void recombine(Scalar* vectors, Index size, const Matrix& shares);

// The Gram matrix G of a table, AᵀA or AAᵀ, known only by its product with a block.
template <class Scalar>
class Gram {
 public:
  virtual ~Gram() = default;

  [[nodiscard]] virtual Index size() const = 0;
  // Roughly, in nanoseconds. It decides how often a check of convergence is worth its time.
  [[nodiscard]] virtual double passCost() const = 0;
  virtual void multiply(Block<Scalar>& block) = 0;  // B ← G·B
};

}  // namespace strata
