// ALS for implicit feedback (Hu, Koren and Volinsky, 2008). Every cell counts: an empty one as a
// preference of 0 with a confidence of 1, and a filled one as a preference held more firmly.

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "linalg/dense.hpp"
#include "methods/directions.hpp"
#include "methods/factor_model.hpp"
#include "methods/rotation.hpp"
#include "methods/sweeper.hpp"

namespace strata {
namespace {

constexpr int kImplicitLayers = 48;

// How strongly a value speaks for its product: 1 for an ordinary one, and 0 for none at all.
class Strength {
 public:
  Strength(const Training& training, bool purchases) : purchases_(purchases) {
    const std::vector<double>& values = training.cells.values;
    if (purchases) {
      // The geometric mean of a sample, since counts and amounts have a heavy tail.
      double logs = 0;
      int count = 0;
      for (size_t entry = 0; entry < values.size(); entry += 1 + values.size() / 100'000) {
        if (values[entry] <= 0) continue;
        logs += std::log(values[entry]);
        ++count;
      }
      ordinary_ = std::exp(logs / std::max(count, 1));
    } else {
      const auto [lowest, highest] = std::ranges::minmax(values);
      lowest_ = lowest;
      ordinary_ = lowest < highest ? training.mean - lowest : 0;
    }
  }

  double operator()(double value) const {
    if (purchases_) return std::log2(1 + std::max(value, 0.0) / ordinary_);
    return ordinary_ > 0 ? std::clamp((value - lowest_) / ordinary_, 0.0, 4.0) : 1;
  }

 private:
  bool purchases_;
  double lowest_ = 0;
  double ordinary_ = 0;
};

// A filled cell's confidence beyond 1, and its confidence times its preference. A rating below the
// ordinary is only part of a preference, so that a dislike does not bring more of the same.
void weigh(const float* strengths, uint32_t size, Lanes* weights, Lanes* values) {
  for (uint32_t v = 0; 4 * v < size; ++v) {
    const Lanes strength = fourFrom(strengths + 4 * v);
    weights[v] = 1.5F * strength * strength;
    values[v] = (1 + weights[v]) * (strength < 1 ? strength : Lanes{} + 1);
  }
}

// The products' factors are orthogonal, so the sum over all cells is a precision for each factor.
class ImplicitCustomerStep final : public CustomerStep {
 public:
  ImplicitCustomerStep(Factors products, Vector precision, Strength strength)
      : CustomerStep(Form::Preference, 1, std::move(products), std::move(precision)),
        strength_(strength) {}

 private:
  void adjust(RatingRow ratings, CustomerProblem& problem) const override {
    for (uint32_t entry = 0; entry < ratings.size; ++entry) {
      const Lanes strength{static_cast<float>(strength_(ratings.values[entry]))};
      Lanes weight, value;
      weigh(floats(&strength), 1, &weight, &value);
      problem.weights[entry] = weight[0];
      problem.values[entry] = problem.credits[entry] = value[0];
    }
  }

  Strength strength_;
};

// It ends any layer that is no heavier than those of a table filled at random. A full table has no
// such layers.
double penaltyFor(const Training& training) {
  return 0.9 * noiseEdge(training) * std::max(1 - filledShare(training), 0.1);
}

// A product that no customer links to another, or whose one customer shares nothing with anyone,
// says nothing of any other. The rounds would only wear its scores down to noise, which would pass
// for a taste. Factors that start at 0 on both sides stay exactly 0.
void silenceLoneProducts(const Both<Side>& sides, Factors& products) {
  for (const int side : {kCustomers, kProducts}) {
    for (uint32_t row = 0; row < sides[side].rows(); ++row) {
      const Line line = sides[side][row];
      const std::span others(line.others, line.size);
      const auto isLone = [&](uint32_t other) { return sides[1 - side].sizeOf(other) == 1; };
      if (!std::ranges::all_of(others, isLone)) continue;
      for (const uint32_t product :
           side == kProducts ? std::span<const uint32_t>(&row, 1) : others) {
        std::fill_n(products[product], products.vectors(), Lanes{});
      }
    }
  }
}

class ImplicitFit {
 public:
  ImplicitFit(const Both<Side>& sides, Both<Factors> start, double penalty)
      : factors(std::move(start)), penalty_(penalty), sweeper_(sides, factors) {
    sweeper_.weigh = weigh;
    silenceLoneProducts(sides, factors[kProducts]);
  }

  // Turns both sides alike, which changes no score, until the factors of `side` are orthogonal.
  Steps<Done> straighten(int side) {
    auto gram = gramOf(factors[side]);
    while (gram.step()) co_yield 0;
    const Eigenpairs pairs = symmetricEigen(gram.finish());
    precision = pairs.values.cwiseMax(0).array() + penalty_;
    std::copy_n(precision.data(), precision.size(), floats(sweeper_.precision()));
    for (Factors& table : factors) {
      for (auto turn = multiply(table, pairs.vectors); turn.step();) co_yield 0;
    }
    co_return {};
  }

  // The other side must be straight, and this one is left so.
  Steps<Done> sweep(int side, float stretch) {
    for (auto pass = sweeper_.sweep(side, stretch); pass.step();) co_yield 0;
    for (auto turning = straighten(side); turning.step();) co_yield 0;
    co_return {};
  }

  Both<Factors> factors;
  Vector precision;

 private:
  double penalty_;
  Sweeper sweeper_;
};

}  // namespace

Fitting fitImplicit(const Training& training, FitOptions options) {
  constexpr int kRounds = 8;
  const int layers = layersToFit(training, options.maxLayers, kImplicitLayers);
  const Strength strength(training, options.purchases);
  std::unique_ptr<CustomerStep> lastStep;
  {
    auto arranging = arrange(training.cells, [&](uint32_t, uint32_t entry) {
      return strength(training.cells.values[entry]);
    });
    while (arranging.step()) co_yield arranging.progress(0, 0.04);
    const Both<Side> sides = arranging.finish();
    auto starting = startingFactors(sides, layers, 1, 0.1F);
    while (starting.step()) co_yield starting.progress(0.04, 0.1);
    ImplicitFit fit(sides, starting.finish(), penaltyFor(training));
    for (auto turning = fit.straighten(kProducts); turning.step();) co_yield 0.1;

    const auto customerStep = [&] {
      return std::make_unique<ImplicitCustomerStep>(fit.factors[kProducts], fit.precision,
                                                    strength);
    };
    for (int round = 1; round <= kRounds; ++round) {
      const double progress = 0.1 + 0.7 * round / kRounds;
      for (const int side : {kCustomers, kProducts}) {
        for (auto sweep = fit.sweep(side, stretchIn(round)); sweep.step();) co_yield progress;
      }
      co_yield progress;
      if (round == kRounds || !wantsDraft(options, round)) continue;
      auto draft =
          offerDraft(training, options, layers, customerStep(), fit.factors[kCustomers], round);
      while (draft.step()) co_yield progress;
    }
    lastStep = customerStep();
  }
  auto ending = factorModel(training, options, layers, std::move(lastStep));
  while (ending.step()) co_yield ending.progress(0.8, 1);
  co_return ending.finish();
}

}  // namespace strata
