#include "linalg/krylov_basis.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "base/random.hpp"

namespace strata {
namespace {

template <class Scalar>
class BasisOf final : public KrylovBasis {
 public:
  BasisOf(Gram<Scalar>& gram, Index capacity)
      : gram_(gram),
        vectors_(capacity, gram.size()),
        next_(gram.size(), kBlockWidth),
        projected_(capacity, capacity) {
    startAfresh();
  }

  [[nodiscard]] Index size() const override { return size_; }

  [[nodiscard]] RitzPairs ritzPairs(Index count) const override {
    RitzPairs pairs{.projected = symmetricEigen(projected_.topLeftCorner(size_, size_), count)};
    Matrix residuals = product(coupling_, pairs.projected.vectors.bottomRows(kBlockWidth));
    pairs.residuals = normaliseColumns(residuals);
    return pairs;
  }

  void grow() override {
    const Index newest = size_;
    std::copy_n(next_.data(), next_.size(), &vectors_(newest, 0));
    size_ += kBlockWidth;
    gram_.multiply(next_);
    if (newest == 0) learnScaleAndZeros();
    next_ *= scale_;

    // In exact arithmetic only the coupled vectors have a share. Rounding gives all the others one.
    Matrix shares = Matrix::Zero(size_, kBlockWidth);
    shares.bottomRows(size_ - firstCoupled_) = removeBasisFrom(firstCoupled_);
    coupling_ = orthonormaliseNext(shares.bottomRows(kBlockWidth).cwiseAbs().maxCoeff());
    reorthogonalise(shares);
    projected_.block(newest, 0, kBlockWidth, size_) = shares.transpose();
    firstCoupled_ = newest;
  }

  void shrinkTo(const RitzPairs& pairs, Index count) override {
    recombine(vectors_.data(), vectors_.cols(), pairs.projected.vectors.leftCols(count));
    projected_.topRows(count).setZero();
    projected_.diagonal().head(count) = pairs.projected.values.head(count);
    size_ = count;
    firstCoupled_ = 0;
  }

  void startAfresh() override {
    for (int column = 0; column < kBlockWidth; ++column) randomise(column);
    Matrix unused = Matrix::Zero(size_, kBlockWidth);
    reorthogonalise(unused);
    firstCoupled_ = size_;
  }

  [[nodiscard]] Matrix vectors() const override {
    Matrix result(vectors_.cols(), size_);
    for (Index entry = 0; entry < result.rows(); ++entry) {
      for (Index one = 0; one < size_; ++one) result(entry, one) = vectors_(one, entry);
    }
    for (const Index row : zeroRows_) result.row(row).setZero();
    return result;
  }

 private:
  static constexpr double kNoise = 16 * std::numeric_limits<Scalar>::epsilon();

  // The product with a random block is 0 only in the rows where G is.
  void learnScaleAndZeros() {
    const Scalar largest = next_.cwiseAbs().maxCoeff();
    if (largest > 0) scale_ = 1 / largest;
    for (Index row = 0; row < next_.rows(); ++row) {
      if (next_.row(row).isZero(0)) zeroRows_.push_back(row);
    }
  }

  void randomise(int column) {
    const double range = std::sqrt(12.0 / next_.rows());  // For a length near 1.
    for (Scalar& entry : next_.col(column)) entry = (random_.uniform() - 0.5) * range;
  }

  Matrix removeBasisFrom(Index first) {
    Matrix shares = dots(&vectors_(first, 0), size_ - first, next_);
    addCombinations(&vectors_(first, 0), shares, -1, next_);
    return shares;
  }

  // Cholesky QR: returns R, with old next = new next · R. Nearly dependent columns come out short
  // rather than wrong. A column that is noise beside `formerLength` means that the Krylov space has
  // closed, and becomes random.
  Matrix orthonormaliseNext(double formerLength) {
    const Matrix overlaps = dots(next_.data(), kBlockWidth, next_);
    Matrix upper = Matrix::Zero(kBlockWidth, kBlockWidth);
    for (int column = 0; column < kBlockWidth; ++column) {
      const double squared = overlaps(column, column);
      if (std::sqrt(squared) <= kNoise * std::max(formerLength, kNoise)) {
        randomise(column);
        continue;
      }
      for (int earlier = 0; earlier < column; ++earlier) {
        if (upper(earlier, earlier) == 0) continue;
        const double share =
            (overlaps(earlier, column) - upper.col(earlier).dot(upper.col(column))) /
            upper(earlier, earlier);
        upper(earlier, column) = share;
        next_.col(column) -= static_cast<Scalar>(share) * next_.col(earlier);
      }
      const double rest = squared - upper.col(column).squaredNorm();
      upper(column, column) = std::sqrt(std::max(rest, kNoise * squared));
      next_.col(column) *= static_cast<Scalar>(1 / upper(column, column));
    }
    return upper;
  }

  // Repeats until a round removes little, which is nearly always the first.
  void reorthogonalise(Matrix& shares) {
    constexpr int kMostRounds = 10;
    for (int round = 0; round < kMostRounds; ++round) {
      addProduct(shares, removeBasisFrom(0), coupling_);
      const Matrix upper = orthonormaliseNext(1);
      coupling_ = product(upper, coupling_);
      if ((upper - Matrix::Identity(kBlockWidth, kBlockWidth)).cwiseAbs().maxCoeff() < 0.3) return;
    }
  }

  Gram<Scalar>& gram_;
  Eigen::Matrix<Scalar, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor> vectors_;  // Qᵀ
  Block<Scalar> next_;
  Matrix projected_;  // The lower triangle of QᵀGQ.
  Matrix coupling_ = Matrix::Zero(kBlockWidth, kBlockWidth);
  Index size_ = 0;
  Index firstCoupled_ = 0;
  Scalar scale_ = 1;
  std::vector<Index> zeroRows_;
  Random random_{1};
};

}  // namespace

template <class Scalar>
std::unique_ptr<KrylovBasis> makeKrylovBasis(Gram<Scalar>& gram, Index capacity) {
  return std::make_unique<BasisOf<Scalar>>(gram, capacity);
}

template std::unique_ptr<KrylovBasis> makeKrylovBasis(Gram<float>&, Index);
template std::unique_ptr<KrylovBasis> makeKrylovBasis(Gram<double>&, Index);

}  // namespace strata
