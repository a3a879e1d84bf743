#pragma once

#include <memory>

#include "linalg/block.hpp"
#include "linalg/dense.hpp"

namespace strata {

// The best approximations to G's eigenpairs that a basis Q holds: (θ, Qs) for each pair of QᵀGQ.
struct RitzPairs {
  Eigenpairs projected{};
  Vector residuals{};  // ‖GQs − θQs‖ for each vector s.
};

// An orthonormal basis Q that grows by block Lanczos, keeping GQ = Q·(QᵀGQ) + next·coupling·Eᵀ,
// where E picks the newest block. G is scaled to a size near 1. The vectors may be floats or
// doubles; all that is small is double.
class KrylovBasis {
 public:
  virtual ~KrylovBasis() = default;

  [[nodiscard]] virtual Index size() const = 0;
  [[nodiscard]] virtual RitzPairs ritzPairs(Index count) const = 0;

  // Adds a block, by one pass over the table.
  virtual void grow() = 0;

  // Keeps only the first Ritz vectors, and goes on where it left off (Wu and Simon's thick
  // restart).
  virtual void shrinkTo(const RitzPairs& pairs, Index count) = 0;

  // Goes on from a new random block instead. All that the basis holds must have converged.
  virtual void startAfresh() = 0;

  // One column a vector, with exact zeros where G's row is 0.
  [[nodiscard]] virtual Matrix vectors() const = 0;
};

// `capacity` must leave room for a block in G's size.
template <class Scalar>
std::unique_ptr<KrylovBasis> makeKrylovBasis(Gram<Scalar>& gram, Index capacity);

}  // namespace strata
