#include "linalg/dense.hpp"

#include <algorithm>
#include <cmath>

namespace strata {
namespace {

// L with L·Lᵀ = S. A pivot that is only rounding noise leaves its column 0.
Matrix choleskyFactor(const MatrixView& positive) {
  const Index size = positive.rows();
  Matrix lower = Matrix::Zero(size, size);
  for (Index row = 0; row < size; ++row) {
    for (Index column = 0; column <= row; ++column) {
      const double rest =
          positive(row, column) - lower.row(row).head(column).dot(lower.row(column).head(column));
      if (column == row) {
        lower(row, row) = rest > 1e-14 * positive(row, row) ? std::sqrt(rest) : 0;
      } else if (lower(column, column) > 0) {
        lower(row, column) = rest / lower(column, column);
      }
    }
  }
  return lower;
}

}  // namespace

Vector normaliseColumns(Matrix& matrix) {
  Vector lengths = Vector::Zero(matrix.cols());
  for (const auto& row : matrix.rowwise()) lengths += row.cwiseAbs2();
  lengths = lengths.cwiseSqrt();
  const Vector factors = lengths.unaryExpr([](double size) { return size > 0 ? 1 / size : 0; });
  for (auto row : matrix.rowwise()) row.array() *= factors.transpose().array();
  return lengths;
}

Matrix choleskySolve(const MatrixView& positive, const MatrixView& rightSides) {
  const Matrix lower = choleskyFactor(positive);
  const Index size = lower.rows();
  Matrix solution = rightSides;
  const auto divide = [&](Index row) {
    solution.row(row) *= lower(row, row) > 0 ? 1 / lower(row, row) : 0;
  };
  for (Index row = 0; row < size; ++row) {
    for (Index known = 0; known < row; ++known) {
      solution.row(row) -= lower(row, known) * solution.row(known);
    }
    divide(row);
  }
  for (Index row = size - 1; row >= 0; --row) {
    for (Index known = row + 1; known < size; ++known) {
      solution.row(row) -= lower(known, row) * solution.row(known);
    }
    divide(row);
  }
  return solution;
}

Matrix choleskyInverse(const MatrixView& positive) {
  return choleskySolve(positive, Matrix::Identity(positive.rows(), positive.rows()));
}

}  // namespace strata
