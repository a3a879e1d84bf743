// Alternating least squares in its variational Bayes form (Lim and Teh, 2007), which learns its own
// penalties. A rating is x·q plus noise. Each factor of each row has a normal posterior of its own,
// so that a round costs a few operations a factor and a rating.

#include <algorithm>
#include <cmath>
#include <utility>

#include "methods/als_prior.hpp"
#include "methods/factor_model.hpp"
#include "methods/row_step.hpp"

namespace strata {
namespace {

constexpr int kAlsLayers = 30;

// Where the learning starts, with ratings of variance 1. A layer starts generous, since one that
// the evidence has switched off does not come back.
constexpr float kFirstVariance = 0.2F;
constexpr double kFirstNoise = 0.6;
constexpr int kRoundsBeforeLearning = 3;

// The number of factors for at least this many layers. The kernels work on eights.
int withOffsets(int layers) { return (layers + 2 + 7) / 8 * 8; }

// The evidence keeps fewer layers than twice an average row's ratings, and more only cost time.
int layersSupported(const Training& training) {
  const SparseRows& cells = training.cells;
  const double average = static_cast<double>(cells.size()) / (cells.rowCount() + cells.columnCount);
  return withOffsets(static_cast<int>(std::clamp<double>(2 * average, 1, kAlsLayers))) - 2;
}

class AlsCustomerStep final : public CustomerStep {
 public:
  AlsCustomerStep(double unit, Factors products, Factors variances,
                  std::shared_ptr<const TraitReader> reader, const Prior& prior, double noise)
      : CustomerStep(Form::WithOffsets, unit, std::move(products),
                     noise * prior.precision.toMatrix().row(0).transpose()),
        variances_(std::move(variances)),
        reader_(std::move(reader)),
        slopes_(prior.slopes.toMatrix()) {}

 private:
  void adjust(std::span<const Rated> ratings, CustomerProblem& problem) const override {
    std::vector<uint32_t> rated(ratings.size());
    std::ranges::transform(ratings, rated.begin(), &Rated::product);
    Lanes traits[kTraits / 4];
    reader_->read({rated.data(), nullptr, static_cast<uint32_t>(rated.size())}, traits);
    for (int trait = 0; trait < kTraits; ++trait) {
      problem.pull += floats(traits)[trait] * slopes_.row(trait).transpose();
    }
    problem.pull.array() *= problem.precision.array();
    // Doubt about a product holds back those who rate it.
    for (const uint32_t product : rated) {
      const float* doubt = floats(variances_[product]);
      for (int factor = 0; factor < products.count(); ++factor)
        problem.precision[factor] += doubt[factor];
    }
  }

  Factors variances_;
  std::shared_ptr<const TraitReader> reader_;
  Matrix slopes_;
};

class AlsFit {
 public:
  AlsFit(const Both<Side>& sides, Both<Traits> traits, Both<Factors> start)
      : means(std::move(start)),
        sides_(sides),
        count_(means[kProducts].count()),
        traits_(std::move(traits)),
        variances_{Factors(sides[kCustomers].rows(), count_),
                   Factors(sides[kProducts].rows(), count_)},
        priors_{Prior(count_, kFirstVariance), Prior(count_, kFirstVariance)},
        step_(sides, count_),
        work_(2, count_) {
    begin();
  }

  // Updates one side's rows, then its prior.
  Steps<Done> sweep(int side, int round) {
    step_.learnOffsetOf(side);
    expectedSquares_ = 0;
    const float stretch = round > 1 ? kStretch : 1;
    auto pass =
        eachRow(sides_[side].starts, 2 * count_, [&](uint32_t row) { update(side, row, stretch); });
    while (pass.step()) co_yield pass.progress();
    const bool settled = round > kRoundsBeforeLearning;
    priors_[side].learn(offsetFactor(count_, side), settled);
    if (settled && side == kProducts) {
      noise = std::max(1e-4, expectedSquares_ / static_cast<double>(sides_[side].values.size()));
    }
    co_return {};
  }

  [[nodiscard]] std::unique_ptr<CustomerStep> customerStep(double unit) const {
    return std::make_unique<AlsCustomerStep>(unit, means[kProducts], variances_[kProducts],
                                             traits_[kCustomers].reader, priors_[kCustomers],
                                             noise);
  }

  Both<Factors> means;
  double noise = kFirstNoise;  // Its variance.

