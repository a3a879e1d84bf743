#include "insight/product_ranker.hpp"

namespace strata {
namespace {

constexpr double kUnreachable = -std::numeric_limits<double>::infinity();
// A list up to this long is kept in order. Inserting into a longer one would take quadratic time,
// so it grows to twice its length and is then sorted.
constexpr size_t kMostInserted = 128;

// A counting sort, which leaves ties in order: NMF needs a new ranker at each move of the slider.
std::vector<uint32_t> mostRatedFirst(const std::vector<uint32_t>& popularity) {
  std::vector<uint32_t> next(std::ranges::max(popularity) + 1);
  for (const uint32_t ratings : popularity) ++next[ratings];
  std::exclusive_scan(next.rbegin(), next.rend(), next.rbegin(), 0U);
  std::vector<uint32_t> products(popularity.size());
  for (uint32_t product = 0; product < products.size(); ++product) {
    products[next[popularity[product]]++] = product;
  }
  return products;
}

// Ties stay in the order in which they were offered.
void keepBest(std::vector<Scored>& list, size_t count) {
  std::ranges::stable_sort(list, std::greater(), &Scored::score);
  list.resize(std::min(count, list.size()));
}

}  // namespace

ProductRanker::ProductRanker(const Fitted& fitted, int layerCount)
    : fitted_(fitted),
      layerCount_(layerCount),
      byPopularity_(mostRatedFirst(fitted.split.training.popularity)),
      isExcluded_(byPopularity_.size()) {
  const Index terms = layerCount + 1;
  const auto products = static_cast<Index>(byPopularity_.size());
  constexpr Index kGroupSize = kWidth * kGroupBlocks;
  const Index groups = (products + kGroupSize - 1) / kGroupSize;
  blocks_.setZero(kWidth, groups * kGroupBlocks * terms);
  reach_.setZero(groups, terms);
  Vector largest = Vector::Zero(terms);
  largest[0] = kUnreachable;
  const Matrix& profiles = fitted.model.layers(layerCount).columns;
  const Vector& offsets = fitted.model.baseline().productOffsets;
  for (Index place = groups * kGroupSize - 1; place >= 0; --place) {
    auto ownTerms = blocks_.row(place % kWidth).segment(place / kWidth * terms, terms);
    ownTerms[0] = kUnreachable;
    if (place >= products) continue;
    const uint32_t product = byPopularity_[place];
    ownTerms[0] = offsets[product];
    largest[0] = std::max(largest[0], ownTerms[0]);
    double squares = 0;
    for (Index k = 1; k < terms; ++k) {
      ownTerms[k] = profiles(product, k - 1);
      squares += ownTerms[k] * ownTerms[k];
      largest[k] = std::max(largest[k], squares);
    }
    if (place % kGroupSize == 0) {
      reach_.row(place / kGroupSize) << largest[0],
          largest.tail(layerCount).cwiseSqrt().transpose();
    }
  }
}

const std::vector<std::vector<Scored>>& ProductRanker::rank(const Taste& taste,
                                                            std::span<const int> ks,
                                                            std::span<const uint32_t> excluded,
                                                            size_t count,
                                                            std::span<const uint32_t> wanted) {
  count_ = count;
  lists_.resize(ks.size());
  for (auto& list : lists_) list.clear();
  if (count == 0) return lists_;
  toBeat_.assign(ks.size(), kUnreachable);
  findHopes(taste, ks, wanted);
  std::vector<double> lengths(ks.size());
  double squares = taste.coordinates.head(ks[0]).squaredNorm();
  for (size_t list = 0; list < ks.size(); ++list) {
    if (list > 0) squares += taste.coordinates[ks[list] - 1] * taste.coordinates[ks[list] - 1];
    lengths[list] = std::sqrt(squares);
  }

  // By Cauchy and Schwarz, no product from this group on scores more than offset + ‖x‖ ‖v‖.
  const auto isSettled = [&](Index group, size_t list) {
    const double most = taste.offset + reach_(group, 0) + lengths[list] * reach_(group, ks[list]);
    return fitted_.settle(most) <= toBeat_[list];
  };
  for (const uint32_t product : excluded) isExcluded_[product] = 1;
  size_t open = ks.size();
  for (Index group = 0; group < reach_.rows(); ++group) {
    while (open > 0 && isSettled(group, open - 1)) --open;
    if (open == 0) break;
    scoreGroup(group, taste, ks[0], open);
  }
  for (const uint32_t product : excluded) isExcluded_[product] = 0;
  if (count > kMostInserted) {
    for (auto& list : lists_) keepBest(list, count);
  }
  return lists_;
}

// With the same roundings as scoreGroup.
void ProductRanker::findHopes(const Taste& taste, std::span<const int> ks,
                              std::span<const uint32_t> wanted) {
  hopes_.assign(ks.size(), wanted.empty() ? -kUnreachable : kUnreachable);
  for (const uint32_t product : wanted) {
    const double* profile = fitted_.model.layers(layerCount_).columns.row(product).data();
    double score = fitted_.model.baseline().productOffsets[product] + taste.offset;
    int layer = 0;
    for (size_t list = 0; list < ks.size(); ++list) {
      for (; layer < ks[list]; ++layer) score += taste.coordinates[layer] * profile[layer];
      hopes_[list] = std::max(hopes_[list], fitted_.settle(score));
    }
  }
}

[[gnu::noinline]] void ProductRanker::scoreGroup(Index group, const Taste& taste, int firstK,
                                                 size_t open) {
  const double* toBeat = toBeat_.data();
  for (Index block = group * kGroupBlocks; block < (group + 1) * kGroupBlocks; ++block) {
    const double* coordinate = taste.coordinates.data();
    const double* terms = &blocks_(0, block * (layerCount_ + 1));
    Block scores = Block::Map(terms) + taste.offset;
    const auto addLayer = [&] { scores += *coordinate++ * Block::Map(terms += kWidth); };
    for (int layer = 0; layer < firstK; ++layer) addLayer();
    // The inner loop has no call, so that the scores stay in registers.
    for (size_t list = 0;; addLayer()) {
      while (!(scores.maxCoeff() > toBeat[list])) {
        if (++list == open) break;
        addLayer();
      }
      if (list == open) break;
      offer(Block(scores), block, list);
      if (++list == open) break;
    }
  }
}

void ProductRanker::offer(const Block& scores, Index block, size_t list) {
  std::vector<Scored>& best = lists_[list];
  for (int lane = 0; lane < kWidth; ++lane) {
    const double score = fitted_.settle(scores[lane]);
    if (!(score > toBeat_[list])) continue;
    const uint32_t product = byPopularity_[block * kWidth + lane];
    if (isExcluded_[product]) continue;
    if (count_ > kMostInserted) {
      best.push_back({product, score});
      if (best.size() / 2 < count_) continue;
      keepBest(best, count_);
    } else {
      if (best.size() < count_) best.emplace_back();
      size_t place = best.size() - 1;
      for (; place > 0 && best[place - 1].score < score; --place) best[place] = best[place - 1];
      best[place] = {product, score};
      if (best.size() < count_) continue;
    }
    toBeat_[list] = best.back().score > hopes_[list] ? -kUnreachable : best.back().score;
  }
}

}  // namespace strata
