#include "linalg/dense.hpp"

namespace strata {

Vector normaliseColumns(Matrix& matrix) {
  Vector lengths = Vector::Zero(matrix.cols());
  for (const auto& row : matrix.rowwise()) lengths += row.cwiseAbs2();
  lengths = lengths.cwiseSqrt();
  const Vector factors = lengths.unaryExpr([](double size) { return size > 0 ? 1 / size : 0; });
  for (auto row : matrix.rowwise()) row.array() *= factors.transpose().array();
  return lengths;
}

}  // namespace strata
