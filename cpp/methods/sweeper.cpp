#include "methods/sweeper.hpp"

#include <algorithm>
#include <cmath>

namespace strata {
namespace {

constexpr float kTiny = 1e-20F;
constexpr uint32_t kSampleSize = 64;
// In deviations. Past it there are outliers, whose rows outweigh any sample that misses them.
constexpr float kWidestToSample = 20;

}  // namespace

Sweeper::Sweeper(const Both<Side>& sides, Both<Factors>& factors)
    : sides_(sides), factors_(factors), work_(9, factors[kProducts].count()) {
  std::ranges::fill(weights_, Lanes{} + 1);
}

[[gnu::always_inline]] inline void Sweeper::weighRun(Line run) {
  if (weigh != nullptr) weigh(run.values, run.size, weights_, values_);
}

[[gnu::always_inline]] inline void Sweeper::findPush(const Lanes* x, const Factors& others,
                                                     Line line) {
  Lanes* pushes = push();
  Lanes errorSquares{};
  for (uint32_t first = 0; first == 0 || first < line.size; first += kRun) {
    const Line run = line.part(first, kRun);
    prefetch(others, run);
    dotsWith(x, others, run, dots_);
    weighRun(run);
    const float* values = weigh != nullptr ? floats(values_) : run.values;
    Lanes left = static_cast<float>(run.size) - Lanes{0, 1, 2, 3};
    for (uint32_t v = 0; 4 * v < run.size; ++v, left -= 4) {
      const Lanes errors = dots_[v] = fourFrom(values + 4 * v) - weights_[v] * dots_[v];
      errorSquares += left > 0 ? errors * errors : Lanes{};
    }
    Lanes* ofRun = first == 0 ? pushes : scratch();
    sumRows(others, {run.others, floats(dots_), run.size}, ofRun);
    for (int v = 0; first > 0 && v < others.vectors(); ++v) pushes[v] += ofRun[v];
  }
  squaredError += total(errorSquares);
}

// Evenly spaced, since a file's order is seldom random, and from another start each time.
void Sweeper::drawSample(Line line) {
  phase_ += 0x9E3779B9;
  const uint64_t spacing = (uint64_t{line.size} << 32) / kSampleSize;
  uint64_t place = (spacing >> 16) * (phase_ >> 16);
  for (uint32_t drawn = 0; drawn < kSampleSize; ++drawn, place += spacing) {
    sampled_[drawn] = line.others[place >> 32];
    floats(sampleWeights_)[drawn] = line.values[place >> 32];
  }
  sample_ = {sampled_, floats(sampleWeights_), kSampleSize};
  weighRun(sample_);
  const float standsFor = static_cast<float>(line.size) / kSampleSize;
  for (uint32_t v = 0; v < kSampleSize / 4; ++v) sampleWeights_[v] = standsFor * weights_[v];
}

// Non-negative rows all lean one way, which a diagonal cannot describe. So the Hessian is read as
// D + s·sᵀ / n, for their sum s and spread D. The best d ≥ −x is then max(−x, (g − t·s) / D), where
// t = s·d / n, and Newton's method finds t.
void Sweeper::aimAboveZero(const Lanes* x, uint32_t ratings) {
  const int vectors = work_.vectors();
  const auto n = static_cast<float>(std::max(1U, ratings));
  const Lanes* s = sums();
  const Lanes* g = gradient();
  const Lanes* diagonal = squares();
  const Lanes* precisions = precision();
  Lanes* inverse = scratch();
  Lanes* way = direction();
  Lanes along{}, slope{};
  for (int v = 0; v < vectors; ++v) {
    const Lanes spread = larger(diagonal[v] - s[v] * s[v] * (1 / n), 1e-4F * diagonal[v]);
    inverse[v] = 1 / (spread + precisions[v] + kTiny);
    along += s[v] * inverse[v] * g[v];
    slope += s[v] * inverse[v] * s[v];
  }
  for (int round = 0; round < 4; ++round) {
    const float before = total(slope);
    const float t = total(along) / (n + before);
    along = slope = Lanes{};
    for (int v = 0; v < vectors; ++v) {
      const Lanes d = way[v] = larger(-x[v], (g[v] - t * s[v]) * inverse[v]);
      along += s[v] * (d > -x[v] ? inverse[v] * g[v] : d);
      slope += d > -x[v] ? s[v] * inverse[v] * s[v] : Lanes{};
    }
    if (total(slope) == before) break;
  }
}

// Σ weight·(direction·q)². From the line's end, which is what the cache still holds.
[[gnu::always_inline]] inline float Sweeper::bendOfRatings(const Factors& others, Line line) {
  Lanes bend{};
  for (uint32_t runs = (line.size + kRun - 1) / kRun; runs > 0; --runs) {
    const uint32_t first = (runs - 1) * kRun;
    const Line run = line.part(first, kRun);
    if (line.size - first > 16 * kRun) prefetch(others, run);
    dotsWith(direction(), others, run, dots_);
    weighRun(run);
    for (uint32_t v = 0; 4 * v < run.size; ++v) bend += weights_[v] * dots_[v] * dots_[v];
  }
  return total(bend);
}

[[gnu::always_inline]] inline void Sweeper::move(Lanes* x, const Factors& others, Line line,
                                                 float stretch) {
  const int vectors = work_.vectors();
  const Lanes* precisions = precision();
  const Lanes* pulls = pull();
  const Lanes* pushes = push();
  const Lanes* isFree = free();
  const Lanes* diagonal = squares();
  Lanes* g = gradient();
  Lanes* way = direction();
  for (int v = 0; v < vectors; ++v) {
    g[v] = pushes[v] + pulls[v] - precisions[v] * x[v];
    if (!nonNegative) way[v] = g[v] * (isFree[v] / (diagonal[v] + precisions[v] + kTiny));
  }
  if (nonNegative) aimAboveZero(x, line.size);

  // A step of t lowers the sum by 2·descent·t − bend·t².
  Lanes descent{}, bend{};
  for (int v = 0; v < vectors; ++v) {
    descent += g[v] * way[v];
    bend += precisions[v] * way[v] * way[v];
  }
  const float best = total(descent) / (total(bend) + kTiny + bendOfRatings(others, line));
  gain += best * total(descent);
  // A row with no rating has nothing to alternate with.
  const float length = line.size > 0 ? stretch * best : best;
  // Adding and removing this rounds a dying factor to 0 before it gets subnormal, and slow.
  constexpr float kFlush = 1e-2F;
  const Lanes least = Lanes{} + (nonNegative ? 0 : -INFINITY);
  for (int v = 0; v < vectors; ++v)
    x[v] = larger(least, (x[v] + length * way[v] + kFlush) - kFlush);
}

Steps<Done> Sweeper::sweep(int side, float stretch, const Visit& before, const Visit& after) {
  const int count = work_.count();
  std::fill_n(floats(free()), count, 1);
  if (withOffsets) floats(free())[offsetFactor(count, 1 - side)] = 0;
  gain = squaredError = 0;
  const bool samples = weigh != nullptr || sides_[side].range < kWidestToSample;
  return eachRow(sides_[side].starts, 2 * count, [=, this](uint32_t row) {
    const Factors& others = factors_[1 - side];
    const Line line = sides_[side][row];
    Lanes* x = factors_[side][row];
    findPush(x, others, line);
    sample_ = samples ? Line{line.others, floats(weights_), line.size} : sides_[side].met(row);
    if (samples && 2 * line.size > 3 * kSampleSize) drawSample(line);
    sumRowsAndSquares(others, sample_, sums(), squares());
    if (before) before(row);
    move(x, others, line, stretch);
    if (after) after(row);
  });
}

}  // namespace strata
