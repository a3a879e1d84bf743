// When to grow the basis, check it, shrink it and stop. G's values are λ = σ².

#include "linalg/lanczos.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>

#include "linalg/krylov_basis.hpp"

namespace strata {
namespace {

// Rounding blurs G by ε·λ₁, so floats serve only while λₖ is well above that.
constexpr double kWidestSpreadInFloat = 1e4;
constexpr double kBasisBytes = 128e6;

double spreadOf(const Vector& values, Index count) {
  return values[count - 1] > 0 ? values[0] / values[count - 1] : HUGE_VAL;
}

class Accuracy {
 public:
  Accuracy(const RitzPairs& pairs, double precision)
      : values_(pairs.projected.values),
        residuals_(pairs.residuals),
        noise_(4 * precision * values_[0]) {}

  [[nodiscard]] Index convergedOf(Index count) const {
    Index converged = 0;
    for (Index pair = 0; pair < count; ++pair) converged += hasConverged(pair) ? 1 : 0;
    return converged;
  }

  // A block finds no more copies of a value than it has columns. More would push out the last pair.
  [[nodiscard]] bool mayLackCopies(Index count) const {
    for (Index first = 0; first + kBlockWidth < count; ++first) {
      if (widthOfRun(first) <= 4 * slack(first) + noise_ &&
          values_[first] > values_[count - 1] + slack(count - 1) + noise_) {
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] bool hasRisenFrom(const Vector& before) const {
    for (Index pair = 0; pair < before.size(); ++pair) {
      if (values_[pair] > before[pair] + slack(pair) + noise_) return true;
    }
    return false;
  }

 private:
  // σ, but no less than the error that is allowed in every σ.
  [[nodiscard]] double weight(Index pair) const {
    return std::sqrt(std::max({values_[pair], 1e-13 * values_[0], 0.0}));
  }

  // The change in λ that moves σ by half of the error allowed.
  [[nodiscard]] double slack(Index pair) const {
    return weight(pair) * std::max(1e-5 * weight(pair), 1e-6 * weight(0));
  }

  [[nodiscard]] double widthOfRun(Index first) const {
    return values_[first] - values_[first + kBlockWidth - 1];
  }

  // With residual ρ, ‖Aᵀu − σv‖ = ρ/σ, and λ is off by at most ρ. It is off by only about ρ²/gap
  // unless a block's worth of values lie as close as ρ, and so may be blends of still more.
  [[nodiscard]] bool hasConverged(Index pair) const {
    const double residual = residuals_[pair];
    if (residual <= slack(pair)) return true;
    if (residual > 0.8e-4 * weight(0) * weight(pair)) return false;
    for (Index first = std::max<Index>(0, pair - kBlockWidth + 1); first <= pair; ++first) {
      if (widthOfRun(first) <= 4 * residual) return false;
    }
    const double gap = values_[pair] - values_[pair + 2 * kBlockWidth];
    return residual * residual <= slack(pair) * gap;
  }

  const Vector& values_;
  const Vector& residuals_;
  double noise_;
};

struct Plan {
  Index length;  // Of a vector.
  Index count;
  Index capacity;
  double precision;
  double passCost;
  int mostPasses;

  // A check costs as much as several passes over a small table, and a fraction of one over a large.
  [[nodiscard]] double checkInPasses(double size) const {
    return size * size * (0.13 * size + 0.1 * count + 20) / (passCost + 0.6 * length * size);
  }
};

Steps<ShortSide> iterate(std::unique_ptr<KrylovBasis> basis, Plan plan) {
  const Index count = plan.count;
  const Index kept = count + (plan.capacity - count) / 3;
  Vector beforeFreshStart;
  // Ratings take about this many passes. Photos, whose weights fall steeply, take half.
  double expected = 0.3 * count + 5.5 * std::sqrt(count);
  double nextCheck = std::max(6.0, 0.48 * expected);
  double progress = 0;
  for (int passes = 1;; ++passes) {
    basis->grow();
    progress += (1 - progress) / std::max(expected - passes + 2, 3.0);
    co_yield progress;
    const bool full = basis->size() + kBlockWidth > plan.capacity;
    if (passes < nextCheck && !full) continue;

    // After a fresh start, one more pair shows the largest value that the others leave.
    const bool confirming = beforeFreshStart.size() > 0;
    const Index wanted = confirming ? count + 1 : count;
    const RitzPairs pairs = basis->ritzPairs(full ? kept : wanted);
    ShortSide result{.spread = spreadOf(pairs.projected.values, count),
                     .precision = plan.precision};
    if (plan.precision > 1e-10 && result.spread > kWidestSpreadInFloat) {
      result.outcome = ShortSide::Outcome::NeedsDouble;
      co_return result;
    }
    const Accuracy accuracy(pairs, plan.precision);
    const Index left = wanted - accuracy.convergedOf(wanted);
    const bool done = left == 0 && !(accuracy.mayLackCopies(count) &&
                                     (!confirming || accuracy.hasRisenFrom(beforeFreshStart)));
    if (done || passes >= plan.mostPasses) {
      if (!done) result.outcome = ShortSide::Outcome::NotConverged;
      basis->shrinkTo(pairs, count);
      result.profiles = basis->vectors();
      co_return result;
    }
    if (left == 0) {
      beforeFreshStart = pairs.projected.values.head(count);
      basis->shrinkTo(pairs, count);
      basis->startAfresh();
      nextCheck = passes + 8;
      expected = 1.5 * passes;
      continue;
    }
    if (full) basis->shrinkTo(pairs, kept);
    // The rest converge a little faster than the others did. Aim short where checks are cheap.
    const double ahead = 0.75 * passes * left / std::max<double>(wanted - left, left);
    const double checkCost = plan.checkInPasses(basis->size() + kBlockWidth * ahead);
    expected = passes + ahead;
    nextCheck = passes + (checkCost > 4 ? 1 : 0.7) * ahead + std::sqrt(checkCost);
  }
}

}  // namespace

ShortSide solveWhole(const Matrix& gram, Index count) {
  count = std::min(count, gram.rows());
  if (count == 0) return {};
  Eigenpairs pairs = symmetricEigen(gram, count);
  for (Index row = 0; row < gram.rows(); ++row) {
    if (gram(row, row) == 0) pairs.vectors.row(row).setZero();
  }
  return {.profiles = std::move(pairs.vectors),
          .spread = spreadOf(pairs.values, count),
          .precision = std::numeric_limits<double>::epsilon()};
}

template <class Scalar>
Steps<ShortSide> lanczos(Gram<Scalar>& gram, Index count, int mostPasses) {
  const auto affordable = static_cast<Index>(kBasisBytes / sizeof(Scalar) / gram.size());
  const Index capacity = std::min(std::clamp(affordable, 3 * count / 2 + 48, 4 * count + 120),
                                  gram.size() - kBlockWidth);
  return iterate(makeKrylovBasis(gram, capacity),
                 {.length = gram.size(),
                  .count = count,
                  .capacity = capacity,
                  .precision = std::numeric_limits<Scalar>::epsilon(),
                  .passCost = gram.passCost(),
                  .mostPasses = mostPasses});
}

template Steps<ShortSide> lanczos(Gram<float>&, Index, int);
template Steps<ShortSide> lanczos(Gram<double>&, Index, int);

}  // namespace strata
