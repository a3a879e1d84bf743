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

// Straight to Eigen's general kernel: `a * b` would add its small and vector cases, three times.
void addProduct(Eigen::Ref<Matrix> sum, const MatrixView& a, const MatrixView& b,
                Transpose transpose, double factor) {
  using Eigen::internal::generic_product_impl;
  const auto add = [&]<class A, class B>(const A& first, const B& second) {
    generic_product_impl<A, B, Eigen::DenseShape, Eigen::DenseShape,
                         Eigen::GemmProduct>::scaleAndAddTo(sum, first, second, factor);
  };
  if (transpose == Transpose::First) {
    add(a.transpose(), b);
  } else if (transpose == Transpose::Second) {
    add(a, b.transpose());
  } else {
    add(a, b);
  }
}

Matrix product(const MatrixView& a, const MatrixView& b) {
  Matrix result = Matrix::Zero(a.rows(), b.cols());
  addProduct(result, a, b);
  return result;
}

Matrix transposedProduct(const MatrixView& a, const MatrixView& b) {
  Matrix result = Matrix::Zero(a.cols(), b.cols());
  addProduct(result, a, b, Transpose::First);
  return result;
}

Matrix productTransposed(const MatrixView& a, const MatrixView& b) {
  Matrix result = Matrix::Zero(a.rows(), b.rows());
  addProduct(result, a, b, Transpose::Second);
  return result;
}

Matrix gram(const MatrixView& a) { return transposedProduct(a, a); }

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
