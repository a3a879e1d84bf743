#include "methods/rotation.hpp"

#include <algorithm>
#include <cmath>

#include "linalg/dense.hpp"

namespace strata {

namespace {

// Whether a dense pass over `table` that has just done `row` should yield.
bool endsDenseStep(const Factors& table, uint32_t row) {
  return (row + 1) % (table.count() > 64 ? 1024 : 16384) == 0;
}

// A loop copies a short row sooner than a call to memcpy does.
[[gnu::noinline, clang::no_builtin]] void multiplyRow(Lanes* row, const Factors& matrix,
                                                      Lanes* scratch) {
  timesMatrix(row, matrix, scratch);
  for (int v = 0; v < matrix.vectors(); ++v) row[v] = scratch[v];
}

}  // namespace

Steps<Matrix> gramOf(const Factors& table) {
  constexpr uint32_t kBlock = 1024;
  constexpr uint32_t kRun = 128;
  const int count = table.count();
  const int width = 4 * table.vectors();
  // Floats would lose digits over millions of rows.
  Matrix sum = Matrix::Zero(width, count);
  Factors ofBlock(width, count);
  for (uint32_t first = 0; first < table.rows(); first += kRun) {
    const auto run = static_cast<int>(std::min(kRun, table.rows() - first));
    for (int row = 0; row < count; row += 4) {
      addGramRows(floats(table[first]), run, width, row, 1.0F, floats(ofBlock[0]));
    }
    if ((first + kRun) % kBlock > 0 && first + kRun < table.rows()) continue;
    sum += ofBlock.toMatrix();
    ofBlock.clear();
    if (endsDenseStep(table, first + kRun - 1)) co_yield 0;
  }
  for (int row = 1; row < count; ++row) {
    for (int column = 0; column < row; ++column) sum(row, column) = sum(column, row);
  }
  co_return sum.topRows(count);
}

Steps<Done> multiply(Factors& table, Matrix matrix) {
  const Factors by(matrix);
  Factors scratch(1, table.count());
  for (uint32_t row = 0; row < table.rows(); ++row) {
    multiplyRow(table[row], by, scratch[0]);
    if (endsDenseStep(table, row)) co_yield 0;
  }
  co_return {};
}

// Gram and Schmidt's process, on the coefficients.
Matrix orthonormaliser(const Matrix& gram) {
  constexpr double kLeastNewShare = 1e-4;  // Well above the rounding of a sum of floats.
  const Index count = gram.rows();
  Matrix made = Matrix::Identity(count, count);  // One row a new column.
  for (Index column = 0; column < count; ++column) {
    double left = gram(column, column);
    for (Index earlier = 0; earlier < column; ++earlier) {
      const double shared = made.row(earlier).dot(gram.row(column));
      made.row(column) -= shared * made.row(earlier);
      left -= shared * shared;
    }
    const bool adds = left > kLeastNewShare * gram(column, column) && left > 1e-24;
    made.row(column) *= adds ? 1 / std::sqrt(left) : 0;
  }
  return made.transpose();
}

// With QᵀQ = EΛEᵀ, the columns of Q·E·Λ^−½ are orthonormal, which leaves the SVD of P·E·Λ^½.
Rotation rotationOf(const Matrix& customerGram, const Matrix& productGram, double negligible) {
  const Eigenpairs ofProducts = symmetricEigen(productGram);
  const Index count = productGram.rows();
  Matrix root = ofProducts.vectors;
  Matrix inverseRoot = ofProducts.vectors;
  for (Index factor = 0; factor < count; ++factor) {
    const double value = ofProducts.values[factor];
    const bool counts = value > 1e-10 * ofProducts.values[0] && value > 0;
    root.col(factor) *= counts ? std::sqrt(value) : 0;
    inverseRoot.col(factor) *= counts ? 1 / std::sqrt(value) : 0;
  }
  const Eigenpairs core = symmetricEigen(transposedProduct(root, product(customerGram, root)));
  Rotation rotation{product(root, core.vectors), core.values.cwiseMax(0).cwiseSqrt(),
                    product(inverseRoot, core.vectors)};
  // Squares keep half of the digits.
  const double least = std::max(negligible, 1e-4 * rotation.weights[0]);
  for (Index layer = 0; layer < count; ++layer) {
    double& weight = rotation.weights[layer];
    if (weight <= least) weight = 0;
    rotation.toRows.col(layer) *= weight > 0 ? 1 / weight : 0;
    rotation.toColumns.col(layer) *= weight > 0 ? 1 : 0;
  }
  return rotation;
}

}  // namespace strata
