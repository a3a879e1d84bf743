// Soft-Impute (Mazumder, Hastie and Tibshirani, 2010) in its alternating form (Hastie, Mazumder,
// Lee and Zadeh, 2015). Refilling the empty cells and shrinking each σ by the penalty settles on
// the least of ½‖errors on the ratings‖² + penalty·Σσ. A round refits each side to the refilled
// table, which is never formed, and factorises again. Each row steps as far as is best for it:
// the plain step is tiny where most cells are empty.
//
// With a given penalty, the table is the course recipe's, so that other tools can check the result.
// Left to tune itself, the method also learns an offset for each customer and product.

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "base/random.hpp"
#include "methods/directions.hpp"
#include "methods/factor_model.hpp"
#include "methods/rotation.hpp"
#include "methods/sweeper.hpp"

namespace strata {
namespace {

constexpr int kIterativeLayers = 30;
constexpr double kOffsetPenalty = 4;  // As if each row had this many more ratings, all average.

// Where the parabola through the last three errors is lowest, between the first and last of them.
double lowestPlace(const std::vector<double>& errors) {
  const auto middle = static_cast<int>(errors.size()) - 2;
  if (middle == 0) return 0;
  const double before = errors[middle - 1] - errors[middle];
  const double after = errors[middle + 1] - errors[middle];
  if (before + after <= 0) return middle;
  return middle + std::clamp((before - after) / (before + after) / 2, -1.0, 1.0);
}

// Penalties and errors are in the unit of the centred ratings.
class SoftImpute {
 public:
  SoftImpute(const Training& training, const FitOptions& options, int layers)
      : training_(training),
        options_(options),
        layers_(layers),
        withOffsets_(options.penalty == 0),
        count_(withOffsets_ ? layers + 2 : layers),
        centres_(withOffsets_ ? Vector::Constant(training.customerMeans.size(), training.mean)
                              : training.customerMeans),
        unit_(unitOf(training, centres_)) {}

  // Sets the penalty to the one that best predicts a part of the training ratings from the rest.
  Steps<Done> tune();
  Steps<std::unique_ptr<CustomerStep>> settle();

 private:
  Steps<Done> learnFromAllBut(Side* tenth);
  Steps<Done> playRound(double leastWeight);
  Steps<Done> factorise(double leastWeight);
  Steps<Done> dropSpentLayers();
  Steps<double> squaredErrorOn(const Side& lines);

  [[nodiscard]] Vector penalties() const {
    Vector each = Vector::Constant(count_, kOffsetPenalty);
    each.head(layers_).setConstant(penalty_);
    return each;
  }
  // At the solution, each customer's U√σ is the ridge regression of their ratings on V√σ.
  [[nodiscard]] std::unique_ptr<CustomerStep> customerStep() const {
    return std::make_unique<CustomerStep>(withOffsets_ ? Form::WithOffsets : Form::AboveUsual,
                                          unit_, factors_[kProducts], penalties());
  }

