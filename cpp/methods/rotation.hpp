#pragma once

// Turning tables of factors, and finding what to turn them by.

#include "base/steps.hpp"
#include "methods/factors.hpp"

namespace strata {

// tableᵀ·table
Steps<Matrix> gramOf(const Factors& table);

// table ← table·matrix, for a square matrix.
Steps<Done> multiply(Factors& table, Matrix matrix);

// The matrix that makes columns of this Gram matrix orthonormal, each against those before it.
// A column that adds nothing becomes 0.
Matrix orthonormaliser(const Matrix& gram);

// For factors P and Q: P·toRows and Q·toColumns have unit columns, and with `weights` they are the
// layers of P·Qᵀ. A layer of no weight has zeros in all three.
struct Rotation {
  Matrix toRows{};
  Vector weights{};
  Matrix toColumns{};
};

// The orthogonal layers, from PᵀP and QᵀQ. A weight up to `negligible` counts as none.
Rotation rotationOf(const Matrix& customerGram, const Matrix& productGram, double negligible);

}  // namespace strata
