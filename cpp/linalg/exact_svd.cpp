// The SVD from eigenvectors of AᵀA. That alone loses the light layers, so each round settles only
// the heavy ones, and the next starts afresh on what they leave.

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "linalg/dense.hpp"

namespace strata {
namespace {

// A round settles weights down to this share of its heaviest: profiles orthogonal to ε / share².
constexpr double kSettledShare = 1.0 / 128;

Layers unsignedSvdOfTall(const MatrixView& table) {
  const Index count = table.cols();
  Layers layers{.rows = Matrix::Zero(table.rows(), count),
                .weights = Vector::Zero(count),
                .columns = Matrix::Identity(count, count)};
  const double largest = count > 0 ? table.cwiseAbs().maxCoeff() : 0;
  const double scale = largest > 0 ? std::ldexp(1.0, std::ilogb(largest)) : 1;
  const double noiseShare =
      std::numeric_limits<double>::epsilon() * std::clamp<double>(table.rows(), 64, 1e4);
  Matrix rest = table / scale;
  Index settled = 0;
  while (settled < count) {
    const Index left = count - settled;
    const Eigenpairs pairs = symmetricEigen(gram(rest));
    const double noise = noiseShare * layers.weights[0];
    if (!(pairs.values[0] > noise * noise)) break;
    const double least = std::max(noise, kSettledShare * std::sqrt(pairs.values[0]));
    const Index heavy = std::max<Index>(1, (pairs.values.array() > least * least).count());
    layers.columns.rightCols(left) = product(layers.columns.rightCols(left), pairs.vectors);
    addProduct(layers.rows.middleCols(settled, heavy), rest, pairs.vectors.leftCols(heavy));
    const Vector weights = pairs.values.head(heavy).cwiseSqrt();
    layers.rows.middleCols(settled, heavy).array().rowwise() /= weights.transpose().array();
    layers.weights.segment(settled, heavy) = weights;
    settled += heavy;
    rest = product(rest, pairs.vectors.rightCols(left - heavy));
    const auto known = layers.rows.leftCols(settled);
    addProduct(rest, known, transposedProduct(known, rest), Transpose::Neither, -1);
  }
  layers.weights *= scale;
  layers.columns.rightCols(count - settled).setZero();
  for (Index column = 0; column < count; ++column) {
    if (table.col(column).isZero(0)) layers.columns.row(column).setZero();
  }
  return layers;
}

}  // namespace

Layers exactSvd(const MatrixView& table) {
  const bool flat = table.rows() < table.cols();
  Layers layers = flat ? unsignedSvdOfTall(table.transpose()) : unsignedSvdOfTall(table);
  if (flat) std::swap(layers.rows, layers.columns);
  layers.totalSquares = table.size() > 0 ? table.squaredNorm() : 0;
  layers.complete = true;
  fixSigns(layers);
  return layers;
}

Matrix orthonormalised(const MatrixView& tall) { return exactSvd(tall).rows; }

// With R = PΣQᵀ, L·Rᵀ = (LQΣ)·Pᵀ, and P is orthonormal.
Layers layersOfProduct(const MatrixView& left, const MatrixView& right) {
  const Layers ofRight = exactSvd(right);
  Layers layers = exactSvd(product(left, ofRight.columns * ofRight.weights.asDiagonal()));
  layers.columns = product(ofRight.rows, layers.columns);
  fixSigns(layers);
  return layers;
}

void fixSigns(Layers& layers, double tie) {
  using Row = Eigen::RowVectorXd;
  Row largest = Row::Zero(layers.count());
  for (const auto& row : layers.columns.rowwise()) largest = largest.cwiseMax(row.cwiseAbs());
  Row signs = Row::Ones(layers.count());
  for (Index layer = 0; layer < layers.count(); ++layer) {
    for (const double entry : layers.columns.col(layer)) {
      if (std::abs(entry) < largest[layer] - tie) continue;
      if (entry < 0) signs[layer] = -1;
      break;
    }
  }
  // Adding 0 turns −0 into 0.
  for (Matrix* profiles : {&layers.rows, &layers.columns}) {
    for (auto row : profiles->rowwise()) row = row.cwiseProduct(signs).array() + 0.0;
  }
}

}  // namespace strata
