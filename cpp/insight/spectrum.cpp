#include "insight/spectrum.hpp"

#include <algorithm>

namespace strata {
namespace {

std::vector<double> runningShares(const Vector& parts, double total) {
  if (total <= 0) return {};
  std::vector<double> shares{0};
  for (const double part : parts) shares.push_back(std::min(1.0, shares.back() + part / total));
  return shares;
}

// The largest drop, of a tenth or more, that dwarfs the next four drops together or leads to a flat
// run. The far end of a spectrum falls away whatever the data, so only its first half is searched.
int findPlateau(const Vector& weights) {
  constexpr int kFlatRun = 4;
  int found = 0;
  double largest = 0;
  for (int k = 1; k + kFlatRun < weights.size() && 2 * k <= weights.size(); ++k) {
    const double drop = weights[k - 1] - weights[k];
    const double fallAfter = weights[k] - weights[k + kFlatRun];
    const bool flat = drop > fallAfter * (fallAfter <= 0.25 * weights[k] ? 1 : 4);
    if (!flat || drop <= std::max(largest, 0.1 * weights[k - 1])) continue;
    found = k;
    largest = drop;
  }
  return found;
}

}  // namespace

Spectrum spectrumOf(const Layers& layers) {
  const Vector& weights = layers.weights;
  return {.weights = {weights.begin(), weights.end()},
          .squaresKept = runningShares(weights.cwiseAbs2(), layers.totalSquares),
          .weightsKept = runningShares(weights, layers.complete ? weights.sum() : 0),
          .plateauAfter = findPlateau(weights),
          .complete = layers.complete,
          .converged = layers.converged};
}

std::vector<double> firstCoordinates(const Matrix& profiles, const Vector& weights, int k) {
  std::vector<double> coordinates(profiles.rows() * k);
  // Adding 0 makes −0 into +0.
  Matrix::Map(coordinates.data(), profiles.rows(), k) =
      (profiles.leftCols(k) * weights.head(k).asDiagonal()).array() + 0.0;
  return coordinates;
}

}  // namespace strata
