#include "linalg/svd.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "linalg/operator.hpp"

namespace strata {
namespace {

class DenseOperator final : public Operator {
 public:
  explicit DenseOperator(const Matrix& table) : table_(table) {}
  [[nodiscard]] Index rows() const override { return table_.rows(); }
  [[nodiscard]] Index columns() const override { return table_.cols(); }
  [[nodiscard]] Matrix times(const Matrix& x) const override { return product(table_, x); }
  [[nodiscard]] Matrix transposedTimes(const Matrix& y) const override {
    return transposedProduct(table_, y);
  }

 private:
  const Matrix& table_;
};

class SparseOperator final : public Operator {
 public:
  SparseOperator(const SparseRows& table, const Vector& shifts) : table_(table), shifts_(shifts) {}
  [[nodiscard]] Index rows() const override { return table_.rowCount(); }
  [[nodiscard]] Index columns() const override { return table_.columnCount; }
  [[nodiscard]] Matrix times(const Matrix& x) const override {
    Matrix y = Matrix::Zero(rows(), x.cols());
    each([&](Index row, Index column, double value) { y.row(row) += value * x.row(column); });
    return y;
  }
  [[nodiscard]] Matrix transposedTimes(const Matrix& y) const override {
    Matrix x = Matrix::Zero(columns(), y.cols());
    each([&](Index row, Index column, double value) { x.row(column) += value * y.row(row); });
    return x;
  }

  template <class Visit>
  void each(Visit visit) const {
    for (uint32_t row = 0; row < table_.rowCount(); ++row) {
      const double shift = shifts_.size() > 0 ? shifts_[row] : 0;
      for (uint32_t entry = table_.starts[row]; entry < table_.starts[row + 1]; ++entry) {
        visit(row, table_.columns[entry], table_.values[entry] - shift);
      }
    }
  }

 private:
  const SparseRows& table_;
  const Vector& shifts_;
};

}  // namespace

Steps<Layers> truncatedSvd(const Operator& table, int maxLayers) {
  constexpr int kMostRounds = 300;
  const Index side = std::min(table.rows(), table.columns());
  const Index count = std::min<Index>(maxLayers, side);
  Random random(1);
  Matrix basis(table.columns(), std::min(side, 2 * count + 10));
  for (double& entry : basis.reshaped()) entry = random.uniform() - 0.5;
  Layers layers;
  for (int round = 0; round < kMostRounds; ++round) {
    basis = orthonormalised(basis);
    const Layers small = exactSvd(table.times(basis));
    layers = {.rows = small.rows.leftCols(count),
              .weights = small.weights.head(count),
              .columns = product(basis, small.columns.leftCols(count)),
              .complete = count == side};
    basis = table.transposedTimes(small.rows);
    const Matrix residuals = basis.leftCols(count) - layers.columns * layers.weights.asDiagonal();
    layers.converged = residuals.colwise().norm().maxCoeff() <= 5e-5 * layers.weights[0];
    if (layers.converged && round > 0) break;
    co_yield 1 - 10.0 / (10 + round);
  }
  fixSigns(layers, 1e-5);
  co_return layers;
}

Steps<Layers> svd(const SparseRows& table, const Vector& rowShifts, int maxLayers) {
  const SparseOperator shifted(table, rowShifts);
  if (int64_t{table.rowCount()} * table.columnCount <= kExactCells) {
    Matrix dense = Matrix::Zero(shifted.rows(), shifted.columns());
    shifted.each([&](Index row, Index column, double value) { dense(row, column) = value; });
    co_return exactSvd(dense);
  }
  auto solving = truncatedSvd(shifted, maxLayers);
  while (solving.step()) co_yield solving.progress();
  Layers layers = solving.finish();
  shifted.each([&](Index, Index, double value) { layers.totalSquares += value * value; });
  co_return layers;
}

Steps<Layers> svd(const Matrix& table, int maxLayers) {
  if (table.size() <= kExactCells) co_return exactSvd(table);
  const DenseOperator dense(table);
  auto solving = truncatedSvd(dense, maxLayers);
  while (solving.step()) co_yield solving.progress();
  Layers layers = solving.finish();
  layers.totalSquares = table.squaredNorm();
  co_return layers;
}

}  // namespace strata
