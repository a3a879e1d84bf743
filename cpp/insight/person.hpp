#pragma once

#include "insight/held_model.hpp"

namespace strata {

// One customer at one k, from the file or new.
class Person {
 public:
  Person(HeldModel& held, uint32_t customer, int k) : held_(held), customer_(customer) {
    const Fitted& fitted = held.fitted;
    const SparseRows& training = fitted.split.training.cells;
    for (uint32_t entry = training.starts[customer]; entry < training.starts[customer + 1];
         ++entry) {
      learnt_.push_back({training.columns[entry], training.values[entry]});
    }
    const auto rated = columnsOf(fitted.ratings.cells, customer);
    rated_.assign(rated.begin(), rated.end());
    taste_ = fitted.taste(customer, k);
  }

  Person(HeldModel& held, std::vector<uint32_t> products, const std::vector<double>& ratings, int k)
      : held_(held), rated_(std::move(products)) {
    for (size_t index = 0; index < rated_.size(); ++index) {
      learnt_.push_back({rated_[index], ratings[index]});
    }
    newcomer_ = held.fitted.model.foldIn(learnt_, k, false);
    taste_ = {newcomer_.usual, newcomer_.offset, newcomer_.coordinates.head(k)};
  }

  [[nodiscard]] uint32_t ratingCount() const { return rated_.size(); }

  [[nodiscard]] double usual() const { return taste_.usual; }

  [[nodiscard]] double meanRating() const {
    if (learnt_.empty()) return held_.fitted.split.training.mean;
    double sum = 0;
    for (const Rated& rated : learnt_) sum += rated.rating;
    return sum / learnt_.size();
  }

  [[nodiscard]] std::vector<double> coordinates() const {
    return {taste_.coordinates.begin(), taste_.coordinates.end()};
  }

  // A newcomer's coordinates on every layer, and not only on the first k.
  [[nodiscard]] std::vector<double> position() const {
    return {newcomer_.coordinates.begin(), newcomer_.coordinates.end()};
  }

  [[nodiscard]] Recommendation predict(uint32_t product) const {
    const double score = held_.fitted.score(taste_, product);
    return {product, score, held_.fitted.rating(taste_, score)};
  }

  TopList list(uint32_t count) {
    return recommend(held_.fitted, held_.ranker(k()), taste_, rated_, count);
  }

  Explanation reasons(uint32_t product, int count) {
    const FoldIn& folded = customer_ < 0 ? newcomer_ : held_.foldInKnown(customer_, learnt_, k());
    return explain(held_.fitted, taste_, folded, learnt_, product, count);
  }

  [[nodiscard]] std::vector<Neighbour> neighbours(int count) const {
    const Layers& layers = held_.fitted.model.layers(k());
    return nearest(layers.rows, layers.weights, taste_.coordinates, count, customer_);
  }

  [[nodiscard]] std::vector<NeighbourPick> likedBy(const std::vector<Neighbour>& neighbours,
                                                   double liked, int count) const {
    return likedByNeighbours(held_.fitted.ratings, neighbours, rated_, liked, count);
  }

 private:
  [[nodiscard]] int k() const { return taste_.coordinates.size(); }

  HeldModel& held_;
  int customer_ = -1;
  std::vector<uint32_t> rated_;  // In training or hidden.
  std::vector<Rated> learnt_;
  FoldIn newcomer_;
  Taste taste_;
};

}  // namespace strata
