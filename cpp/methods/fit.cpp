#include <algorithm>
#include <utility>

#include "base/failure.hpp"
#include "methods/methods.hpp"

namespace strata {

double usualRating(const Training& training, std::span<const Rated> ratings, bool known) {
  if (ratings.empty()) return training.mean;
  const double first = ratings.front().rating;
  if (std::ranges::all_of(ratings, [&](const Rated& rated) { return rated.rating == first; })) {
    return known ? first : training.mean;
  }
  double sum = 0;
  for (const Rated& rated : ratings) sum += rated.rating;
  return sum / static_cast<double>(ratings.size());
}

Baseline plainBaseline(const Training& training, bool centred) {
  const Index customers = training.cells.rowCount();
  return {.usual = centred ? training.customerMeans : Vector::Zero(customers),
          .customerOffsets = Vector::Zero(customers),
          .productOffsets = Vector::Zero(training.cells.columnCount)};
}

Fitting fit(const Training& training, FitOptions options) {
  if (options.method != Method::Svd) throw Failure({.code = "unknown-method"});
  return fitCourseRecipe(training, std::move(options));
}

}  // namespace strata