 private:
  void begin() {
    // Two layers start as a taste for much-rated products, and for those of busy customers.
    // The evidence seldom finds such layers by itself, as each product says little about them.
    Factors& products = means[kProducts];
    Prior& prior = priors_[kProducts];
    const float slope = 0.5F * std::sqrt(kFirstVariance * static_cast<float>(products.rows()));
    for (uint32_t row = 0; row < products.rows(); ++row) {
      const auto size = static_cast<float>(sides_[kProducts].sizeOf(row));
      for (int v = 0; v < products.vectors(); ++v)
        products[row][v] *= size / (size + kPhantomEntries);
      for (const int trait : {1, 2}) {
        products(row, count_ - 2 - trait) = slope * traits_[kProducts].ofRows(row, trait);
      }
    }
    for (const int trait : {1, 2}) {
      prior.slopes(trait, count_ - 2 - trait) = slope;
      prior.precision(0, count_ - 2 - trait) *= 10;
    }
    resetOffsets(means);
  }

  // Everything is multiplied by the noise's variance, which makes it a ridge regression.
  void update(int side, uint32_t row, float stretch) {
    const int vectors = work_.vectors();
    const auto noiseVariance = static_cast<float>(noise);
    Prior& prior = priors_[side];
    const Lanes* known = prior.precision[0];
    const Lanes* traits = traits_[side].ofRows[row];
    Lanes* expected = work_[0];
    Lanes* doubt = work_[1];
    timesMatrix(traits, prior.slopes, expected);
    const Line met = sides_[side].met(row);
    sumRows(variances_[1 - side], met, doubt);
    Lanes* precision = step_.precision();
    Lanes* pull = step_.pull();
    for (int v = 0; v < vectors; ++v) {
      precision[v] = noiseVariance * known[v] + doubt[v];
      pull[v] = noiseVariance * known[v] * expected[v];
    }
    Lanes* x = means[side][row];
    step_.take(x, sides_[side][row], met.values, means[1 - side], stretch);

    const Lanes* squares = step_.squares();
    const Lanes* free = step_.free();
    Lanes* variance = variances_[side][row];
    Lanes* deviation = expected;
    Lanes unexplained{};
    for (int v = 0; v < vectors; ++v) {
      variance[v] = free[v] * noiseVariance / (precision[v] + squares[v]);
      deviation[v] = free[v] * (x[v] - expected[v]);
      unexplained += doubt[v] * x[v] * x[v] + (doubt[v] + squares[v]) * variance[v];
    }
    if (met.size == 0) return;
    expectedSquares_ += step_.squaredError + total(unexplained);
    prior.observe(traits, deviation, variance);
  }

  const Both<Side>& sides_;
  int count_;
  Both<Traits> traits_;
  Both<Factors> variances_;
  Both<Prior> priors_;
  RowStep step_;
  Factors work_;
  double expectedSquares_ = 0;  // Of the errors, under the posterior.
};

}  // namespace

Fitting fitAls(const Training& training, FitOptions options) {
  constexpr int kRounds = 18;
  const int supported = layersSupported(training);
  const int layers = layersToFit(training, options.maxLayers, supported);
  // Asking for fewer layers keeps the first of the usual fit.
  const int count = withOffsets(std::max(layers, layersToFit(training, 0, supported)));
  const double unit = unitOf(training, Vector::Constant(training.cells.rowCount(), training.mean));
  std::unique_ptr<CustomerStep> lastStep;
  {
    auto arranging = arrange(
        training.cells, [&](uint32_t, double rating) { return (rating - training.mean) / unit; });
    while (arranging.step()) co_yield arranging.progress(0, 0.02);
    const Both<Side> sides = arranging.finish();
    auto describing = findTraits(sides);
    while (describing.step()) co_yield describing.progress(0.02, 0.08);
    auto starting = startingFactors(sides, count, 3, 0.7F * std::sqrt(kFirstVariance));
    while (starting.step()) co_yield starting.progress(0.08, 0.14);

    AlsFit fit(sides, describing.finish(), starting.finish());
    for (int round = 1; round <= kRounds; ++round) {
      const double progress = 0.14 + 0.76 * round / kRounds;
      for (const int side : {kCustomers, kProducts}) {
        for (auto sweep = fit.sweep(side, round); sweep.step();) co_yield progress;
      }
      co_yield progress;
      if (!wantsDraft(options, round)) continue;
      auto draft = offerDraft(training, options, layers, fit.customerStep(unit),
                              fit.means[kCustomers], round);
      while (draft.step()) co_yield progress;
    }
    lastStep = fit.customerStep(unit);
  }
  auto ending = factorModel(training, options, layers, std::move(lastStep));
  while (ending.step()) co_yield ending.progress(0.9, 1);
  co_return ending.finish();
}

}  // namespace strata
