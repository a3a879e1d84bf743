// Eigen reduces the matrix to a tridiagonal T and finds T's values. Inverse iteration then finds
// only the wanted vectors, at O(n) each, where QR sweeps would cost O(n³) for all of them.

#include <Eigen/Eigenvalues>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "linalg/dense.hpp"

namespace strata {
namespace {

// Gaps between values, as shares of ‖T‖. Inverse iteration leaves two vectors orthogonal only to
// ε / gap, and cannot tell them apart at all when the gap nears ε.
constexpr double kCloseGap = 1e-4;
constexpr double kInseparableGap = 1e-11;

using Reduction = Eigen::Tridiagonalization<Eigen::MatrixXd>;

// T − λI, factorised by Gaussian elimination with row swaps.
class ShiftedTridiagonal {
 public:
  ShiftedTridiagonal(const Vector& diagonal, const Vector& beside, double shift)
      : rows_(diagonal.size()) {
    const auto besideAt = [&](Index row) { return row < beside.size() ? beside[row] : 0; };
    double pivot = diagonal[0] - shift;
    double next = besideAt(0);
    for (Index row = 0; row < beside.size(); ++row) {
      const double below = diagonal[row + 1] - shift;
      const bool swapped = std::abs(beside[row]) > std::abs(pivot);
      const double inverse = safeInverse(swapped ? beside[row] : pivot);
      const double factor = (swapped ? pivot : beside[row]) * inverse;
      rows_[row] = {inverse, swapped ? below : next, swapped ? besideAt(row + 1) : 0, factor,
                    swapped};
      pivot = swapped ? next - factor * below : below - factor * next;
      next = swapped ? -factor * besideAt(row + 1) : besideAt(row + 1);
    }
    rows_.back().inversePivot = safeInverse(pivot);
  }

  void solve(Vector& x) const {
    for (Index row = 0; row + 1 < x.size(); ++row) {
      if (rows_[row].swapped) std::swap(x[row], x[row + 1]);
      x[row + 1] -= rows_[row].factor * x[row];
    }
    double next = 0;
    double afterNext = 0;
    for (Index row = x.size() - 1; row >= 0; --row) {
      const Row& upper = rows_[row];
      x[row] = (x[row] - upper.afterNext * afterNext - upper.next * next) * upper.inversePivot;
      afterNext = std::exchange(next, x[row]);
    }
  }

 private:
  struct Row {
    double inversePivot = 0;
    double next = 0;
    double afterNext = 0;
    double factor = 0;
    bool swapped = false;
  };

  static double safeInverse(double pivot) {
    constexpr double kLeast = std::numeric_limits<double>::epsilon();
    return 1 / (std::abs(pivot) < kLeast ? kLeast : pivot);
  }

  std::vector<Row> rows_;
};

// One row a vector.
Matrix byInverseIteration(const Vector& diagonal, const Vector& beside, const Vector& values,
                          Index count, double norm) {
  Random random(1);
  Vector start(diagonal.size());
  for (double& entry : start) entry = random.uniform() - 0.5;
  Matrix vectors(count, diagonal.size());
  Index firstClose = 0;
  for (Index pair = 0; pair < count; ++pair) {
    const ShiftedTridiagonal shifted(diagonal, beside, values[pair]);
    Vector x = start;
    shifted.solve(x);
    shifted.solve(x);
    while (values[firstClose] - values[pair] > kCloseGap * norm) ++firstClose;
    for (Index close = firstClose; close < pair; ++close) {
      x -= vectors.row(close).dot(x) * vectors.row(close).transpose();
    }
    vectors.row(pair) = x * (1 / x.norm());
  }
  return vectors;
}

// X ← H₀H₁…X, with Hᵢ = I − τᵢvᵢvᵢᵀ. A panel of reflections at a time makes it matrix products.
void reflect(const Reduction& reduction, Matrix& vectors) {
  constexpr Index kPanel = 24;
  const Index size = vectors.rows();
  const Vector taus = reduction.householderCoefficients();
  for (Index end = size - 1; end > 0; end -= kPanel) {
    const Index first = std::max<Index>(0, end - kPanel);
    const Index length = size - 1 - first;
    Matrix panel = Matrix::Identity(length, end - first);
    for (Index one = 0; one < panel.cols(); ++one) {
      const Index stored = length - one - 1;
      panel.col(one).tail(stored) = reduction.packedMatrix().col(first + one).tail(stored);
    }
    const Matrix overlaps = gram(panel);
    Matrix shares = transposedProduct(panel, vectors.bottomRows(length));
    for (Index one = panel.cols() - 1; one >= 0; --one) {
      for (Index later = one + 1; later < panel.cols(); ++later) {
        shares.row(one) -= overlaps(one, later) * shares.row(later);
      }
      shares.row(one) *= taus[first + one];
    }
    addProduct(vectors.bottomRows(length), panel, shares, Transpose::Neither, -1);
  }
}

}  // namespace

Eigenpairs symmetricEigen(const MatrixView& symmetric, Index count) {
  const Index size = symmetric.rows();
  if (count < 0 || count > size) count = size;
  Eigen::MatrixXd scaled = symmetric.triangularView<Eigen::Lower>();
  const double scale = size > 0 ? scaled.cwiseAbs().maxCoeff() : 0;
  if (scale == 0) return {.values = Vector::Zero(size), .vectors = Matrix::Identity(size, count)};
  scaled /= scale;
  const Reduction reduction(scaled);
  const Vector diagonal = reduction.diagonal();
  const Vector beside = reduction.subDiagonal();

  Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> sweeps;
  sweeps.computeFromTridiagonal(diagonal, beside, Eigen::EigenvaluesOnly);
  Eigenpairs pairs{.values = sweeps.eigenvalues().reverse()};
  const double norm = std::max(pairs.values[0], -pairs.values[size - 1]);
  bool separate = true;
  for (Index pair = 1; pair < std::min(count + 1, size); ++pair) {
    separate &= pairs.values[pair - 1] - pairs.values[pair] > kInseparableGap * norm;
  }
  if (separate) {
    pairs.vectors = byInverseIteration(diagonal, beside, pairs.values, count, norm).transpose();
  } else {
    sweeps.computeFromTridiagonal(diagonal, beside, Eigen::ComputeEigenvectors);
    pairs.vectors = sweeps.eigenvectors().rightCols(count).rowwise().reverse();
  }
  reflect(reduction, pairs.vectors);
  pairs.values *= scale;
  return pairs;
}

}  // namespace strata
