#pragma once

#include "base/steps.hpp"
#include "insight/fitted.hpp"

namespace strata {

// How well lists of ten find the liked hidden ratings, over the customers who have one.
struct ListQuality {
  double ndcg = kNoFigure;
  double recall = kNoFigure;
  std::vector<double> ndcgOfCustomers{};
  // For purchases: the share of hidden ones in each quarter of the customer's ranked products,
  // lowest first.
  std::vector<double> quarterShares{};
};

struct Ranking {
  std::vector<ListQuality> atK{};  // From 0. A k that was not asked for has no figures.
  ListQuality popularity{};
  uint32_t customers = 0;
  bool sampled = false;  // There were more such customers than those ranked.
};

// `runs` is as Fitted::curveRuns gives it.
Steps<Ranking> rankHidden(const Fitted& fitted, std::vector<std::vector<int>> runs, double liked);

}  // namespace strata
