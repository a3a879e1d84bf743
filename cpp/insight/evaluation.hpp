#pragma once

#include "base/steps.hpp"
#include "insight/fitted.hpp"
#include "insight/quartiles.hpp"

namespace strata {

enum class SortBy { Score, Rating, Popularity };

// How the first k layers do on the hidden ratings.
struct Evaluation {
  double hidden = 0;
  double rmse = kNoFigure;
  double mae = kNoFigure;
  double likedShare = kNoFigure;
  std::vector<Quartile> quartiles{};
};

Evaluation evaluate(const Fitted& fitted, int k, double liked, SortBy sortBy);

// One for each hidden rating, to compare two models rating by rating.
std::vector<double> squaredErrors(const Fitted& fitted, int k);

// The RMSE on `cells` at each k, from 0. A k that the model's curves leave out has no figure.
Steps<std::vector<double>> errorCurve(const Fitted& fitted, const SparseRows& cells);

// The k of the lowest figure, the smallest of several that tie; −1 where there is no figure.
int lowestAt(const std::vector<double>& curve);

// Hidden ratings whose customer or product has no training rating.
uint32_t countUnlearnable(const Split& split);

// Whether the mean of first − second is outside its own 95% interval around 0.
bool differBeyondNoise(const std::vector<double>& first, const std::vector<double>& second);

}  // namespace strata
