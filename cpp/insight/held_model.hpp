#pragma once

#include <memory>
#include <optional>

#include "insight/advice.hpp"

namespace strata {

// A fitted model with what is worth keeping from one call to the next.
class HeldModel {
 public:
  HeldModel(const Ratings& ratings, std::shared_ptr<const Split> split,
            std::unique_ptr<Model> model)
      : split_(std::move(split)), model_(std::move(model)), fitted(ratings, *split_, *model_) {}

  // The k whose layers serve `k`: all of them where they nest.
  [[nodiscard]] int servingK(int k) const { return fitted.nests() ? model_->layerCount() : k; }

  ProductRanker& ranker(int k) {
    if (!ranker_ || rankerK_ != servingK(k)) {
      rankerK_ = servingK(k);
      ranker_.emplace(fitted, rankerK_);
    }
    return *ranker_;
  }

  // The slider asks for one customer's reasons again and again.
  const FoldIn& foldInKnown(uint32_t customer, std::span<const Rated> ratings, int k) {
    const std::pair key(customer, servingK(k));
    if (foldedKey_ != key) {
      folded_ = model_->foldIn(ratings, k, true);
      foldedKey_ = key;
    }
    return folded_;
  }

 private:
  std::shared_ptr<const Split> split_;
  std::unique_ptr<Model> model_;
  std::optional<ProductRanker> ranker_;
  int rankerK_ = 0;
  std::optional<std::pair<uint32_t, int>> foldedKey_;
  FoldIn folded_;

 public:
  const Fitted fitted;
};

}  // namespace strata
