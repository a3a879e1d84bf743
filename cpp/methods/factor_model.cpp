#include "methods/factor_model.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "linalg/dense.hpp"
#include "methods/rotation.hpp"
#include "methods/sides.hpp"

namespace strata {
namespace {

// What takes a customer's factors x to their offset and coordinates.
struct Readout {
  Vector centre{};
  Vector toOffset{};
  Matrix toCoordinates{};  // Applies to x − centre.
};

class FactorModel final : public Model {
 public:
  FactorModel(const Training& training, bool purchases, std::unique_ptr<const CustomerStep> step)
      : training_(training), purchases_(purchases), step_(std::move(step)) {}

  [[nodiscard]] const Baseline& baseline(int /*k*/) const override { return baseline_; }
  [[nodiscard]] int layerCount() const override { return layers_.count(); }
  [[nodiscard]] const Layers& layers(int /*k*/) const override { return layers_; }
  [[nodiscard]] bool predictsRatings() const override { return isCentred() && !purchases_; }

  [[nodiscard]] FoldIn foldIn(std::span<const Rated> ratings, int /*k*/,
                              bool known) const override {
    const double usual = isCentred() ? usualRating(training_, ratings, known) : 0;
    std::vector<uint32_t> products;
    std::vector<double> values;
    for (const auto [product, rating] : ratings) {
      products.push_back(product);
      values.push_back(rating);
    }
    const RatingRow row{products.data(), values.data(), static_cast<uint32_t>(ratings.size())};
    CustomerProblem problem(step_->products.count());
    step_->solve(row, usual, usual + originOffset(usual), problem);
    const Matrix terms = step_->terms(row, problem);
    const Vector x = problem.x.head(terms.cols());
    const Matrix centred = (x - readout_.centre).transpose();
    return {.usual = usual,
            .offset = originOffset(usual) + x.dot(readout_.toOffset),
            .coordinates = product(centred, readout_.toCoordinates).row(0),
            .offsetTerms = product(terms, Matrix(readout_.toOffset)).col(0),
            .coordinateTerms = product(terms, readout_.toCoordinates)};
  }

  Steps<Done> build(int layers, const Factors* draft);

 private:
  [[nodiscard]] bool isCentred() const { return step_->form != Form::Preference; }

  // From the customer's usual rating to where x·q starts.
  [[nodiscard]] double originOffset(double usual) const {
    if (step_->form == Form::WithOffsets) return training_.mean - usual;
    return step_->form == Form::Parts ? -usual : 0;
  }

  void splitOffOffsets(Matrix& customers, Matrix& products);

