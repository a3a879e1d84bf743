#include "insight/ranking.hpp"

#include <numbers>

#include "insight/product_ranker.hpp"

namespace strata {
namespace {

constexpr size_t kListLength = 10;
constexpr uint32_t kMostCustomers = 2000;
// A purchase is placed among at most this many products, evenly spaced by popularity.
constexpr uint32_t kMostRivals = 400;

struct Judge {
  uint32_t customer;
  std::vector<uint32_t> liked;  // Their liked hidden products, sorted.
};

bool holds(const std::vector<uint32_t>& sorted, uint32_t product) {
  return std::ranges::binary_search(sorted, product);
}

std::vector<Judge> findJudges(const Fitted& fitted, double liked) {
  const SparseRows& hidden = fitted.split.hidden;
  std::vector<Judge> judges;
  for (uint32_t customer = 0; customer < hidden.rowCount(); ++customer) {
    Judge judge{customer, {}};
    for (uint32_t entry = hidden.starts[customer]; entry < hidden.starts[customer + 1]; ++entry) {
      if (!fitted.hasRatings() || hidden.values[entry] >= liked) {
        judge.liked.push_back(hidden.columns[entry]);
      }
    }
    std::ranges::sort(judge.liked);
    if (!judge.liked.empty()) judges.push_back(std::move(judge));
  }
  return judges;
}

std::vector<Judge> sampleOf(const std::vector<Judge>& judges) {
  std::vector<Judge> sample;
  for (const uint32_t place : samplePlaces(judges.size(), kMostCustomers, 0, Sampler::Python)) {
    sample.push_back(judges[place]);
  }
  return sample;
}

ListQuality emptyQuality(const Fitted& fitted) {
  return {
      .ndcg = 0, .recall = 0, .quarterShares = std::vector<double>(fitted.hasRatings() ? 0 : 4)};
}

void addList(const std::vector<Scored>& list, const Judge& judge, ListQuality& quality) {
  static const auto discounts = Eigen::ArrayXd(
      std::numbers::ln2 / Eigen::ArrayXd::LinSpaced(kListLength, 2, kListLength + 1).log());
  double gain = 0;
  double found = 0;
  for (size_t place = 0; place < list.size(); ++place) {
    if (!holds(judge.liked, list[place].product)) continue;
    gain += discounts[place];
    ++found;
  }
  quality.ndcgOfCustomers.push_back(
      gain / discounts.head(std::min(kListLength, judge.liked.size())).sum());
  quality.ndcg += quality.ndcgOfCustomers.back();
  quality.recall += found / judge.liked.size();
}

void average(ListQuality& quality) {
  quality.ndcg /= quality.ndcgOfCustomers.size();
  quality.recall /= quality.ndcgOfCustomers.size();
  const double purchases = std::reduce(quality.quarterShares.begin(), quality.quarterShares.end());
  for (double& share : quality.quarterShares) share /= purchases;
}

// A judge's hidden purchases, followed by the other products that they are ranked among.
std::vector<uint32_t> contenders(const Judge& judge, const std::vector<uint32_t>& bought,
                                 const std::vector<uint32_t>& byPopularity) {
  std::vector<uint32_t> products = judge.liked;
  const size_t rivals = std::min<size_t>(kMostRivals, byPopularity.size());
  for (size_t rival = 0; rival < rivals; ++rival) {
    const uint32_t product = byPopularity[(rival + 0.5) * byPopularity.size() / rivals];
    if (!holds(bought, product)) products.push_back(product);
  }
  return products;
}

// Each purchase takes up a stretch of the ranking, with its ties, and the quarters share it by
// overlap.
[[gnu::noinline]] void addQuarters(const Eigen::ArrayXf& scores, const Judge& judge,
                                   ListQuality& quality) {
  const auto purchases = static_cast<Index>(judge.liked.size());
  const std::span rivals(scores.data() + purchases, scores.size() - purchases);
  for (const float score : scores.head(purchases)) {
    int below = 0;
    int notAbove = 0;
    for (const float rival : rivals) {
      below += rival < score;
      notAbove += rival <= score;
    }
    // A purchase that the sample of rivals missed still takes a place of its own.
    const int own = below == notAbove;
    const double scale = 4.0 / (rivals.size() + own);
    const double from = below * scale;
    const double to = (notAbove + own) * scale;
    for (int quarter = 0; quarter < 4; ++quarter) {
      const double overlap = std::min(to, quarter + 1.0) - std::max(from, quarter + 0.0);
      quality.quarterShares[quarter] += std::max(0.0, overlap) / (to - from);
    }
  }
}

std::vector<uint32_t> trainedProducts(const Fitted& fitted, const Judge& judge) {
  const auto row = columnsOf(fitted.split.training.cells, judge.customer);
  std::vector<uint32_t> products(row.begin(), row.end());
  std::ranges::sort(products);
  return products;
}

void judgePopularity(const Fitted& fitted, const Judge& judge, const ProductRanker& ranker,
                     ListQuality& quality) {
  const auto trained = trainedProducts(fitted, judge);
  std::vector<Scored> list;
  for (const uint32_t product : ranker.byPopularity()) {
    if (!holds(trained, product)) list.push_back({product});
    if (list.size() == kListLength) break;
  }
  addList(list, judge, quality);
  if (fitted.hasRatings()) return;
  const auto products = contenders(judge, trained, ranker.byPopularity());
  Eigen::ArrayXf counts(products.size());
  for (Index place = 0; place < counts.size(); ++place) {
    counts[place] = fitted.split.training.popularity[products[place]];
  }
  addQuarters(counts, judge, quality);
}

void judgeModel(const Fitted& fitted, const Judge& judge, const std::vector<int>& ks,
                ProductRanker& ranker, Ranking& ranking) {
  const Taste taste = fitted.taste(judge.customer, ks.back());
  const auto& lists = ranker.rank(taste, ks, columnsOf(fitted.split.training.cells, judge.customer),
                                  kListLength, judge.liked);
  for (size_t list = 0; list < ks.size(); ++list)
    addList(lists[list], judge, ranking.atK[ks[list]]);
  if (fitted.hasRatings()) return;

  const auto products = contenders(judge, trainedProducts(fitted, judge), ranker.byPopularity());
  const Matrix& profiles = fitted.model.layers(ks.back()).columns;
  Eigen::ArrayXd scores = fitted.model.baseline().productOffsets(products);
  int layer = 0;
  for (const int k : ks) {
    for (; layer < k; ++layer) {
      for (Index place = 0; place < scores.size(); ++place) {
        scores[place] += taste.coordinates[layer] * profiles(products[place], layer);
      }
    }
    const auto settled = scores.unaryExpr([&](double score) { return fitted.settle(score); });
    addQuarters(settled.cast<float>(), judge, ranking.atK[k]);
  }
}

}  // namespace

Steps<Ranking> rankHidden(const Fitted& fitted, std::vector<std::vector<int>> runs, double liked) {
  std::vector<Judge> judges = findJudges(fitted, liked);
  Ranking ranking{.atK = std::vector<ListQuality>(fitted.model.layerCount() + 1),
                  .sampled = judges.size() > kMostCustomers};
  if (ranking.sampled) judges = sampleOf(judges);
  ranking.customers = judges.size();
  if (judges.empty()) co_return ranking;

  ranking.popularity = emptyQuality(fitted);
  for (size_t run = 0; run < runs.size(); ++run) {
    const std::vector<int>& ks = runs[run];
    for (auto ready = fitted.model.prepare(ks.back()); ready.step();) {
      co_yield static_cast<double>(run) / runs.size();
    }
    ProductRanker ranker(fitted, ks.back());
    for (const int k : ks) ranking.atK[k] = emptyQuality(fitted);
    for (size_t judge = 0; judge < judges.size(); ++judge) {
      if (run == 0) judgePopularity(fitted, judges[judge], ranker, ranking.popularity);
      judgeModel(fitted, judges[judge], ks, ranker, ranking);
      if (judge % 8 == 7) co_yield (run + static_cast<double>(judge) / judges.size()) / runs.size();
    }
    for (const int k : ks) average(ranking.atK[k]);
  }
  average(ranking.popularity);
  co_return ranking;
}

}  // namespace strata
