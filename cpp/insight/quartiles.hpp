#pragma once

#include <span>
#include <vector>

namespace strata {

// Each `low` and `high` bound a 95% interval. An empty quarter has no figures.
struct Quartile {
  double count = 0;
  double meanRating = 0;
  double meanLow = 0;
  double meanHigh = 0;
  double likedShare = 0;
  double likedLow = 0;
  double likedHigh = 0;
};

// The ratings in four quarters by their keys, lowest first, cut as pandas' qcut cuts ranks. Equal
// keys that straddle a boundary are shared in proportion, so that file order cannot invent a trend.
std::vector<Quartile> quartiles(std::span<const double> keys, std::span<const double> ratings,
                                double liked);

}  // namespace strata
