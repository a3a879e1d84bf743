#include "methods/als_prior.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "methods/directions.hpp"
#include "methods/rotation.hpp"

namespace strata {
namespace {

// The first traits; the directions follow.
constexpr int kConstant = 0;
constexpr int kOwnSize = 1;
constexpr int kSizeMet = 2;
constexpr int kFirstDirection = 3;

// The rows of Prior::seen_. The first two have one for each trait.
constexpr int kEvidence = 0;           // Σ trait·deviation
constexpr int kInformation = kTraits;  // Σ trait²·learnt
constexpr int kLearnt = 2 * kTraits;   // Σ learnt
constexpr int kSquares = kLearnt + 1;  // Σ deviation²

constexpr int kBatch = 128;

float logSize(uint32_t size) { return std::log(static_cast<float>(size) + 1); }

// Centred over the ratings, so that a phantom entry of 0 is an average one.
Factors badgesOf(const Side& side, const Factors& directions) {
  Factors badges(side.rows(), kTraits);
  double sums[kTraits]{};
  for (uint32_t row = 0; row < side.rows(); ++row) {
    badges(row, kSizeMet) = logSize(side.sizeOf(row));
    // The first direction of a pattern is nearly constant.
    std::copy_n(floats(directions[row]) + 1, kTraits - kFirstDirection,
                &badges(row, kFirstDirection));
    for (int trait = 0; trait < kTraits; ++trait)
      sums[trait] += side.sizeOf(row) * badges(row, trait);
  }
  for (double& sum : sums) sum /= static_cast<double>(side.size());
  for (uint32_t row = 0; row < side.rows(); ++row) {
    for (int trait = 0; trait < kTraits; ++trait) {
      // Where all rows are alike, only rounding is left.
      const double centred = badges(row, trait) - sums[trait];
      badges(row, trait) = std::abs(centred) > 1e-5 ? static_cast<float>(centred) : 0;
    }
  }
  return badges;
}

}  // namespace

// In double, so that the order of the ratings does not matter.
void TraitReader::gather(Line line, Lanes* traits) const {
  Doubles sums[kTraits / 4]{};
  for (uint32_t entry = 0; entry < line.size; ++entry) {
    const Lanes* badge = badges[line.others[entry]];
#pragma unroll
    for (int v = 0; v < kTraits / 4; ++v) sums[v] += __builtin_convertvector(badge[v], Doubles);
  }
  const double share = 1.0 / (line.size + kPhantomEntries);
#pragma unroll
  for (int v = 0; v < kTraits / 4; ++v) traits[v] = __builtin_convertvector(share * sums[v], Lanes);
  floats(traits)[kConstant] = 1;
  floats(traits)[kOwnSize] = logSize(line.size);
}

void TraitReader::whiten(Lanes* traits) const {
  Lanes white[kTraits / 4];
  timesMatrix(traits, whitening, white);
  Lanes squares{};
  for (const Lanes& four : white) squares += four * four;
  const float fade = std::min(1.0F, farthest / total(squares));
  for (int v = 0; v < kTraits / 4; ++v) traits[v] = fade * white[v];
  floats(traits)[kConstant] = floats(white)[kConstant];
}

void TraitReader::read(Line line, Lanes* traits) const {
  gather(line, traits);
  whiten(traits);
}

Steps<Both<Traits>> findTraits(const Both<Side>& sides) {
  auto finding = leadingDirections(sides, Reading::Pattern, kTraits - kFirstDirection + 1, 5);
  while (finding.step()) co_yield finding.progress(0, 0.7);
  const Both<Factors> directions = finding.finish();
  Both<Traits> traits;
  for (const int side : {kCustomers, kProducts}) {
    const Side& lines = sides[side];
    const auto reader = std::make_shared<TraitReader>();
    reader->badges = badgesOf(sides[1 - side], directions[1 - side]);
    co_yield 0.7;
    Factors ofRows(lines.rows(), kTraits);
    auto gathering = eachRow(lines.starts, kTraits,
                             [&](uint32_t row) { reader->gather(lines[row], ofRows[row]); });
    while (gathering.step()) co_yield 0.7;
    auto gram = gramOf(ofRows);
    while (gram.step()) co_yield 0.7;
    const Matrix whitening = orthonormaliser(gram.finish());
    reader->whitening = Factors(whitening);
    // Each trait that is kept adds 1 / rows to the mean squared length. Allow 4 deviations in each.
    const auto kept = static_cast<float>((whitening.diagonal().array() != 0).count());
    reader->farthest = 16 * kept / static_cast<float>(lines.rows());
    auto finishing = eachRow(lines.starts, 0, [&](uint32_t row) { reader->whiten(ofRows[row]); });
    while (finishing.step()) co_yield 0.7;
    traits[side] = {reader, std::move(ofRows)};
  }
  co_return traits;
}

Prior::Prior(int count, float variance)
    : slopes(kTraits, count),
      precision(1, count),
      deviations_(kBatch, count),
      learnt_(kBatch, count),
      traits_(kLearnt + 1, kBatch),
      seen_(Matrix::Zero(kSquares + 1, count)) {
  std::fill_n(floats(precision[0]), count, 1 / variance);
  std::fill_n(floats(traits_[kLearnt]), kBatch, 1);
}

[[clang::no_builtin]] void Prior::observe(const Lanes* traits, const Lanes* deviation,
                                          const Lanes* variance) {
  for (int v = 0; v < slopes.vectors(); ++v) {
    deviations_[waiting_][v] = deviation[v];
    learnt_[waiting_][v] = 1 - precision[0][v] * variance[v];
  }
  float* column = &traits_(0, static_cast<int>(waiting_));
  for (int trait = 0; trait < kTraits; ++trait) {
    const float value = floats(traits)[trait];
    column[(kEvidence + trait) * kBatch] = value;
    column[(kInformation + trait) * kBatch] = value * value;
  }
  if (++waiting_ == kBatch) addBatch();
}

void Prior::addBatch() {
  const auto weighted = [&](int row) { return firstRows(floats(traits_[row]), waiting_); };
  Factors sums(kSquares + 1, slopes.count());
  sumRowsAndSquares(deviations_, weighted(kLearnt), sums[kLearnt], sums[kSquares]);
  for (int row = kEvidence; row <= kLearnt; ++row) {
    sumRows(row < kInformation ? deviations_ : learnt_, weighted(row), sums[row]);
  }
  seen_ += sums.toMatrix();
  rowsSeen_ += std::exchange(waiting_, 0);
}

void Prior::learn(int offset, bool precisionsToo) {
  addBatch();
  for (int factor = 0; factor < slopes.count(); ++factor) {
    float& known = precision(0, factor);
    for (int trait = 0; trait < kTraits; ++trait) {
      float& slope = slopes(trait, factor);
      const double information = std::max(seen_(kInformation + trait, factor), 1e-6);
      double best = slope + seen_(kEvidence + trait, factor) / information;
      // A slope within √2 standard errors of 0 is 0, and others shrink.
      if (trait != kConstant) {
        best *= std::max(0.0, 1 - 2 / (known * information * best * best + 1e-12));
      }
      // Going straight to the best would overshoot, as factors move together. A step of
      // `information` is that of EM, which is safe to stretch.
      slope += static_cast<float>(std::min(1.0, 1.5 * information) * (best - slope));
    }
    if (!precisionsToo) continue;
    const double squares = seen_(kSquares, factor);
    const double learnt = seen_(kLearnt, factor);
    // MacKay's update is quick where rows have few ratings. EM's is slow, which gives a layer time
    // to find its direction before it is switched off.
    const double next = factor == offset
                            ? (learnt + 1) / (squares + 0.25)
                            : rowsSeen_ / (squares + (rowsSeen_ - learnt) / known + 1e-12);
    known = static_cast<float>(std::clamp(next, 1e-3, 1e6));
  }
  seen_.setZero();
  rowsSeen_ = 0;
}

}  // namespace strata
