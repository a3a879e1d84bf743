// Non-negative matrix factorisation of the filled cells alone, by projected steps. Each factor
// is drawn towards the level at which the parts would add up to the mean rating: drawing it
// towards 0 would predict badly for anyone with few ratings.

#include <algorithm>
#include <cmath>
#include <list>
#include <utility>

#include "base/failure.hpp"
#include "methods/directions.hpp"
#include "methods/factor_model.hpp"
#include "methods/sweeper.hpp"

namespace strata {
namespace {

constexpr int kNmfParts = 20;
constexpr int kNmfRounds = 12;

// The fit at one k.
class PartsFit {
 public:
  // Part j starts as the level, leaning along direction j. So every k starts warm, and from the
  // same place whichever ks came before it.
  PartsFit(const Both<Side>& sides, const Factors& directions, int parts, double mean)
      : factors{Factors(sides[kCustomers].rows(), parts), Factors(sides[kProducts].rows(), parts)},
        level(static_cast<float>(std::sqrt(mean / parts))),
        sweeper_(sides, factors) {
    sweeper_.nonNegative = true;
    for (uint32_t row = 0; row < factors[kCustomers].rows(); ++row) {
      std::fill_n(floats(factors[kCustomers][row]), parts, level);
    }
    const float lean = std::min(0.3F, level / 2);
    for (uint32_t row = 0; row < directions.rows(); ++row) {
      for (int part = 0; part < parts; ++part) {
        factors[kProducts](row, part) = std::max(level / 10, level + lean * directions(row, part));
      }
    }
  }

  // Gives the sum of the squared errors that it met.
  Steps<double> sweep(int side, float stretch) {
    const int parts = factors[side].count();
    std::fill_n(floats(sweeper_.precision()), parts, penalty);
    std::fill_n(floats(sweeper_.pull()), parts, penalty * level);
    for (auto pass = sweeper_.sweep(side, stretch); pass.step();) co_yield 0;
    co_return sweeper_.squaredError;
  }

  Both<Factors> factors;
  float level;
  float penalty = 0;

 private:
  Sweeper sweeper_;
};

// Parts do not nest, so each k is a model of its own. The latest are kept.
class NmfModel final : public Model {
 public:
  NmfModel(const Training& training, const FitOptions& options, double unit, Both<Side> sides,
           Factors directions)
      : training_(training),
        options_{.purchases = options.purchases},
        unit_(unit),
        sides_(std::move(sides)),
        directions_(std::move(directions)),
        lastRung_(options.maxLayers > 0 ? layerCount()
                                        : std::min(layerCount(), layersSupported(training))),
        meansAlone_(plainBaseline(training, true)),
        fromZero_(meansAlone_),
        noLayers_{.rows = Matrix(training.cells.rowCount(), 0),
                  .columns = Matrix(training.cells.columnCount, 0)} {
    fromZero_.customerOffsets = -fromZero_.usual;
  }

  // With no parts, a prediction is the customer's mean.
  [[nodiscard]] const Baseline& baseline(int k) const override {
    return k == 0 ? meansAlone_ : fromZero_;
  }
  [[nodiscard]] const Layers& layers(int k) const override {
    return k == 0 ? noLayers_ : at(k).layers(k);
  }
  [[nodiscard]] FoldIn foldIn(std::span<const Rated> ratings, int k, bool known) const override {
    if (k > 0) return at(k).foldIn(ratings, k, known);
    const auto count = static_cast<Index>(ratings.size());
    return {.usual = usualRating(training_, ratings, known),
            .offsetTerms = Vector::Zero(count),
            .coordinateTerms = Matrix(count, 0)};
  }

  [[nodiscard]] int layerCount() const override { return directions_.count(); }
  [[nodiscard]] bool predictsRatings() const override { return !options_.purchases; }

  [[nodiscard]] std::vector<int> ladder() const override {
    std::vector<int> ks;
    for (int k = 1; ks.empty() || ks.back() < lastRung_; k = k < 4 ? k + 1 : 2 * k) {
      ks.push_back(std::min(k, layerCount()));
    }
    return ks;
  }

  [[nodiscard]] bool isPrepared(int k) const override { return k == 0 || find(k) != nullptr; }

  Steps<Done> prepare(int k) override {
    if (isPrepared(k)) co_return {};
    auto fitting = fitParts(k, kNmfRounds);
    while (fitting.step()) co_yield fitting.progress();
    // Another caller may have fitted the same k meanwhile.
    if (!isPrepared(k)) keep(fitting.finish());
    co_return {};
  }

  [[nodiscard]] Fitting fitParts(int parts, int rounds) const;

 private:
  // Also marks it as the latest used.
  [[nodiscard]] const Model* find(int k) const {
    const auto found = std::ranges::find(kept_, k, &Model::layerCount);
    if (found == kept_.end()) return nullptr;
    kept_.splice(kept_.begin(), kept_, found);
    return found->get();
  }

