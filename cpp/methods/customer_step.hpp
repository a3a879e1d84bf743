#pragma once

#include <span>
#include <utility>

#include "methods/factors.hpp"
#include "model/model.hpp"

namespace strata {

// One customer's factors x are those with the least
//   Σ (weight·(x·q)² − 2·value·(x·q)) + Σ (precision·x² − 2·pull·x),
// as in RowStep, but found exactly and in double.
struct CustomerProblem {
  // One a rated product. `credits` is the part of each value that the reasons put down to it.
  Vector weights{}, values{}, credits{};
  Matrix design{};  // Each rated product's q.
  // One a factor.
  Vector precision{}, pull{};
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

  // Gives x, where x·q = 0 stands for a rating of `origin`. If asked, also one row a rated product:
  // what its credit adds to x. `problem` is scratch.
  Vector solve(std::span<const Rated> ratings, double usual, double origin,
               CustomerProblem& problem, Matrix* terms = nullptr) const;

  const Form form;
  const double scale;
  const Factors products;
  bool converged = true;  // False if the fit of the products gave up.

 private:
  // Makes the regression into the method's own problem.
  virtual void adjust(std::span<const Rated> /*ratings*/, CustomerProblem& /*problem*/) const {}

  Vector penalties_;
  double level_;
};

}  // namespace strata
