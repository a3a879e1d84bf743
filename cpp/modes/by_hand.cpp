#include "modes/by_hand.hpp"

#include <cmath>

#include "linalg/dense.hpp"

namespace strata {
namespace {

std::vector<double> cellsOf(const Matrix& matrix) {
  return {matrix.data(), matrix.data() + matrix.size()};
}

// Squaring leaves an eigenvalue of 0 as rounding noise, of either sign.
std::vector<double> cleaned(const Vector& values) {
  std::vector<double> clean(values.size());
  for (Index index = 0; index < values.size(); ++index) {
    if (values[index] > 1e-14 * values[0]) clean[index] = values[index];
  }
  return clean;
}

// The first vectors, each signed by its own largest entry and then flipped if its bit is set.
Matrix signedVectors(const Matrix& vectors, int count, unsigned flips) {
  Layers own;
  own.columns.resize(vectors.rows(), count);
  own.rows.resize(0, count);
  own.weights.resize(count);
  const auto fill = [&](const Matrix& from, unsigned signs) {
    for (Index row = 0; row < from.rows(); ++row) {
      for (int layer = 0; layer < count; ++layer) {
        own.columns(row, layer) = (signs >> layer & 1U) != 0 ? -from(row, layer) : from(row, layer);
      }
    }
  };
  fill(vectors, 0);
  fixSigns(own);
  fill(own.columns, flips);
  return std::move(own.columns);
}

}  // namespace

ByHand byHand(const std::vector<double>& cells, int rows, int k, bool matched, unsigned uFlips,
              unsigned vFlips) {
  Matrix a(rows, static_cast<Index>(cells.size()) / rows);
  std::copy_n(cells.begin(), a.size(), a.data());
  const Matrix ata = gram(a);
  const Matrix aat = gramOfRows(a);
  const Eigenpairs right = symmetricEigen(ata);
  const Eigenpairs left = symmetricEigen(aat);

  ByHand steps{.ata = cellsOf(ata),
               .aat = cellsOf(aat),
               .ataValues = cleaned(right.values),
               .aatValues = cleaned(left.values)};
  for (Index layer = 0; layer < std::min(a.rows(), a.cols()); ++layer) {
    if (steps.ataValues[layer] > 0) steps.weights.push_back(std::sqrt(steps.ataValues[layer]));
  }
  const int rank = static_cast<int>(steps.weights.size());
  const Matrix v = signedVectors(right.vectors, rank, vFlips);
  Matrix u = signedVectors(left.vectors, rank, uFlips);

  steps.product.resize(a.size());
  steps.agreements.resize(rank);
  for (int layer = 0; layer < rank; ++layer) {
    const double weight = steps.weights[layer];
    for (Index row = 0; row < rows; ++row) {
      double image = 0;
      for (Index column = 0; column < a.cols(); ++column) {
        image += a(row, column) * v(column, layer) / weight;
      }
      if (matched) u(row, layer) = image;
      steps.agreements[layer] += u(row, layer) * image;
      for (Index column = 0; layer < k && column < a.cols(); ++column) {
        steps.product[row * a.cols() + column] += weight * u(row, layer) * v(column, layer);
      }
    }
  }
  for (Index cell = 0; cell < a.size(); ++cell) {
    steps.largestError = std::max(steps.largestError, std::abs(cells[cell] - steps.product[cell]));
  }
  steps.u = cellsOf(u);
  steps.v = cellsOf(v);
  return steps;
}

}  // namespace strata
