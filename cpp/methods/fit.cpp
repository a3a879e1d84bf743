#include <algorithm>
#include <cmath>
#include <utility>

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

int layersToFit(const Training& training, int asked, int usual) {
  constexpr uint32_t kMostNumbers = 24'000'000;
  const uint32_t customers = training.cells.rowCount();
  const uint32_t products = training.cells.columnCount;
  const uint32_t affordable = std::max(6U, kMostNumbers / (customers + products));
  const uint32_t wanted = asked > 0 ? asked : std::min<uint32_t>(usual, affordable);
  return static_cast<int>(std::min({wanted, customers, products}));
}

double filledShare(const Training& training) {
  const SparseRows& cells = training.cells;
  return cells.size() / (static_cast<double>(cells.rowCount()) * cells.columnCount);
}

int layersSupported(const Training& training) {
  const SparseRows& cells = training.cells;
  return static_cast<int>(std::max(1U, 2 * cells.size() / (cells.rowCount() + cells.columnCount)));
}

double unitOf(const Training& training, const Vector& centres) {
  const SparseRows& cells = training.cells;
  double squares = 0;
  for (uint32_t row = 0; row < cells.rowCount(); ++row) {
    const Eigen::Map<const Eigen::ArrayXd> values(cells.values.data() + cells.starts[row],
                                                  cells.sizeOf(row));
    squares += (values - centres[row]).square().sum();
  }
  const double unit = std::sqrt(squares / cells.size());
  // The mean of equal ratings can miss them by a rounding, which is no spread.
  return unit > 1e-13 * std::abs(training.mean) ? unit : 1;
}

// √(a row's size) + √(a column's), each as the average rating finds it, so that long tails count.
double noiseEdge(const Training& training) {
  const SparseRows& cells = training.cells;
  double inRows = 0;
  double inColumns = 0;
  for (uint32_t row = 0; row < cells.rowCount(); ++row) {
    const double size = cells.sizeOf(row);
    inRows += size * size;
  }
  for (const double size : training.popularity) inColumns += size * size;
  return std::sqrt(inRows / cells.size()) + std::sqrt(inColumns / cells.size());
}

Fitting fit(const Training& training, FitOptions options) {
  switch (options.method) {
    case Method::Iterative:
      return fitIterative(training, std::move(options));
    case Method::Als:
      return fitAls(training, std::move(options));
    case Method::Nmf:
      return fitNmf(training, std::move(options));
    case Method::Implicit:
      return fitImplicit(training, std::move(options));
    case Method::Svd:
      break;
  }
  return fitCourseRecipe(training, std::move(options));
}

}  // namespace strata
