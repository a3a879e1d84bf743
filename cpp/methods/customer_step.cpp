#include "methods/customer_step.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "linalg/dense.hpp"
#include "methods/sides.hpp"

namespace strata {
namespace {

// The normal equations (DᵀD + diag(precision))·x = b, in which factors can be held at 0.
class NormalEquations {
 public:
  NormalEquations(const Matrix& design, const Vector& precision)
      : design_(design), precision_(precision), isFree_(Vector::Ones(precision.size())) {
    if (!isShort()) gram_ = gram(design);
  }

  [[nodiscard]] bool isFree(Index factor) const { return isFree_[factor] != 0; }
  void toggle(Index factor) { isFree_[factor] = 1 - isFree_[factor]; }

  // One column a right side.
  [[nodiscard]] Matrix solve(const Matrix& rightSides) const {
    if (isShort()) return solveByWoodbury(rightSides);
    Matrix system = isFree_.asDiagonal() * gram_ * isFree_.asDiagonal();
    system.diagonal() += precision_;
    return choleskySolve(system, isFree_.asDiagonal() * rightSides);
  }

  // DᵀD·x, in one factor.
  [[nodiscard]] double dataTerm(const Matrix& x, Index factor) const {
    const auto values = x.col(0).transpose();
    if (!isShort()) return gram_.row(factor).dot(values);
    double sum = 0;
    for (const auto& row : design_.rowwise()) sum += row[factor] * row.dot(values);
    return sum;
  }

 private:
  // With few ratings, a system of one equation a rating is the smaller.
  [[nodiscard]] bool isShort() const { return 2 * design_.rows() <= design_.cols(); }

  [[nodiscard]] Matrix solveByWoodbury(const Matrix& rightSides) const {
    const Vector inverse = isFree_.cwiseQuotient(precision_);
    Matrix x = inverse.asDiagonal() * rightSides;
    if (design_.rows() == 0) return x;
    const Matrix scaled = design_ * inverse.asDiagonal();
    Matrix system = productTransposed(scaled, design_);
    system.diagonal().array() += 1;
    addProduct(x, scaled, choleskySolve(system, product(design_, x)), Transpose::First, -1);
    return x;
  }

  const Matrix& design_;
  const Vector& precision_;
  Vector isFree_;
  Matrix gram_;
};

// Block principal pivoting (Júdice and Pires): swap every factor that is on the wrong side, and
// only the last of them, which cannot cycle, when that has stopped helping.
Matrix solveNonNegative(NormalEquations& equations, const Matrix& rightSide) {
  const double slack = 1e-12 * rightSide.cwiseAbs().maxCoeff();
  size_t fewest = SIZE_MAX;
  int setbacks = 0;
  std::vector<Index> wrong;
  for (int round = 0;; ++round) {
    Matrix x = equations.solve(rightSide);
    wrong.clear();
    for (Index factor = 0; factor < x.rows(); ++factor) {
      if (equations.isFree(factor) ? x(factor, 0) < 0
                                   : rightSide(factor, 0) - equations.dataTerm(x, factor) > slack) {
        wrong.push_back(factor);
      }
    }
    if (wrong.empty() || round > 10 * x.rows()) return x.cwiseMax(0);
    setbacks = wrong.size() < fewest ? 0 : setbacks + 1;
    fewest = std::min(fewest, wrong.size());
    if (setbacks > 3) wrong = {wrong.back()};
    for (const Index factor : wrong) equations.toggle(factor);
  }
}

}  // namespace

Vector CustomerStep::solve(std::span<const Rated> ratings, double usual, double origin,
                           CustomerProblem& problem, Matrix* terms) const {
  const auto rated = static_cast<Index>(ratings.size());
  const int count = products.count();
  Matrix& design = problem.design;
  design.resize(rated, count);
  problem.weights.setOnes(rated);
  problem.values.resize(rated);
  problem.credits.resize(rated);
  for (Index entry = 0; entry < rated; ++entry) {
    const auto [product, rating] = ratings[entry];
    std::copy_n(floats(products[product]), count, design.row(entry).data());
    problem.values[entry] = (rating - origin) / scale;
    problem.credits[entry] = (rating - usual) / scale;
  }
  problem.precision = penalties_;
  problem.pull = level_ * penalties_;
  adjust(ratings, problem);
  if (form == Form::WithOffsets) {
    // The factor that meets the products' offsets is no unknown: it is 1.
    const int constant = offsetFactor(count, kProducts);
    problem.values -= design.col(constant);
    design.col(constant).setZero();
    problem.precision[constant] = problem.pull[constant] = 1;
  }

  if (terms != nullptr) *terms = design.transpose() * problem.credits.asDiagonal();
  for (Index entry = 0; entry < rated; ++entry) {
    problem.pull += problem.values[entry] * design.row(entry).transpose();
    if (problem.weights[entry] != 1) design.row(entry) *= std::sqrt(problem.weights[entry]);
  }
  NormalEquations equations(design, problem.precision);
  const Matrix rightSide = problem.pull;
  const Matrix x =
      form == Form::Parts ? solveNonNegative(equations, rightSide) : equations.solve(rightSide);
  if (terms != nullptr && rated > 0) *terms = equations.solve(*terms);
  if (terms != nullptr) *terms = Matrix(terms->transpose());
  return x.col(0);
}

}  // namespace strata
