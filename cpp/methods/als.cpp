// Alternating least squares in its variational Bayes form (Lim and Teh, 2007), which learns its own
// penalties. A rating is x·q plus noise. Each factor of each row has a normal posterior of its own,
// so that a round costs a few operations a factor and a rating.

#include <algorithm>
#include <cmath>
#include <utility>

#include "methods/als_prior.hpp"
#include "methods/directions.hpp"
#include "methods/factor_model.hpp"
#include "methods/sweeper.hpp"

namespace strata {
namespace {

constexpr int kAlsLayers = 30;

// Where the learning starts, with ratings of variance 1. A layer starts generous, since one that
// the evidence has switched off does not come back.
constexpr float kFirstVariance = 0.2F;
constexpr double kFirstNoise = 0.6;
constexpr int kRoundsBeforeLearning = 3;

class AlsCustomerStep final : public CustomerStep {
 public:
  AlsCustomerStep(double unit, Factors products, Factors variances,
                  std::shared_ptr<const TraitReader> reader, const Prior& prior, double noise)
      : CustomerStep(Form::WithOffsets, unit, std::move(products),
                     noise * prior.precision.toMatrix().row(0).transpose()),
        variances_(std::move(variances)),
        reader_(std::move(reader)),
        slopes_(prior.slopes) {}

 private:
  void adjust(RatingRow ratings, CustomerProblem& problem) const override {
    Lanes traits[kTraits / 4];
    reader_->read({ratings.products, nullptr, ratings.size}, traits);
    auto* precision = reinterpret_cast<Doubles*>(problem.precision.data());
    auto* pull = reinterpret_cast<Doubles*>(problem.pull.data());
    for (int v = 0; v < slopes_.vectors(); ++v) {
      Doubles expected{}, doubt{};
      for (int trait = 0; trait < kTraits; ++trait) {
        expected +=
            double{floats(traits)[trait]} * __builtin_convertvector(slopes_[trait][v], Doubles);
      }
      // Doubt about a product holds back those who rate it.
      for (uint32_t entry = 0; entry < ratings.size; ++entry) {
        doubt += __builtin_convertvector(variances_[ratings.products[entry]][v], Doubles);
      }
      pull[v] = expected * precision[v];
      precision[v] += doubt;
    }
  }

  Factors variances_;
  std::shared_ptr<const TraitReader> reader_;
  Factors slopes_;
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
        sweeper_(sides, means),
        work_(2, count_) {
    sweeper_.withOffsets = true;
    begin();
  }

  // Updates one side's rows, then its prior.
  Steps<Done> sweep(int side, int round) {
    unexplained_ = 0;
    auto pass = sweeper_.sweep(
        side, stretchIn(round), [&](uint32_t row) { prepare(side, row); },
        [&](uint32_t row) { observe(side, row); });
    while (pass.step()) co_yield 0;
    const bool settled = round > kRoundsBeforeLearning;
    priors_[side].learn(offsetFactor(count_, side), settled);
    if (settled && side == kProducts) {
      noise = std::max(1e-4, (sweeper_.squaredError + unexplained_) / sides_[side].size());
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
  void prepare(int side, uint32_t row) {
    const auto noiseVariance = static_cast<float>(noise);
    const Lanes* known = priors_[side].precision[0];
    Lanes* expected = work_[0];
    timesMatrix(traits_[side].ofRows[row], priors_[side].slopes, expected);
    const Lanes* x = means[side][row];
    const Lanes* squares = sweeper_.squares();
    const Lanes* free = sweeper_.free();
    Lanes* precision = sweeper_.precision();
    Lanes* pull = sweeper_.pull();
    Lanes* variance = variances_[side][row];
    Lanes* doubt = work_[1];
    prefetch(variances_[1 - side], sweeper_.sample());
    sumRows(variances_[1 - side], sweeper_.sample(), doubt);
    Lanes unexplained{};
    for (int v = 0, vectors = work_.vectors(); v < vectors; ++v) {
      precision[v] = noiseVariance * known[v] + doubt[v];
      pull[v] = noiseVariance * known[v] * expected[v];
      variance[v] = free[v] * noiseVariance / (precision[v] + squares[v]);
      unexplained += doubt[v] * x[v] * x[v] + (doubt[v] + squares[v]) * variance[v];
    }
    unexplained_ += total(unexplained);
  }

  void observe(int side, uint32_t row) {
    if (sides_[side].sizeOf(row) == 0) return;
    const Lanes* expected = work_[0];
    const Lanes* x = means[side][row];
    const Lanes* free = sweeper_.free();
    Lanes* deviation = work_[1];
    for (int v = 0, vectors = work_.vectors(); v < vectors; ++v)
      deviation[v] = free[v] * (x[v] - expected[v]);
    priors_[side].observe(traits_[side].ofRows[row], deviation, variances_[side][row]);
  }

  const Both<Side>& sides_;
  int count_;
  Both<Traits> traits_;
  Both<Factors> variances_;
  Both<Prior> priors_;
  Sweeper sweeper_;
  Factors work_;
  double unexplained_ = 0;  // What doubt about the factors adds to the squared errors.
};

}  // namespace

Fitting fitAls(const Training& training, FitOptions options) {
  constexpr int kRounds = 18;
  const int supported = layersBesideOffsets(std::min(layersSupported(training), kAlsLayers));
  const int layers = layersToFit(training, options.maxLayers, supported);
  // Asking for fewer layers keeps the first of the usual fit.
  const int count = 2 + layersBesideOffsets(std::max(layers, layersToFit(training, 0, supported)));
  const double unit = unitOf(training, Vector::Constant(training.cells.rowCount(), training.mean));
  std::unique_ptr<CustomerStep> lastStep;
  {
    auto arranging = arrange(training.cells, [&](uint32_t, uint32_t entry) {
      return (training.cells.values[entry] - training.mean) / unit;
    });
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
