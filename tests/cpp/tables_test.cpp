#include "modes/tables.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <limits>
#include <numeric>

#include "base/random.hpp"

namespace strata::tables_test {
namespace {

constexpr double kEmpty = std::numeric_limits<double>::quiet_NaN();

Indexes all(size_t count) {
  Indexes indexes(count);
  std::iota(indexes.begin(), indexes.end(), 0);
  return indexes;
}

// Small counts, of which some are 0 and some empty.
Table randomTable(Random& random) {
  Table table{.labelled = true};
  table.values.resize(1 + random.upTo(6), 1 + random.upTo(5));
  for (Index row = 0; row < table.values.rows(); ++row) {
    table.rowLabels.push_back(std::to_string(row));
    for (Index column = 0; column < table.values.cols(); ++column) {
      table.values(row, column) = random.upTo(9) == 0 ? kEmpty : random.upTo(4);
    }
  }
  table.columnLabels.resize(table.values.cols());
  return table;
}

bool succeeds(Steps<Done> work) {
  try {
    work.finish();
    return true;
  } catch (const Failure&) {
    return false;
  }
}

void checkRebuilds(const Table& table, Decomposition& found) {
  const Indexes rows = all(found.rows.labels.size());
  const Indexes columns = all(found.columns.labels.size());
  const std::vector<double> rebuilt = found.rebuilt(rows, columns, found.layers.count());
  for (size_t cell = 0; cell < rebuilt.size(); ++cell) {
    const double value = table.values(found.rows.origins[cell / columns.size()],
                                      found.columns.origins[cell % columns.size()]);
    CHECK(std::isfinite(rebuilt[cell]));
    if (!std::isnan(value)) CHECK(rebuilt[cell] == doctest::Approx(value).epsilon(1e-8));
  }
  for (const double cos2 : found.measure(Measure::Cos2, true, rows, 0, 8)) {
    CHECK((cos2 >= 0 && cos2 <= 1));
  }
}

TEST_CASE("all the layers give back any small table, however it is prepared") {
  Random random(6);
  int analysed = 0;
  for (int trial = 0; trial < 60; ++trial) {
    const Table table = randomTable(random);
    const TableSettings ways[] = {
        {}, {.centreRows = true}, {.centreColumns = true, .scale = true, .principal = true}};
    Decomposition found;
    if (succeeds(decomposeTable(table, ways[trial % 3], found))) {
      checkRebuilds(table, found);
      ++analysed;
    }
    Decomposition counts;
    if (succeeds(decomposeCounts(table, {}, counts))) {
      checkRebuilds(table, counts);
      ++analysed;
    }
  }
  CHECK(analysed > 80);
}

TEST_CASE("the covariance of two scores is their layer's weight") {
  Random random(7);
  int layers = 0;
  for (int trial = 0; trial < 20; ++trial) {
    const Table first = randomTable(random);
    const Table second = randomTable(random);
    SharedPatterns found;
    if (!succeeds(decomposeCross(first, second, {}, {}, found))) continue;
    for (int layer = 0; layer < found.layers.count(); ++layer, ++layers) {
      const double sum = found.firstScores.col(layer).dot(found.secondScores.col(layer));
      CHECK(sum / (found.matched.size() - 1) == doctest::Approx(found.layers.weights[layer]));
    }
  }
  CHECK(layers > 15);
}

}  // namespace
}  // namespace strata::tables_test
