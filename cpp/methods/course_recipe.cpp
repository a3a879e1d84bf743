// The recipe that courses teach: centre each customer, read empty cells as 0, and take the SVD.

#include <utility>

#include "linalg/svd.hpp"
#include "methods/methods.hpp"

namespace strata {
namespace {

constexpr int kRecipeLayers = 50;

class RecipeModel final : public Model {
 public:
  RecipeModel(const Training& training, const FitOptions& options, Baseline baseline, Layers layers)
      : training_(training),
        baseline_(std::move(baseline)),
        layers_(std::move(layers)),
        centred_(options.centred),
        purchases_(options.purchases) {}

  [[nodiscard]] const Baseline& baseline(int /*k*/) const override { return baseline_; }
  [[nodiscard]] int layerCount() const override { return layers_.count(); }
  [[nodiscard]] const Layers& layers(int /*k*/) const override { return layers_; }
  [[nodiscard]] bool predictsRatings() const override { return !purchases_; }

  // The prepared row x sits at xV.
  [[nodiscard]] FoldIn foldIn(std::span<const Rated> ratings, int /*k*/,
                              bool known) const override {
    const auto count = static_cast<Index>(ratings.size());
    FoldIn result{.usual = centred_ ? usualRating(training_, ratings, known) : 0,
                  .coordinates = Vector::Zero(layers_.count()),
                  .offsetTerms = Vector::Zero(count),
                  .coordinateTerms = Matrix(count, layers_.count())};
    for (Index term = 0; term < count; ++term) {
      const auto [product, rating] = ratings[term];
      result.coordinateTerms.row(term) = (rating - result.usual) * layers_.columns.row(product);
      result.coordinates += result.coordinateTerms.row(term);
    }
    return result;
  }

 private:
  const Training& training_;
  Baseline baseline_;
  Layers layers_;
  bool centred_;
  bool purchases_;
};

}  // namespace

Fitting fitCourseRecipe(const Training& training, FitOptions options) {
  Baseline baseline = plainBaseline(training, options.centred);
  const int most = options.maxLayers > 0 ? options.maxLayers : kRecipeLayers;
  auto solving = svd(training.cells, baseline.usual, most);
  while (solving.step()) co_yield solving.progress();
  co_return std::make_unique<RecipeModel>(training, options, std::move(baseline), solving.finish());
}

}  // namespace strata
