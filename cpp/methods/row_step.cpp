#include "methods/row_step.hpp"

#include <algorithm>

namespace strata {

RowStep::RowStep(const Both<Side>& sides, int count)
    : work_(6, count),
      errors_(std::max(sides[kCustomers].ones.size(), sides[kProducts].ones.size()) + 3),
      slopes_(errors_.size()) {
  std::fill_n(floats(free()), count, 1);
}

void RowStep::take(Lanes* x, Line line, const float* weights, const Factors& others,
                   float stretch) {
  constexpr float kTiny = 1e-20F;
  float* errors = errors_.data();
  float* slopes = slopes_.data();
  dotsWith(x, others, line, errors);
  for (uint32_t entry = 0; entry < line.size; ++entry) {
    errors[entry] = line.values[entry] - weights[entry] * errors[entry];
  }
  sumRowsAndSquares(others, {line.others, errors, line.size}, weights, push(), squares());

  const int vectors = others.vectors();
  const Lanes* precisions = precision();
  const Lanes* pulls = pull();
  const Lanes* isFree = free();
  const Lanes* diagonal = squares();
  const Lanes* pushes = push();
  Lanes* direction = work_[5];
  Lanes descent{}, bend{};
  for (int v = 0; v < vectors; ++v) {
    const Lanes gradient = pushes[v] + pulls[v] - precisions[v] * x[v];
    const Lanes way = isFree[v] * gradient / (diagonal[v] + precisions[v] + kTiny);
    direction[v] = way;
    descent += gradient * way;
    bend += precisions[v] * way * way;
  }

  dotsWith(direction, others, line, slopes);
  float errorSquares = 0, crossed = 0, slopeSquares = 0;
  for (uint32_t entry = 0; entry < line.size; ++entry) {
    errorSquares += errors[entry] * errors[entry];
    crossed += errors[entry] * slopes[entry];
    slopeSquares += weights[entry] * slopes[entry] * slopes[entry];
  }
  const float best = total(descent) / (slopeSquares + total(bend) + kTiny);
  // A row with no rating has nothing to alternate with.
  const float length = line.size > 0 ? stretch * best : best;
  gain = best * total(descent);
  squaredError = std::max(0.0F, errorSquares - length * (2 * crossed - length * slopeSquares));
  // Adding and removing this rounds a dying factor to 0 before it gets subnormal, and slow.
  constexpr float kFlush = 1e-2F;
  for (int v = 0; v < vectors; ++v) x[v] = (x[v] + length * direction[v] + kFlush) - kFlush;
}

}  // namespace strata
