#pragma once

#include <utility>
#include <vector>

#include "methods/normal_equations.hpp"

namespace strata {

// One customer's factors x are those with the least
//   Σ (weight·(x·q)² − 2·value·(x·q)) + Σ (precision·x² − 2·pull·x),
// as in Sweeper, but found exactly and in double.
struct CustomerProblem {
  explicit CustomerProblem(int count) : equations(count) {}

  NormalEquations equations;
  // One a rated product. `credits` is the part of each value that the reasons put down to it.
  // They only grow, so that the next customer can use them.
  std::vector<float> weights;
  std::vector<double> values, credits;
  // One a factor, padded as the equations need.
  Vector precision = Vector::Zero(equations.width), pull = precision, x = precision;
};

// A customer's ratings.
struct RatingRow {
  const uint32_t* products;
  const double* values;
  uint32_t size;
};

// How x·q reads.
enum class Form {
  AboveUsual,   // × scale, it is how far a rating is above the customer's mean.
  WithOffsets,  // × scale, above everyone's mean. Its additive part is split off as offsets.
  Parts,        // × scale, it is the rating, and no factor is negative.
  Preference,   // It is a score, and no rating.
};

// How a method places a customer, given its products. A fit ends with it and a fold-in is it, which
// is why a known customer's ratings land on that customer. As it stands, it is a ridge regression
// of the ratings, with one penalty a factor, that draws each factor towards `level`.
class CustomerStep {
 public:
  CustomerStep(Form form, double scale, Factors products, Vector penalties, double level = 0)
      : form(form),
        scale(scale),
        products(std::move(products)),
        penalties_(std::move(penalties)),
        level_(level) {}
  virtual ~CustomerStep() = default;

  // Finds problem.x, where x·q = 0 stands for a rating of `origin`.
  void solve(RatingRow ratings, double usual, double origin, CustomerProblem& problem) const;

  // After solve, one row a rated product: what its credit adds to x.
  [[nodiscard]] Matrix terms(RatingRow ratings, CustomerProblem& problem) const;

  const Form form;
  const double scale;
  const Factors products;
  bool converged = true;  // False if the fit of the products gave up.

 private:
  // Makes the regression into the method's own problem.
  virtual void adjust(RatingRow /*ratings*/, CustomerProblem& /*problem*/) const {}

  Vector penalties_;
  double level_;
};

}  // namespace strata
