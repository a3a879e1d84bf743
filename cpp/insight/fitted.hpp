#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <span>
#include <vector>

#include "data/ratings.hpp"
#include "data/split.hpp"
#include "model/model.hpp"

namespace strata {

// A figure that has no meaning here. The library turns it into null.
inline constexpr double kNoFigure = std::numeric_limits<double>::quiet_NaN();

// The 97.5th centile of the normal law: half the width of a 95% interval, in standard errors.
inline constexpr double kZ95 = 1.959963984540054;

// A customer as the scores see them, whether from the file or folded in.
struct Taste {
  double usual = 0;
  double offset = 0;
  Vector coordinates{};
};

inline std::span<const uint32_t> columnsOf(const SparseRows& cells, uint32_t row) {
  return std::span(cells.columns).subspan(cells.starts[row], cells.sizeOf(row));
}

// A model with the data that it was fitted on and is judged by.
class Fitted {
 public:
  Fitted(const Ratings& ratings, const Split& split, Model& model)
      : ratings(ratings),
        split(split),
        model(model),
        rounder_(
            std::ldexp(1.5, 52 - 38 + std::ilogb(std::max({ratings.max, -ratings.min, 1e-200})))) {}

  // The file's values say how much a product was liked.
  [[nodiscard]] bool hasRatings() const { return !ratings.purchases && ratings.min < ratings.max; }
  [[nodiscard]] bool predictsRatings() const {
    return !ratings.purchases && model.predictsRatings();
  }
  [[nodiscard]] bool nests() const { return model.ladder().empty(); }

  // The ks that a curve covers, in runs that share one set of layers.
  [[nodiscard]] std::vector<std::vector<int>> curveRuns() const {
    std::vector<std::vector<int>> runs{{0}};
    if (nests()) {
      runs[0].resize(model.layerCount() + 1);
      std::iota(runs[0].begin(), runs[0].end(), 0);
    }
    for (const int k : model.ladder()) {
      if (k > 0) runs.push_back({k});
    }
    return runs;
  }

  [[nodiscard]] Taste taste(uint32_t customer, int k) const {
    const Layers& layers = model.layers(k);
    return {model.baseline().usual[customer], model.baseline(k).customerOffsets[customer],
            layers.rows.row(customer).head(k).transpose().cwiseProduct(layers.weights.head(k))};
  }

  [[nodiscard]] double score(const Taste& taste, uint32_t product) const {
    const auto k = static_cast<int>(taste.coordinates.size());
    return settle(taste.offset + model.baseline().productOffsets[product] +
                  model.layers(k).columns.row(product).head(k).dot(taste.coordinates));
  }

  // Rounds to 38 bits of the file's scale, so that scores that differ by rounding alone are ties.
  [[nodiscard]] double settle(double score) const { return (score + rounder_) - rounder_; }

  [[nodiscard]] double clip(double rating) const {
    return std::clamp(rating, ratings.min, ratings.max);
  }

  [[nodiscard]] double rating(const Taste& taste, double score) const {
    return predictsRatings() ? clip(taste.usual + score) : kNoFigure;
  }

  const Ratings& ratings;
  const Split& split;
  Model& model;

 private:
  double rounder_;
};

}  // namespace strata