  [[nodiscard]] const Model& at(int k) const {
    const Model* model = find(k);
    if (model == nullptr) throw Failure({.code = "memory"});
    return *model;
  }

  void keep(std::unique_ptr<Model> model) {
    constexpr int64_t kMostNumbers = 24'000'000;
    kept_.push_front(std::move(model));
    const int64_t rows = sides_[kCustomers].rows() + sides_[kProducts].rows();
    int64_t numbers = 0;
    for (const auto& each : kept_) numbers += rows * (each->layerCount() + 2);
    while (numbers > kMostNumbers && kept_.size() > 2) {
      numbers -= rows * (kept_.back()->layerCount() + 2);
      kept_.pop_back();
    }
  }

  const Training& training_;
  FitOptions options_;
  double unit_;
  Both<Side> sides_;
  Factors directions_;
  int lastRung_;  // The ladder ends once it has reached this k.
  Baseline meansAlone_;
  Baseline fromZero_;
  Layers noLayers_;
  mutable std::list<std::unique_ptr<Model>> kept_;
};

// The penalty follows the error that is left, so ratings that parts can fit exactly are so fitted.
Fitting NmfModel::fitParts(int parts, int rounds) const {
  std::unique_ptr<CustomerStep> lastStep;
  {
    PartsFit fit(sides_, directions_, parts, training_.mean / unit_);
    const double share = 0.6 * noiseEdge(training_);
    double error = 1;
    // An error that still falls fast is on its way to an exact fit, which is worth more rounds.
    bool falling = true;
    // A heavier penalty for the first half lets the strong parts form before any fits noise. A
    // full table has no need of it.
    const double heavier = 2 - filledShare(training_);
    bool early = true;
    int levelRounds = 0;
    for (int round = 1; round <= rounds || (falling && round <= 5 * rounds); ++round) {
      const double before = error;
      const double progress = 0.8 * std::min(round, rounds) / rounds;
      fit.penalty = static_cast<float>(std::max((early ? heavier : 1) * share * error, 1e-7));
      for (const int side : {kCustomers, kProducts}) {
        auto sweep = fit.sweep(side, round < rounds ? stretchIn(round) : 1);
        while (sweep.step()) co_yield progress;
        error = std::min(1.0, std::sqrt(sweep.finish() / training_.cells.size()));
      }
      falling = error < 0.97 * before;
      levelRounds = std::abs(error - before) < 5e-5 * before ? levelRounds + 1 : 0;
      if (levelRounds == 2 && !early) break;
      if (early && (levelRounds == 2 || 2 * round >= rounds)) {
        early = false;
        levelRounds = 0;
      }
      co_yield progress;
    }
    lastStep = std::make_unique<CustomerStep>(Form::Parts, unit_, std::move(fit.factors[kProducts]),
                                              Vector::Constant(parts, fit.penalty), fit.level);
  }
  auto ending = factorModel(training_, options_, parts, std::move(lastStep));
  while (ending.step()) co_yield ending.progress(0.8, 1);
  co_return ending.finish();
}

}  // namespace

Fitting fitNmf(const Training& training, FitOptions options) {
  const double lowest = std::ranges::min(training.cells.values);
  if (lowest < 0) throw Failure({.code = "nmf-negative", .count = lowest});

  const double unit = unitOf(training, Vector::Constant(training.cells.rowCount(), training.mean));
  auto centring = arrange(training.cells, [&](uint32_t customer, uint32_t entry) {
    return (training.cells.values[entry] - training.customerMeans[customer]) / unit;
  });
  while (centring.step()) co_yield centring.progress(0, 0.2);
  Both<Side> sides = centring.finish();
  const int parts = layersToFit(training, options.maxLayers, kNmfParts);
  auto starting = leadingDirections(sides, Reading::Values, parts, 3);
  while (starting.step()) co_yield starting.progress(0.2, 0.9);
  Factors directions = std::move(starting.finish()[kProducts]);
  // The parts fit the ratings as they are, so the means go back in.
  for (const int side : {kCustomers, kProducts}) {
    Side& lines = sides[side];
    auto restoring = eachRow(lines.starts, 0, [&](uint32_t row) {
      for (uint32_t entry = lines.starts[row]; entry < lines.starts[row + 1]; ++entry) {
        const uint32_t customer = side == kCustomers ? row : lines.others[entry];
        lines.values[entry] += static_cast<float>(training.customerMeans[customer] / unit);
      }
    });
    while (restoring.step()) co_yield 0.9;
  }
  auto model =
      std::make_unique<NmfModel>(training, options, unit, std::move(sides), std::move(directions));
  if (wantsDraft(options, 1)) {
    auto draft = model->fitParts(1, 2);
    while (draft.step()) co_yield 1;
    options.onDraft(draft.finish(), 1);
    co_yield 1;
  }
  co_return model;
}

}  // namespace strata
