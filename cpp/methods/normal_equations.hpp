#pragma once

#include <vector>

#include "methods/factors.hpp"

namespace strata {

// One customer's equations (Σ weight·q·qᵀ + diag(precision))·x = b, in double. A fit solves them
// for millions of customers, so they keep their memory from one to the next. Every vector here has
// `width` numbers, of which those past the last factor are 0.
class NormalEquations {
 public:
  explicit NormalEquations(int count) : count(count), width((count + 3) / 4 * 4) {}

  // Takes the q of each entry of `rated`, whose values are the weights, and adds Σ value·q to b.
  void assemble(const Factors& products, Line rated, const double* values, double* b);

  // An infinite precision holds its factor at 0.
  void factorise(const double* precision);

  // b becomes x.
  void solve(double* b);

  // b −= (Σ weight·q·qᵀ)·x
  void subtractFit(const double* x, double* b);

  const int count;
  const int width;

 private:
  // With few ratings, Woodbury's system of one equation a rating is the smaller.
  [[nodiscard]] bool isShort() const { return 3 * rated_ <= 2 * count; }
  double* designRow(int entry) { return design_.data() + static_cast<size_t>(entry) * width; }
  void cholesky(int size);
  void substitute(int size, double* b);

  int rated_ = 0;
  std::vector<double> design_;  // One row a rating: √weight·q.
  Vector gram_ = Vector::Zero(width * width);
  Vector upper_ = gram_;  // Cholesky's factor, less its diagonal.
  Vector inverseDiagonal_ = Vector::Zero(width);
  Vector inversePrecision_ = inverseDiagonal_;
  Vector ofFactors_ = inverseDiagonal_;
  Vector ofRatings_ = inverseDiagonal_;
};

}  // namespace strata
