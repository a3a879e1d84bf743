#include "insight/liked.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace strata {
namespace {

constexpr size_t kFewestToJudge = 200;

// The value that one in `parts` of a sample exceeds.
double exceededByOneIn(size_t parts, const std::vector<double>& values) {
  std::vector<double> sample;
  for (size_t entry = 0; entry < values.size(); entry += 1 + values.size() / 2000) {
    sample.push_back(values[entry]);
  }
  const auto high = sample.end() - 1 - sample.size() / parts;
  std::nth_element(sample.begin(), high, sample.end());
  return *high;
}

}  // namespace

double topOfScale(const Ratings& ratings) {
  const std::vector<double>& values = ratings.cells.values;
  if (ratings.purchases || values.size() < kFewestToJudge) return ratings.max;
  const double high = exceededByOneIn(200, values);
  if (high <= 0 || ratings.max <= 2 * high) return ratings.max;
  double top = high;
  size_t strays = 0;
  for (const double value : values) {
    if (value <= 2 * high) top = std::max(top, value);
    strays += value > 2 * high;
  }
  // Counts thin out towards their largest. Slips stand apart from a scale that simply ends.
  return top == high && strays <= 1 + values.size() / 1000 ? top : ratings.max;
}

bool hasLongTail(const Ratings& ratings) {
  const std::vector<double>& values = ratings.cells.values;
  if (ratings.purchases || values.size() < kFewestToJudge || ratings.min < 0) return false;
  return ratings.max > 10 && exceededByOneIn(200, values) > 10 &&
         topOfScale(ratings) > 5 * std::max(1.0, exceededByOneIn(4, values));
}

double usualLiked(const Ratings& ratings) {
  if (ratings.purchases || ratings.min == ratings.max) return ratings.min;
  // Such values have no top to measure from.
  if (hasLongTail(ratings)) {
    return std::max(ratings.min + 1, exceededByOneIn(4, ratings.cells.values));
  }
  const double max = topOfScale(ratings);
  // Four fifths of the top, as 4 is of 5. A scale that does not start near 0 gives its top quarter.
  const double top = std::ceil(max);
  const double bottom = std::floor(ratings.min);
  const bool fromZero = bottom >= 0 && ratings.min < 0.8 * top && 0.8 * top <= max;
  const bool outOfFive = bottom >= 0 && top == 5;
  const double liked =
      fromZero || outOfFive ? top * 4 / 5 : ratings.min + 0.75 * (max - ratings.min);
  // Name a rating that exists: 2 rather than 1.6 where all are whole.
  const auto first = std::span(ratings.cells.values).first(std::min(ratings.cells.size(), 10'000U));
  for (const double parts : {1.0, 2.0}) {
    const auto onGrid = [&](double value) { return value * parts == std::floor(value * parts); };
    if (std::ranges::all_of(first, onGrid)) return std::ceil(liked * parts) / parts;
  }
  return liked;
}

}  // namespace strata