  const Training& training_;
  const FitOptions& options_;
  int layers_;
  bool withOffsets_;
  int count_;  // Of factors.
  Vector centres_;
  double unit_;
  double penalty_ = 0;
  int round_ = 0;
  double gain_ = 0;  // Of the last round, as a share of the squares of the centred ratings.
  Both<Side> sides_;
  Both<Factors> factors_;  // U√σ and V√σ.
  std::unique_ptr<Sweeper> sweeper_;
};

// If asked, sets a tenth of the ratings aside. Unlike split(), it need not match anyone's sample.
Steps<Done> SoftImpute::learnFromAllBut(Side* tenth) {
  const SparseRows& cells = training_.cells;
  sides_ = {};
  Random random(1);
  if (tenth != nullptr) tenth->starts.resize(cells.starts.size());
  auto arranging = arrange(cells, [&](uint32_t customer, uint32_t entry) -> double {
    const double centred = (cells.values[entry] - centres_[customer]) / unit_;
    if (tenth == nullptr || random.uniform() >= 0.1) return centred;
    ++tenth->starts[customer + 1];
    tenth->others.push_back(cells.columns[entry]);
    tenth->values.push_back(static_cast<float>(centred));
    return NAN;
  });
  while (arranging.step()) co_yield 0;
  sides_ = arranging.finish();
  if (tenth != nullptr)
    std::inclusive_scan(tenth->starts.begin(), tenth->starts.end(), tenth->starts.begin());
  if (round_ > 0) co_return {};
  auto starting = startingFactors(sides_, count_, 2, 0.3F);
  while (starting.step()) co_yield 0;
  factors_ = starting.finish();
  if (withOffsets_) resetOffsets(factors_);
  sweeper_ = std::make_unique<Sweeper>(sides_, factors_);
  sweeper_->withOffsets = withOffsets_;
  co_return {};
}

Steps<Done> SoftImpute::factorise(double leastWeight) {
  Both<Matrix> grams;
  for (const int side : {kCustomers, kProducts}) {
    auto gram = gramOf(factors_[side]);
    while (gram.step()) co_yield 0;
    grams[side] = gram.finish().topLeftCorner(layers_, layers_);
  }
  const Rotation rotation = rotationOf(grams[kCustomers], grams[kProducts], 1e-6);
  const Vector roots = rotation.weights.cwiseMax(leastWeight).cwiseSqrt();
  for (const int side : {kCustomers, kProducts}) {
    const Matrix& toUnit = side == kCustomers ? rotation.toRows : rotation.toColumns;
    Matrix turn = Matrix::Identity(count_, count_);
    turn.topLeftCorner(layers_, layers_) = toUnit * roots.asDiagonal();
    for (auto turning = multiply(factors_[side], turn); turning.step();) co_yield 0;
  }
  co_return {};
}

Steps<Done> SoftImpute::playRound(double leastWeight) {
  std::copy_n(penalties().data(), count_, floats(sweeper_->precision()));
  ++round_;
  gain_ = 0;
  for (const int side : {kCustomers, kProducts}) {
    for (auto pass = sweeper_->sweep(side, stretchIn(round_)); pass.step();) co_yield 0;
    gain_ += sweeper_->gain / training_.cells.size();
  }
  for (auto again = factorise(leastWeight); again.step();) co_yield 0;
  co_yield 1;

  // The rounds are there to be watched, where that costs little.
  const bool watched = round_ <= 32 && training_.cells.size() <= 200'000;
  if (!wantsDraft(options_, round_, watched)) co_return {};
  auto draft =
      offerDraft(training_, options_, layers_, customerStep(), factors_[kCustomers], round_);
  while (draft.step()) co_yield 1;
  co_return {};
}

Steps<double> SoftImpute::squaredErrorOn(const Side& lines) {
  double squares = 0;
  Factors scores(1, static_cast<int>(training_.cells.columnCount));
  auto pass = eachRow(lines.starts, layers_, [&](uint32_t row) {
    const Line line = lines[row];
    dotsWith(factors_[kCustomers][row], factors_[kProducts], line, scores[0]);
    for (uint32_t entry = 0; entry < line.size; ++entry) {
      const double error = line.values[entry] - floats(scores[0])[entry];
      squares += error * error;
    }
  });
  while (pass.step()) co_yield 0;
  co_return squares;
}

// Walks down from a heavy penalty, each fit starting from the last, until the error turns.
Steps<Done> SoftImpute::tune() {
  constexpr uint32_t kFewestToTuneOn = 200;
  constexpr int kMostStages = 12;
  constexpr double kFall = 0.7;
  constexpr int kRoundsInStage = 3;
  if (options_.penalty > 0) {
    // Past these bounds a penalty is as good as none, or ends every layer, and floats would fail.
    penalty_ = std::clamp(options_.penalty / unit_, 1e-6, 1e6);
    co_return {};
  }
  const double edge = noiseEdge(training_);
  penalty_ = edge / 2;
  if (training_.cells.size() < kFewestToTuneOn) co_return {};

  Side tried;
  for (auto start = learnFromAllBut(&tried); start.step();) co_yield 0;
  std::vector<double> errors;
  penalty_ = 0.8 * edge;
  for (int stage = 0; stage < kMostStages; ++stage, penalty_ *= kFall) {
    const double progress = 1 - std::pow(kFall, stage);
    for (int round = 0; round < kRoundsInStage; ++round) {
      // A layer that a heavy penalty would end is kept alive for a lighter one.
      for (auto play = playRound(0.2 * penalty_); play.step();) co_yield progress;
    }
    auto judging = squaredErrorOn(tried);
    while (judging.step()) co_yield progress;
    errors.push_back(judging.finish());
    // Under the heaviest penalties no layer has started, and a level error is no turn.
    const double rise = stage > 2 ? 0.9999 : 1.002;
    if (stage > 0 && errors[stage] > rise * errors[stage - 1]) {
      penalty_ *= std::pow(kFall, lowestPlace(errors) - stage);
      break;
    }
  }
  co_return {};
}

// Shrinking ends a layer outright, where the rounds only wear it down. So a layer goes if the best
// weight for it, all else being equal, is 0.
Steps<Done> SoftImpute::dropSpentLayers() {
  std::vector<double> surplus(layers_);
  auto pass = sweeper_->sweep(kCustomers, 0, [&](uint32_t row) {
    const Lanes* x = factors_[kCustomers][row];
    for (int layer = 0; layer < layers_; ++layer) {
      // The layer's product with the errors that there would be without it, less penalty·σ.
      const double own = floats(x)[layer];
      surplus[layer] += own * (floats(sweeper_->push())[layer] +
                               own * (floats(sweeper_->squares())[layer] - penalty_));
    }
  });
  while (pass.step()) co_yield 0;
  Matrix keep = Matrix::Identity(count_, count_);
  for (int layer = 0; layer < layers_; ++layer) {
    keep(layer, layer) = surplus[layer] > 0 ? 1 : 0;
  }
  for (auto dropping = multiply(factors_[kProducts], keep); dropping.step();) co_yield 0;
  co_return {};
}

Steps<std::unique_ptr<CustomerStep>> SoftImpute::settle() {
  // A given penalty asks for its solution, the closer where rounds cost less. A tuned one is only
  // known roughly.
  const bool given = options_.penalty > 0;
  const double enough =
      given ? std::clamp(std::pow(1e-9 * training_.cells.size(), 2), 1e-12, 1e-6) : 1e-4;
  const int mostRounds = given ? 2000 : 40;
  for (auto start = learnFromAllBut(nullptr); start.step();) co_yield 0;
  double progress = 0;
  for (int round = 0; round < mostRounds && progress < 1; ++round) {
    for (auto play = playRound(0); play.step();) co_yield progress;
    const double closeness = std::log(std::max(gain_, enough)) / std::log(enough);
    if (round > 2) progress = std::max(progress, closeness * closeness * closeness);
  }
  for (auto dropping = dropSpentLayers(); dropping.step();) co_yield progress;
  auto step = customerStep();
  step->converged = !given || progress >= 1;
  co_return step;
}

}  // namespace

Fitting fitIterative(const Training& training, FitOptions options) {
  const int layers = layersToFit(training, options.maxLayers, kIterativeLayers);
  std::unique_ptr<CustomerStep> lastStep;
  {
    SoftImpute fit(training, options, layers);
    const double tuned = options.penalty > 0 ? 0 : 0.6;
    for (auto tuning = fit.tune(); tuning.step();) co_yield tuning.progress(0, tuned);
    auto settling = fit.settle();
    while (settling.step()) co_yield settling.progress(tuned, 0.9);
    lastStep = settling.finish();
  }
  auto ending = factorModel(training, options, layers, std::move(lastStep));
  while (ending.step()) co_yield ending.progress(0.9, 1);
  co_return ending.finish();
}

}  // namespace strata
