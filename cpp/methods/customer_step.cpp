#include "methods/customer_step.hpp"

#include <algorithm>
#include <cmath>

#include "methods/sides.hpp"

namespace strata {
namespace {

// Block principal pivoting (Júdice and Pires): swap every factor that is on the wrong side, and
// only the last of them, which cannot cycle, when that has stopped helping. It starts from the x
// that holds no factor at 0.
void makeNonNegative(CustomerProblem& problem) {
  NormalEquations& equations = problem.equations;
  Vector& x = problem.x;
  const double slack = 1e-12 * problem.pull.cwiseAbs().maxCoeff();
  Vector precision = problem.precision;
  Vector gradient = problem.pull;
  size_t fewest = SIZE_MAX;
  int setbacks = 0;
  std::vector<int> wrong;
  for (int round = 0; round <= 10 * equations.count; ++round) {
    wrong.clear();
    for (int factor = 0; factor < equations.count; ++factor) {
      if (std::isinf(precision[factor]) ? gradient[factor] > slack : x[factor] < 0) {
        wrong.push_back(factor);
      }
    }
    if (wrong.empty()) return;
    setbacks = wrong.size() < fewest ? 0 : setbacks + 1;
    fewest = std::min(fewest, wrong.size());
    if (setbacks > 3) wrong = {wrong.back()};
    for (const int factor : wrong) {
      precision[factor] = std::isinf(precision[factor]) ? problem.precision[factor] : INFINITY;
    }
    x = gradient = problem.pull;
    equations.factorise(precision.data());
    equations.solve(x.data());
    equations.subtractFit(x.data(), gradient.data());
  }
  x = x.cwiseMax(0);
}

}  // namespace

void CustomerStep::solve(RatingRow ratings, double usual, double origin,
                         CustomerProblem& problem) const {
  const int count = products.count();
  if (problem.values.size() < ratings.size) {
    problem.weights.resize(ratings.size, 1);
    problem.values.resize(ratings.size);
    problem.credits.resize(ratings.size);
  }
  // With offsets, the factor that meets the products' own is no unknown: it is 1.
  const bool withOffsets = form == Form::WithOffsets;
  const int constant = offsetFactor(count, kProducts);
  const double perUnit = 1 / scale;
  for (uint32_t entry = 0; entry < ratings.size; ++entry) {
    problem.values[entry] = (ratings.values[entry] - origin) * perUnit -
                            (withOffsets ? products(ratings.products[entry], constant) : 0);
    problem.credits[entry] = (ratings.values[entry] - usual) * perUnit;
  }
  for (int factor = 0; factor < count; ++factor) {
    problem.precision[factor] = penalties_[factor];
    problem.pull[factor] = level_ * penalties_[factor];
  }
  adjust(ratings, problem);
  if (withOffsets) problem.precision[constant] = INFINITY;

  NormalEquations& equations = problem.equations;
  equations.assemble(products, {ratings.products, problem.weights.data(), ratings.size},
                     problem.values.data(), problem.pull.data());
  equations.factorise(problem.precision.data());
  problem.x = problem.pull;
  equations.solve(problem.x.data());
  if (withOffsets) problem.x[constant] = 1;
  if (form == Form::Parts && problem.x.minCoeff() < 0) makeNonNegative(problem);
}

Matrix CustomerStep::terms(RatingRow ratings, CustomerProblem& problem) const {
  Matrix terms(ratings.size, products.count());
  Vector term(problem.equations.width);
  for (uint32_t entry = 0; entry < ratings.size; ++entry) {
    for (int factor = 0; factor < term.size(); ++factor) {
      term[factor] = problem.credits[entry] * products(ratings.products[entry], factor);
    }
    problem.equations.solve(term.data());
    std::copy_n(term.data(), terms.cols(), terms.row(entry).data());
  }
  return terms;
}

}  // namespace strata
