#pragma once

#include <vector>

#include "linalg/layers.hpp"

namespace strata {

struct Spectrum {
  std::vector<double> weights{};
  // The shares of Σσ² and of Σσ in the first k layers, from k = 0. Empty where the sum is unknown.
  std::vector<double> squaresKept{};
  std::vector<double> weightsKept{};
  int plateauAfter = 0;  // The last layer before a drop to a plateau; 0 where there is none.
  bool complete = false;
  bool converged = true;
};

Spectrum spectrumOf(const Layers& layers);

// The first k coordinates of each row or column, one after another.
std::vector<double> firstCoordinates(const Matrix& profiles, const Vector& weights, int k);

}  // namespace strata
