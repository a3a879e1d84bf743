#include "insight/product_ranker.hpp"

namespace strata {
namespace {

constexpr double kUnreachable = -std::numeric_limits<double>::infinity();

}  // namespace

ProductRanker::ProductRanker(const Fitted& fitted, int layerCount)
    : fitted_(fitted),
      layerCount_(layerCount),
      byPopularity_(fitted.split.training.popularity.size()),
      isExcluded_(byPopularity_.size()) {
  const std::vector<uint32_t>& popularity = fitted.split.training.popularity;
  std::iota(byPopularity_.begin(), byPopularity_.end(), 0U);
  std::ranges::sort(byPopularity_, [&](uint32_t one, uint32_t other) {
    return popularity[one] != popularity[other] ? popularity[one] > popularity[other] : one < other;
  });

  const Index terms = layerCount + 1;
  const auto products = static_cast<Index>(byPopularity_.size());
  constexpr Index kGroupSize = kWidth * kGroupBlocks;
  const Index groups = (products + kGroupSize - 1) / kGroupSize;
  blocks_.setZero(kWidth, groups * kGroupBlocks * terms);
  reach_.setZero(groups, terms);
  Vector largest = Vector::Zero(terms);
  largest[0] = kUnreachable;
  const Matrix& profiles = fitted.model.layers(layerCount).columns;
  for (Index place = groups * kGroupSize - 1; place >= 0; --place) {
    auto ownTerms = blocks_.row(place % kWidth).segment(place / kWidth * terms, terms);
    ownTerms[0] = kUnreachable;
    if (place >= products) continue;
    const uint32_t product = byPopularity_[place];
    ownTerms[0] = fitted.model.baseline().productOffsets[product];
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
                                                            size_t count) {
  count_ = count;
  lists_.resize(ks.size());
  for (auto& list : lists_) list.clear();
  if (count == 0) return lists_;
  toBeat_.assign(ks.size(), kUnreachable);
  std::vector<double> lengths;
  lengths.reserve(ks.size());
  for (const int k : ks) lengths.push_back(taste.coordinates.head(k).norm());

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
    scoreGroup(group, taste, ks.first(open));
  }
  for (const uint32_t product : excluded) isExcluded_[product] = 0;
  return lists_;
}

void ProductRanker::scoreGroup(Index group, const Taste& taste, std::span<const int> ks) {
  const double* coordinates = taste.coordinates.data();
  for (Index block = group * kGroupBlocks; block < (group + 1) * kGroupBlocks; ++block) {
    const Index first = block * (layerCount_ + 1);
    Block scores = blocks_.col(first) + taste.offset;
    int layer = 0;
    for (size_t list = 0; list < ks.size(); ++list) {
      for (; layer < ks[list]; ++layer)
        scores += coordinates[layer] * blocks_.col(first + 1 + layer);
      if (scores.maxCoeff() > toBeat_[list]) offer(Block(scores), block, list);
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
    if (best.size() < count_) best.emplace_back();
    size_t place = best.size() - 1;
    for (; place > 0 && best[place - 1].score < score; --place) best[place] = best[place - 1];
    best[place] = {product, score};
    if (best.size() == count_) toBeat_[list] = best.back().score;
  }
}

}  // namespace strata
