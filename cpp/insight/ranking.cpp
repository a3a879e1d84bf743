#include "insight/ranking.hpp"

#include <numbers>
#include <optional>

#include "insight/product_ranker.hpp"
#include "insight/purchase_quarters.hpp"

namespace strata {
namespace {

constexpr size_t kListLength = 10;
constexpr uint32_t kMostCustomers = 2000;

struct Judge {
  uint32_t customer;
  std::vector<uint32_t> liked;  // Their liked hidden products, sorted.
};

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
    if (!std::ranges::binary_search(judge.liked, list[place].product)) continue;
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

void judgePopularity(const Fitted& fitted, const Judge& judge, const ProductRanker& ranker,
                     ListQuality& quality) {
  const auto trained = columnsOf(fitted.split.training.cells, judge.customer);
  std::vector<Scored> list;
  for (const uint32_t product : ranker.byPopularity()) {
    if (std::ranges::find(trained, product) == trained.end()) list.push_back({product});
    if (list.size() == kListLength) break;
  }
  addList(list, judge, quality);
}

void judgeModel(const Fitted& fitted, const Judge& judge, const std::vector<int>& ks,
                ProductRanker& ranker, Ranking& ranking) {
  const Taste taste = fitted.taste(judge.customer, ks.back());
  const auto& lists = ranker.rank(taste, ks, columnsOf(fitted.split.training.cells, judge.customer),
                                  kListLength, judge.liked);
  for (size_t list = 0; list < ks.size(); ++list)
    addList(lists[list], judge, ranking.atK[ks[list]]);
}

void placePurchases(const Judge& judge, const std::vector<int>& ks, PurchaseQuarters& quarters,
                    bool byPopularityToo, Ranking& ranking) {
  quarters.turnTo(judge.customer, judge.liked);
  if (byPopularityToo) quarters.addByPopularity(ranking.popularity.quarterShares);
  for (const int k : ks) quarters.addByScore(k, ranking.atK[k].quarterShares);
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
    std::optional<PurchaseQuarters> quarters;
    if (!fitted.hasRatings()) quarters.emplace(fitted, ranker.byPopularity(), ks.back());
    for (const int k : ks) ranking.atK[k] = emptyQuality(fitted);
    for (size_t judge = 0; judge < judges.size(); ++judge) {
      if (run == 0) judgePopularity(fitted, judges[judge], ranker, ranking.popularity);
      judgeModel(fitted, judges[judge], ks, ranker, ranking);
      if (quarters) placePurchases(judges[judge], ks, *quarters, run == 0, ranking);
      if (judge % 8 == 7) co_yield (run + static_cast<double>(judge) / judges.size()) / runs.size();
    }
    for (const int k : ks) average(ranking.atK[k]);
  }
  average(ranking.popularity);
  co_return ranking;
}

}  // namespace strata
