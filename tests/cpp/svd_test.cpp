// The truncated solver, on tables just too large for the exact one.

#include "linalg/svd.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "linalg/packed_gram.hpp"
#include "svd_checks.hpp"

namespace strata::svd_test {

using namespace svd_checks;

const Vector kNoShifts;

void addRow(SparseRows& table, const std::vector<std::pair<uint32_t, double>>& cells) {
  for (const auto& [column, value] : cells) {
    table.columns.push_back(column);
    table.values.push_back(value);
  }
  table.starts.push_back(table.columns.size());
}

// Row 0 and column 0 stay empty.
SparseRows randomRatings(uint32_t rows, uint32_t columns) {
  Random random(rows);
  SparseRows table{.columnCount = columns, .starts = {0, 0}};
  while (table.rowCount() < rows) {
    std::vector<std::pair<uint32_t, double>> cells;
    for (uint32_t column = 1 + random.upTo(5); column < columns;
         column += 1 + random.upTo(column)) {
      cells.emplace_back(column, 1 + random.upTo(4));
    }
    addRow(table, cells);
  }
  return table;
}

// Two rows and two columns a weight, far apart: the weight times (0.6, 0.8)ᵀ(0.8, −0.6).
SparseRows withWeights(const std::vector<double>& weights, uint32_t pairs) {
  SparseRows table{.columnCount = 2 * pairs};
  for (const double share : {0.6, 0.8}) {
    for (uint32_t pair = 0; pair < pairs; ++pair) {
      const double size = pair < weights.size() ? share * weights[pair] : 0;
      addRow(table, {{pair, 0.8 * size}, {2 * pairs - 1 - pair, -0.6 * size}});
    }
  }
  return table;
}

// Rings in which each row has its own column and the next: σ = 2|cos(πj / length)|.
SparseRows rings(uint32_t count, uint32_t length) {
  SparseRows table{.columnCount = count * length};
  for (uint32_t row = 0; row < count * length; ++row) {
    addRow(table, {{row, 1}, {row - row % length + (row + 1) % length, 1}});
  }
  return table;
}

template <class Formula>
std::vector<double> sequence(int count, Formula formula) {
  std::vector<double> values(count);
  for (int index = 0; index < count; ++index) values[index] = formula(index);
  return values;
}

Layers withRisingProgress(Steps<Layers> solving) {
  double before = 0;
  bool rising = true;
  while (solving.step()) rising &= std::exchange(before, solving.progress()) <= solving.progress();
  CHECK((rising && before <= 1));
  return solving.finish();
}

// The accuracy that docs/solver.md promises. `back` is AᵀU and `forth` AV.
void checkAccuracy(const Layers& layers, const double* expected, const Matrix& back,
                   const Matrix& forth) {
  CHECK(layers.converged);
  for (int layer = 0; layer < layers.count(); ++layer) {
    CHECK(std::abs(layers.weights[layer] - expected[layer]) <=
          std::max(1e-5 * expected[layer], 1e-6 * expected[0]));
  }
  Matrix residuals = back - layers.columns * layers.weights.asDiagonal();
  CHECK(largest(normaliseColumns(residuals)) <= 1e-4 * expected[0]);
  CHECK(largest(forth - layers.rows * layers.weights.asDiagonal()) <= 1e-7 * expected[0]);
  checkProfiles(layers, 2e-5, 1e-5);
}

Layers solveChecked(const SparseRows& table, int count, const double* expected,
                    const Vector& shifts = kNoShifts) {
  REQUIRE(int64_t{table.rowCount()} * table.columnCount > kExactCells);
  Layers layers = withRisingProgress(svd(table, shifts, count));
  REQUIRE(layers.count() == count);
  const ShiftedRows shifted(table, shifts);
  checkAccuracy(layers, expected, shifted.transposedTimes(layers.rows),
                shifted.times(layers.columns));
  return layers;
}

Layers solveWeights(std::vector<double> weights, int count, uint32_t pairs = 260) {
  const SparseRows table = withWeights(weights, pairs);
  weights.resize(pairs);
  return solveChecked(table, count, weights.data());
}

TEST_CASE("the truncated and exact solvers agree on shifted ratings, tall and flat") {
  const SparseRows tall = randomRatings(1260, 200);
  for (const SparseRows& table : {tall, tall.transposed()}) {
    const Vector shifts = Vector::LinSpaced(table.rowCount(), 2, 4);
    const Matrix dense = ShiftedRows(table, shifts).dense();
    const Layers exact = exactSvd(dense);
    for (const int count : {11, 25}) {  // By Lanczos, and from the whole Gram matrix.
      const Layers layers = solveChecked(table, count, exact.weights.data(), shifts);
      CHECK(largest(layers.columns.leftCols(3) - exact.columns.leftCols(3)) < 1e-5);
      CHECK(layers.totalSquares == doctest::Approx(dense.squaredNorm()).epsilon(1e-12));
      CHECK((layers.rows.row(0).isZero(0) && layers.columns.row(0).isZero(0)));
      CHECK_FALSE(layers.complete);
    }
  }
}

TEST_CASE("the same table gives the same layers") {
  const SparseRows table = randomRatings(600, 500);
  CHECK(svd(table, kNoShifts, 5).finish().rows == svd(table, kNoShifts, 5).finish().rows);
}

TEST_CASE("dense tables of every shape") {
  const auto weights = sequence(12, [](int layer) { return std::pow(0.4, layer); });
  for (const auto& [rows, columns] : {std::pair{9000, 30}, {30, 9000}, {501, 503}, {503, 501}}) {
    const Vector scale = Vector::Map(weights.data(), 12);
    const Matrix table =
        productTransposed(cosines(rows, 12) * scale.asDiagonal(), cosines(columns, 12));
    const Layers layers = withRisingProgress(svd(table, 10));
    REQUIRE(layers.count() == 10);
    checkAccuracy(layers, weights.data(), transposedProduct(table, layers.rows),
                  product(table, layers.columns));
  }
}

TEST_CASE("every copy of a repeated weight appears") {
  SUBCASE("each customer rates a different product") {
    SparseRows table{.columnCount = 3000};
    for (uint32_t row = 0; row < 3000; ++row) addRow(table, {{row, 1 + row % 5}});
    solveChecked(table, 30, std::vector<double>(30, 5).data());
  }
  SUBCASE("only five different weights") {
    solveWeights(sequence(400, [](int at) { return 5 - std::floor(at / 80.0); }), 30, 400);
  }
  SUBCASE("eleven copies among distinct weights") {
    solveWeights(sequence(260, [](int at) { return at >= 2 && at < 13 ? 0.95 : 1 - at / 260.0; }),
                 16);
  }
  SUBCASE("many weights that all but tie") {
    solveWeights(sequence(260, [](int at) { return at < 30 ? 1 - 2e-5 * at : 0.5 - at / 600.0; }),
                 6);
  }
  SUBCASE("rings of 24") {
    const auto weights =
        sequence(30, [](int at) { return at < 22 ? 2 : 2 * std::cos(std::numbers::pi / 24); });
    solveChecked(rings(22, 24), 30, weights.data());
  }
}

TEST_CASE("close weights take restarts, and a solver that runs out of passes says so") {
  const SparseRows ring = rings(1, 510);
  const auto weights =
      sequence(3, [](int at) { return 2 * std::cos(std::numbers::pi * std::min(at, 1) / 510); });
  solveChecked(ring, 3, weights.data());

  const ShiftedRows table(ring, kNoShifts);
  const Packing packing(table.census(3));
  PackedGram<float> packed(packing);
  packed.fill(table).finish();
  CHECK_FALSE(layersFrom(lanczos(packed, 3, 10).finish(), false, table, 3).finish().converged);
}

TEST_CASE("wide spectra and extreme scales") {
  for (const double fall : {0.8, 0.5, 0.2}) {
    solveWeights(sequence(260, [&](int at) { return std::pow(fall, std::min(at, 30)); }), 15);
  }
  for (const double scale : {1e-30, 1e30}) {
    solveWeights(sequence(260, [&](int at) { return scale / (1 + at); }), 8);
  }
}

TEST_CASE("a table with fewer layers than asked for ends in exact zeros") {
  for (const auto& weights : {std::vector<double>{}, std::vector<double>{36, 16}}) {
    const Layers layers = solveWeights(weights, 10);
    CHECK(layers.complete);
    CHECK(layers.weights.tail(10 - weights.size()).isZero(0));
  }
  // No row or column is empty here: two groups of customers, each buying its own products.
  SparseRows groups{.columnCount = 200};
  for (uint32_t row = 0; row < 1300; ++row) {
    std::vector<std::pair<uint32_t, double>> cells(100);
    for (uint32_t cell = 0; cell < 100; ++cell) cells[cell] = {2 * cell + (row < 400 ? 0 : 1), 1};
    addRow(groups, cells);
  }
  const Layers layers = solveChecked(groups, 5, std::array<double, 5>{300, 200}.data());
  CHECK(layers.complete);
  CHECK(layers.weights.tail(3).isZero(0));
}

}  // namespace strata::svd_test