  const Training& training_;
  bool purchases_;
  std::unique_ptr<const CustomerStep> step_;
  Baseline baseline_;
  Layers layers_;
  Readout readout_;
};

// Non-negative parts must not be mixed, only sorted and scaled.
Rotation sortedParts(const Matrix& customerGram, const Matrix& productGram) {
  const Index count = customerGram.rows();
  Vector left = customerGram.diagonal().cwiseProduct(productGram.diagonal()).cwiseSqrt();
  Rotation sorted{Matrix::Zero(count, count), Vector::Zero(count), Matrix::Zero(count, count)};
  for (Index layer = 0; layer < count; ++layer) {
    const Index part = std::max_element(left.data(), left.data() + count) - left.data();
    if (left[part] == 0) break;
    sorted.weights[layer] = std::exchange(left[part], 0);
    sorted.toRows(part, layer) = 1 / std::sqrt(customerGram(part, part));
    sorted.toColumns(part, layer) = 1 / std::sqrt(productGram(part, part));
  }
  return sorted;
}

Index rowsInStep(const Matrix& tall) { return 1 + 20'000'000 / (tall.cols() * tall.cols()); }

Steps<Matrix> gramInSteps(const Matrix& tall) {
  Matrix sum = Matrix::Zero(tall.cols(), tall.cols());
  for (Index first = 0; first < tall.rows(); first += rowsInStep(tall)) {
    sum += gram(tall.middleRows(first, std::min(rowsInStep(tall), tall.rows() - first)));
    co_yield 0;
  }
  co_return sum;
}

Steps<Matrix> productInSteps(Matrix tall, const Matrix& small) {
  // Where it fits, the result takes the place of the rows that it came from.
  const bool inPlace = small.cols() == tall.cols();
  Matrix apart(inPlace ? 0 : tall.rows(), small.cols());
  Matrix& result = inPlace ? tall : apart;
  for (Index first = 0; first < tall.rows(); first += rowsInStep(tall)) {
    const Index rows = std::min(rowsInStep(tall), tall.rows() - first);
    result.middleRows(first, rows) = product(tall.middleRows(first, rows), small);
    co_yield 0;
  }
  co_return std::move(result);
}

// With x̄ and q̄ the means over the ratings, x·q = x·q̄ + x̄·(q − q̄) + (x − x̄)·(q − q̄). Only the
// last needs layers.
void FactorModel::splitOffOffsets(Matrix& customers, Matrix& products) {
  const double ratings = training_.cells.size();
  Vector productCentre = Vector::Zero(products.cols());
  for (Index row = 0; row < products.rows(); ++row) {
    productCentre += training_.popularity[row] / ratings * products.row(row).transpose();
  }
  for (Index row = 0; row < customers.rows(); ++row) {
    readout_.centre += training_.cells.sizeOf(row) / ratings * customers.row(row).transpose();
  }
  readout_.toOffset = step_->scale * productCentre;
  for (Index row = 0; row < customers.rows(); ++row) {
    baseline_.customerOffsets[row] += customers.row(row).dot(readout_.toOffset);
    customers.row(row) -= readout_.centre.transpose();
  }
  for (Index row = 0; row < products.rows(); ++row) {
    products.row(row) -= productCentre.transpose();
    baseline_.productOffsets[row] = step_->scale * products.row(row).dot(readout_.centre);
  }
}

Steps<Done> FactorModel::build(int layers, const Factors* draft) {
  const SparseRows& cells = training_.cells;
  const int count = step_->products.count();
  baseline_ = plainBaseline(training_, isCentred());
  for (uint32_t row = 0; row < cells.rowCount(); ++row) {
    baseline_.customerOffsets[row] = originOffset(baseline_.usual[row]);
  }

  Matrix customers = draft != nullptr ? draft->toMatrix() : Matrix(cells.rowCount(), count);
  if (draft == nullptr) {
    CustomerProblem problem(count);
    auto placing = eachRow(cells.starts, count * (count + 24) / 16, [&](uint32_t customer) {
      const uint32_t first = cells.starts[customer];
      const double usual = baseline_.usual[customer];
      step_->solve(
          {cells.columns.data() + first, cells.values.data() + first, cells.sizeOf(customer)},
          usual, usual + originOffset(usual), problem);
      customers.row(customer) = problem.x.head(count);
    });
    while (placing.step()) co_yield placing.progress();
  }
  Matrix products = step_->products.toMatrix();
  readout_ = {Vector::Zero(count), Vector::Zero(count)};
  const bool withOffsets = step_->form == Form::WithOffsets;
  if (withOffsets) splitOffOffsets(customers, products);

  auto customerGram = gramInSteps(customers);
  while (customerGram.step()) co_yield 1;
  auto productGram = gramInSteps(products);
  while (productGram.step()) co_yield 1;
  // The evidence switches a layer off by degrees: drop it once it is a thousandth of a deviation.
  const double cellCount = static_cast<double>(cells.rowCount()) * cells.columnCount;
  const double negligible = withOffsets ? 1e-3 * std::sqrt(cellCount) : 1e-6;
  const Rotation rotation =
      step_->form == Form::Parts
          ? sortedParts(customerGram.finish(), productGram.finish())
          : rotationOf(customerGram.finish(), productGram.finish(), negligible);

  const Matrix toColumns = rotation.toColumns.leftCols(layers);
  auto columns = productInSteps(std::move(products), toColumns);
  while (columns.step()) co_yield 1;
  // Flipping the columns of toRows flips those of the rows that it will make.
  layers_ = {.rows = rotation.toRows.leftCols(layers),
             .weights = step_->scale * rotation.weights.head(layers),
             .columns = columns.finish(),
             .converged = step_->converged};
  fixSigns(layers_);
  readout_.toCoordinates = layers_.rows * layers_.weights.asDiagonal();
  auto rows = productInSteps(std::move(customers), layers_.rows);
  while (rows.step()) co_yield 1;
  layers_.rows = rows.finish();
  co_return {};
}

}  // namespace

Fitting factorModel(const Training& training, const FitOptions& options, int layers,
                    std::unique_ptr<const CustomerStep> step, const Factors* draft) {
  auto model = std::make_unique<FactorModel>(training, options.purchases, std::move(step));
  for (auto building = model->build(layers, draft); building.step();) co_yield building.progress();
  co_return model;
}

Steps<Done> offerDraft(const Training& training, const FitOptions& options, int layers,
                       std::unique_ptr<const CustomerStep> step, const Factors& customers,
                       int round) {
  auto building = factorModel(training, options, layers, std::move(step), &customers);
  while (building.step()) co_yield 0;
  options.onDraft(building.finish(), round);
  co_yield 1;
  co_return {};
}

}  // namespace strata
