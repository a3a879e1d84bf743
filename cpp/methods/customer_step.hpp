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
// is why a known customer's ratings land on that customer.
class CustomerStep {
 public:
  CustomerStep(Form form, double scale, Factors products)
      : form(form), scale(scale), products(std::move(products)) {}
  virtual ~CustomerStep() = default;

  // Gives x. If asked, also one row a rated product: what its credit adds to x. `problem` is
  // scratch.
  Vector solve(std::span<const Rated> ratings, double usual, CustomerProblem& problem,
               Matrix* terms = nullptr) const;

  const Form form;
  const double scale;
  const Factors products;

 private:
  // Gets the design filled in, weights of 1, and the rest as zeros of the right size.
  virtual void pose(std::span<const Rated> ratings, double usual,
                    CustomerProblem& problem) const = 0;
};

}  // namespace strata
