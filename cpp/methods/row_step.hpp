#pragma once

#include <vector>

#include "methods/sides.hpp"

namespace strata {

// Moves one row's factors x towards the least of
//   Σ (weight·(x·q)² − 2·value·(x·q)) + Σ (precision·x² − 2·pull·x),
// the first sum over the row's line and the second over factors. With weights of 1 that is a ridge
// regression of the values. It takes one step, along the gradient divided by the Hessian's diagonal
// and as far as is best. That costs a few operations a factor and a rating, where solving would
// cost as many again for every factor, only for the other side to move next.
class RowStep {
 public:
  RowStep(const Both<Side>& sides, int count);

  // The caller sets these. A factor whose `free` is 0 stays as it is; all start at 1.
  Lanes* precision() { return work_[0]; }
  Lanes* pull() { return work_[1]; }
  Lanes* free() { return work_[2]; }

  // In a fit with offsets, frees those of `side` and holds its constants.
  void learnOffsetOf(int side) {
    work_(2, offsetFactor(work_.count(), side)) = 1;
    work_(2, offsetFactor(work_.count(), 1 - side)) = 0;
  }

  // `stretch` multiplies the best step.
  void take(Lanes* x, Line line, const float* weights, const Factors& others, float stretch);

  // What the last step found.
  Lanes* squares() { return work_[3]; }  // Σ weight·q²
  Lanes* push() { return work_[4]; }     // Σ error·q, before the step.
  float gain = 0;                        // How much the sum fell, or would have unstretched.
  float squaredError = 0;                // After the step, for weights of 1.

 private:
  Factors work_;
  std::vector<float> errors_;
  std::vector<float> slopes_;
};

}  // namespace strata
