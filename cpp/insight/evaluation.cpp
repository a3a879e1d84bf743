#include "insight/evaluation.hpp"

namespace strata {
namespace {

[[gnu::noinline]] void scoreRow(const Fitted& fitted, const Layers& layers, uint32_t customer,
                                Vector& coordinates, std::vector<double>& scores) {
  const SparseRows& hidden = fitted.split.hidden;
  const Baseline& baseline = fitted.model.baseline(static_cast<int>(coordinates.size()));
  const Index k = coordinates.size();
  coordinates = layers.rows.row(customer).head(k).transpose().cwiseProduct(layers.weights.head(k));
  for (uint32_t entry = hidden.starts[customer]; entry < hidden.starts[customer + 1]; ++entry) {
    const uint32_t product = hidden.columns[entry];
    scores[entry] =
        fitted.settle(baseline.customerOffsets[customer] + baseline.productOffsets[product] +
                      layers.columns.row(product).head(k).dot(coordinates));
  }
}

// Scores every hidden rating, and calls `visit(entry, score, predicted rating)` on each.
template <class Visit>
std::vector<double> scoreHidden(const Fitted& fitted, int k, const Visit& visit) {
  const SparseRows& hidden = fitted.split.hidden;
  const Layers& layers = fitted.model.layers(k);
  const Vector& usual = fitted.model.baseline().usual;
  std::vector<double> scores(hidden.size());
  Vector coordinates(k);
  for (uint32_t customer = 0; customer < hidden.rowCount(); ++customer) {
    if (hidden.sizeOf(customer) == 0) continue;
    scoreRow(fitted, layers, customer, coordinates, scores);
    for (uint32_t entry = hidden.starts[customer]; entry < hidden.starts[customer + 1]; ++entry) {
      visit(entry, scores[entry], fitted.clip(usual[customer] + scores[entry]));
    }
  }
  return scores;
}

// A column a k, and a row for each of the two ratings that share a SIMD register.
using PairedSums = Eigen::Array<double, 2, Eigen::Dynamic>;

// Adds a row's squared errors at every k: a running sum over the layers gives each prediction.
[[gnu::noinline]] void addSquaredErrors(const Fitted& fitted, const Layers& layers,
                                        const SparseRows& cells, uint32_t customer,
                                        PairedSums& squares) {
  using Pair = Eigen::Array2d;
  const Index k = squares.cols() - 1;
  const Taste taste = fitted.taste(customer, k);
  const Vector& offsets = fitted.model.baseline(k).productOffsets;
  const uint32_t last = cells.starts[customer + 1] - 1;
  for (uint32_t entry = cells.starts[customer]; entry <= last; entry += 2) {
    const uint32_t next = std::min(entry + 1, last);
    const uint32_t one = cells.columns[entry];
    const uint32_t other = cells.columns[next];
    const Pair ratings(cells.values[entry], cells.values[next]);
    // The errors that clipping allows. A rating with no partner gets one whose errors are all 0.
    const Pair counts(1, next - entry);
    const Pair least = counts * (fitted.ratings.min - ratings);
    const Pair most = counts * (fitted.ratings.max - ratings);
    Pair errors = Pair(offsets[one], offsets[other]) + (taste.usual + taste.offset) - ratings;
    const double* coordinates = taste.coordinates.data();
    const double* oneProfile = layers.columns.row(one).data();
    const double* otherProfile = layers.columns.row(other).data();
    double* sums = squares.data();
    for (Index layer = 0;; ++layer) {
      Pair::Map(sums + 2 * layer) += errors.max(least).min(most).square();
      if (layer == k) break;
      errors += coordinates[layer] * Pair(oneProfile[layer], otherProfile[layer]);
    }
  }
}

}  // namespace

Evaluation evaluate(const Fitted& fitted, int k, double liked, SortBy sortBy) {
  const SparseRows& hidden = fitted.split.hidden;
  Evaluation result{.hidden = static_cast<double>(hidden.size())};
  if (hidden.size() == 0 || fitted.ratings.purchases) return result;

  const bool byRating = sortBy == SortBy::Rating && fitted.predictsRatings();
  double squares = 0;
  double sizes = 0;
  uint32_t likedCount = 0;
  const auto keys = scoreHidden(fitted, k, [&](uint32_t entry, double& key, double predicted) {
    const double error = predicted - hidden.values[entry];
    squares += error * error;
    sizes += std::abs(error);
    likedCount += hidden.values[entry] >= liked;
    if (byRating) key = fitted.settle(predicted);
    if (sortBy == SortBy::Popularity) key = fitted.split.training.popularity[hidden.columns[entry]];
  });
  if (fitted.predictsRatings()) {
    result.rmse = std::sqrt(squares / result.hidden);
    result.mae = sizes / result.hidden;
  }
  result.likedShare = likedCount / result.hidden;
  result.quartiles = quartiles(keys, hidden.values, liked);
  return result;
}

std::vector<double> squaredErrors(const Fitted& fitted, int k) {
  return scoreHidden(fitted, k, [&](uint32_t entry, double& kept, double predicted) {
    kept = std::pow(predicted - fitted.split.hidden.values[entry], 2);
  });
}

Steps<std::vector<double>> errorCurve(const Fitted& fitted, const SparseRows& cells) {
  std::vector<double> curve(fitted.model.layerCount() + 1, kNoFigure);
  if (cells.size() == 0 || !fitted.predictsRatings()) co_return curve;
  const auto runs = fitted.curveRuns();
  for (size_t run = 0; run < runs.size(); ++run) {
    const int most = runs[run].back();
    for (auto ready = fitted.model.prepare(most); ready.step();) {
      co_yield (run + ready.progress()) / runs.size();
    }
    PairedSums squares = PairedSums::Zero(2, most + 1);
    for (uint32_t row = 0; row < cells.rowCount();) {
      for (const uint32_t end = cells.endOfRun(row, 2'000'000 / (most + 20)); row < end; ++row) {
        if (cells.sizeOf(row) == 0) continue;
        addSquaredErrors(fitted, fitted.model.layers(most), cells, row, squares);
      }
      co_yield (run + static_cast<double>(cells.starts[row]) / cells.size()) / runs.size();
    }
    for (const int k : runs[run]) curve[k] = std::sqrt(squares.col(k).sum() / cells.size());
  }
  co_return curve;
}

int lowestAt(const std::vector<double>& curve) {
  int best = -1;
  for (int k = 0; k < curve.size(); ++k) {
    if (std::isnan(curve[k])) continue;
    if (best < 0 || curve[k] < curve[best] - 1e-12 * std::abs(curve[best])) best = k;
  }
  return best;
}

uint32_t countUnlearnable(const Split& split) {
  uint32_t count = 0;
  for (uint32_t customer = 0; customer < split.hidden.rowCount(); ++customer) {
    const bool unknown = split.training.cells.sizeOf(customer) == 0;
    for (const uint32_t product : columnsOf(split.hidden, customer)) {
      count += unknown || split.training.popularity[product] == 0;
    }
  }
  return count;
}

bool differBeyondNoise(const std::vector<double>& first, const std::vector<double>& second) {
  const auto count = static_cast<Index>(first.size());
  if (count < 2 || first.size() != second.size()) return false;
  using Values = Eigen::Map<const Eigen::ArrayXd>;
  const Eigen::ArrayXd gaps = Values(first.data(), count) - Values(second.data(), count);
  const double mean = gaps.mean();
  return std::abs(mean) > kZ95 * std::sqrt((gaps - mean).square().sum() / (count - 1) / count);
}

}  // namespace strata
