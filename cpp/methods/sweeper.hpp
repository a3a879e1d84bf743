#pragma once

#include <functional>

#include "methods/sides.hpp"

namespace strata {

// From the second round on, a row goes this far towards its best place, and so past it. That
// speeds up the alternation, and anything below 2 is still a gain.
inline float stretchIn(int round) { return round > 1 ? 1.5F : 1; }

// Moves the factors x of each row of one side towards the least of
//   Σ (weight·(x·q)² − 2·value·(x·q)) + Σ (precision·x² − 2·pull·x),
// the first sum over the row's line and the second over factors. With weights of 1 that is a ridge
// regression of the values. A row takes one step, along the gradient divided by the Hessian's
// diagonal and as far as is best. That costs a few operations a factor and a rating, where solving
// would cost as many again for every factor, only for the other side to move next.
//
// The diagonal only steers, so a long line's is taken from a sample of its entries. The gradient
// and the length of the step are exact: a sample can miss an outlier, and the steps then diverge.
class Sweeper {
 public:
  using Visit = std::function<void(uint32_t row)>;
  // Gives the weights and the values for a side's own values, four at a time.
  using Weigh = void (*)(const float* own, uint32_t size, Lanes* weights, Lanes* values);

  Sweeper(const Both<Side>& sides, Both<Factors>& factors);

  // The caller sets these, for all rows or in `before`.
  Lanes* precision() { return work_[0]; }
  Lanes* pull() { return work_[1]; }
  Weigh weigh = nullptr;     // By default, weights are 1 and values are the side's.
  bool withOffsets = false;  // Holds the factor that meets the other side's offsets.
  bool nonNegative = false;  // No factor goes below 0. For weights of 1, and no offsets.

  // `stretch` multiplies the best step. Each row is visited before and after its step.
  Steps<Done> sweep(int side, float stretch, const Visit& before = {}, const Visit& after = {});

  // For the visits. Σ value·f(q) over the sample stands for Σ weight·f(q) over the row's line.
  [[nodiscard]] Line sample() const { return sample_; }
  Lanes* squares() { return work_[2]; }  // Σ weight·q², from the sample.
  Lanes* push() { return work_[8]; }     // Σ error·q
  Lanes* free() { return work_[3]; }     // 1 for each factor that moves, or 0.

  // Of the last sweep.
  double gain = 0;          // How much the sum fell, or would have unstretched.
  double squaredError = 0;  // Before the steps, for weights of 1.

 private:
  static constexpr uint32_t kRun = 128;  // Of entries, whose rows stay in the first cache.

  Lanes* sums() { return work_[4]; }  // Σ weight·q, from the sample.
  Lanes* gradient() { return work_[5]; }
  Lanes* scratch() { return work_[6]; }
  Lanes* direction() { return work_[7]; }

  void weighRun(Line run);
  void findPush(const Lanes* x, const Factors& others, Line line);
  void drawSample(Line line);
  void aimAboveZero(const Lanes* x, uint32_t ratings);
  float bendOfRatings(const Factors& others, Line line);
  void move(Lanes* x, const Factors& others, Line line, float stretch);

  const Both<Side>& sides_;
  Both<Factors>& factors_;
  Factors work_;

  Lanes dots_[kRun / 4]{}, weights_[kRun / 4]{}, values_[kRun / 4]{}, sampleWeights_[kRun / 4]{};
  uint32_t sampled_[kRun]{};
  uint32_t phase_ = 0;
  Line sample_{};
};

}  // namespace strata
