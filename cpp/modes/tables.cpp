#include "modes/tables.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "linalg/dense.hpp"
#include "linalg/svd.hpp"
#include "modes/prepared_table.hpp"

namespace strata {
namespace {

constexpr double kPrepared = 0.4;  // Of the work.
constexpr int64_t kMostCovariances = 25'000'000;

// Centring leaves fewer layers than the table's size allows, and only `most` of them are kept.
Steps<Done> findLayers(Decomposition& of, int maxLayers, Index most) {
  most = std::max<Index>(1, most);
  auto solving = svd(of.dense, std::min<Index>(maxLayers, most));
  while (solving.step()) co_yield solving.progress(kPrepared, 1);
  Layers& layers = of.layers = solving.finish();
  layers.complete |= layers.count() >= most;
  if (layers.count() > most) {
    layers.rows = Matrix(layers.rows.leftCols(most));
    layers.columns = Matrix(layers.columns.leftCols(most));
    layers.weights = Vector(layers.weights.head(most));
  }
  co_return {};
}

TablePart turned(const TablePart& part) {
  return {part.table, part.columns, part.rows, !part.transposed};
}

double countAt(const TablePart& part, uint32_t row, uint32_t column) {
  const double count = part.at(row, column);
  return std::isnan(count) ? 0 : count;
}

// The standardised residuals (n − e)/√(eN), where e = row total × column total / N is expected.
void prepareCounts(const TablePart& part, Decomposition& into) {
  Vector rowTotals = Vector::Zero(part.rows.size());
  Vector columnTotals = Vector::Zero(part.columns.size());
  into.dense.resize(rowTotals.size(), columnTotals.size());
  double total = 0;
  double blanks = 0;
  for (Index row = 0; row < rowTotals.size(); ++row) {
    for (Index column = 0; column < columnTotals.size(); ++column) {
      const double count = countAt(part, part.rows[row], part.columns[column]);
      if (count < 0) {
        throw Failure({.code = "negative-count",
                       .values = {into.rows.labels[row], into.columns.labels[column]},
                       .count = count});
      }
      blanks += std::isnan(part.at(part.rows[row], part.columns[column]));
      into.dense(row, column) = count;
      rowTotals[row] += count;
      columnTotals[column] += count;
      total += count;
    }
  }
  if (blanks > 0) into.notes.push_back({.code = "blank-counts", .count = blanks});
  for (auto [margin, totals] :
       {std::pair(&into.rows, &rowTotals), {&into.columns, &columnTotals}}) {
    margin->bases = margin->scales = margin->stretches = *totals;
    for (Index line = 0; line < totals->size(); ++line) {
      margin->bases[line] /= std::sqrt(total);
      margin->scales[line] = std::sqrt((*totals)[line]);
      margin->stretches[line] = std::sqrt(total / (*totals)[line]);
    }
  }
  for (Index row = 0; row < rowTotals.size(); ++row) {
    for (Index column = 0; column < columnTotals.size(); ++column) {
      double& cell = into.dense(row, column);
      const double expected = rowTotals[row] * columnTotals[column] / total;
      // Else a table with no association would get axes made of rounding errors.
      const bool asExpected = std::abs(cell - expected) <= 1e-13 * expected;
      cell = asExpected ? 0 : (cell - expected) / std::sqrt(expected * total);
    }
  }
  into.total = total;
}

Labels distinctLabels(const TablePart& part) {
  Labels labels;
  for (const uint32_t row : part.rows) {
    const uint32_t before = labels.size();
    if (labels.intern(part.table.rowLabels[row]) < before) {
      throw Failure({.code = "repeated-label", .values = {part.table.rowLabels[row]}});
    }
  }
  return labels;
}

// Leaves both with the rows that they share, in the order of the first.
void matchRows(TablePart& first, TablePart& second, std::vector<Remark>& notes) {
  const auto& firstLabels = first.table.rowLabels;
  const auto& secondLabels = second.table.rowLabels;
  if (!first.table.labelled || !second.table.labelled) {
    if (firstLabels.size() != secondLabels.size()) throw Failure({.code = "unlabelled-rows"});
    if (&first.table != &second.table) notes.push_back({.code = "matched-by-order"});
    return;
  }
  if (firstLabels == secondLabels) return;
  const Labels ofFirst = distinctLabels(first);
  const Labels ofSecond = distinctLabels(second);
  first.rows.clear();
  second.rows.clear();
  for (uint32_t row = 0; row < firstLabels.size(); ++row) {
    if (const auto match = ofSecond.find(firstLabels[row])) {
      first.rows.push_back(row);
      second.rows.push_back(*match);
    } else {
      noteLabel(notes, "only-in-first", firstLabels[row]);
    }
  }
  for (const std::string& label : secondLabels) {
    if (!ofFirst.find(label)) noteLabel(notes, "only-in-second", label);
  }
}

// A row that is empty in either table says nothing about what they share.
void dropEmptyPairs(TablePart& part, TablePart& other, std::vector<Remark>& notes) {
  const Indexes before = part.rows;
  part.dropEmpty(false, notes);
  size_t kept = 0;
  for (size_t place = 0; place < before.size() && kept < part.rows.size(); ++place) {
    if (before[place] == part.rows[kept]) other.rows[kept++] = other.rows[place];
  }
  other.rows.resize(kept);
}

std::vector<double> correlationsOf(const Matrix& first, const Matrix& second) {
  const Matrix firsts = gram(first);
  const Matrix seconds = gram(second);
  const Matrix both = transposedProduct(first, second);
  std::vector<double> correlations(first.cols());
  for (Index layer = 0; layer < first.cols(); ++layer) {
    const double lengths = std::sqrt(firsts(layer, layer)) * std::sqrt(seconds(layer, layer));
    if (lengths > 0) correlations[layer] = std::min(1.0, both(layer, layer) / lengths);
  }
  return correlations;
}

}  // namespace

Steps<Done> decomposeTable(const Table& table, TableSettings settings, Decomposition& into) {
  TablePart part = TablePart::of(table, settings.columns, settings.transposed);
  part.dropEmpty(false, into.notes);
  if (part.rows.empty()) throw Failure({.code = "no-numbers"});
  const Index count = part.rows.size();
  if (settings.principal && count < 2) throw Failure({.code = "too-few-rows"});

  // Centring the rows is centring the columns of the table on its side.
  const TablePart centred = settings.centreRows ? turned(part) : part;
  auto preparing = prepareTable(
      centred, {settings.centreRows || settings.centreColumns, settings.scale, settings.fillLayers},
      into);
  while (preparing.step()) co_yield preparing.progress(0, kPrepared);
  const Index varying = preparing.finish();
  if (settings.centreRows) {
    into.dense = Matrix(into.dense.transpose());
    std::swap(into.rows, into.columns);
  }
  markFilledCells(part, into);

  Index most = std::min(count, into.dense.cols());
  if (settings.principal) {
    most = std::min(count - 1, varying);
    into.eigenvalueDivisor = count;
    into.columns.stretches.setConstant(into.dense.cols(), 1 / std::sqrt(count));
  }
  auto solving = findLayers(into, settings.maxLayers, most);
  while (solving.step()) co_yield solving.progress();
  co_return {};
}

Steps<Done> decomposeCounts(const Table& table, TableSettings settings, Decomposition& into) {
  TablePart part = TablePart::of(table, settings.columns, false);
  part.dropEmpty(true, into.notes);
  part.describe(into);
  prepareCounts(part, into);
  const Index most = std::min(into.dense.rows(), into.dense.cols()) - 1;
  if (most < 1) throw Failure({.code = "too-few-counts"});
  auto solving = findLayers(into, settings.maxLayers, most);
  while (solving.step()) co_yield solving.progress();
  co_return {};
}

std::vector<double> SharedPatterns::scores(bool ofFirst, uint32_t first, uint32_t end,
                                           int k) const {
  const Matrix& all = ofFirst ? firstScores : secondScores;
  std::vector<double> some;
  for (uint32_t row = first; row < end; ++row) {
    for (int layer = 0; layer < k; ++layer)
      some.push_back(layer < all.cols() ? all(row, layer) : 0);
  }
  return some;
}

std::vector<float> SharedPatterns::standardScores(bool ofFirst, int layer) const {
  const Matrix& all = ofFirst ? firstScores : secondScores;
  const std::vector<double> own = coordinatesOnLayer(all, Vector::Ones(all.cols()), layer);
  double squares = 0;
  for (const double score : own) squares += score * score;
  const double factor = squares > 0 ? std::sqrt(own.size() / squares) : 0;
  std::vector<float> standard(own.size());
  for (size_t row = 0; row < own.size(); ++row) standard[row] = own[row] * factor;
  return standard;
}

Steps<Done> decomposeCross(const Table& first, const Table& second, TableSettings settings,
                           Indexes secondColumns, SharedPatterns& into) {
  TablePart parts[] = {TablePart::of(first, settings.columns, false),
                       TablePart::of(second, secondColumns, false)};
  matchRows(parts[0], parts[1], into.notes);
  // Leaving rows out of one can empty a column of the other.
  for (const int side : {0, 1, 0}) dropEmptyPairs(parts[side], parts[1 - side], into.notes);
  const Index count = parts[0].rows.size();
  if (count < 2) throw Failure({.code = "too-few-matches", .count = static_cast<double>(count)});
  if (static_cast<int64_t>(parts[0].columns.size()) * parts[1].columns.size() > kMostCovariances) {
    throw Failure({.code = "too-many-cells", .count = kMostCovariances});
  }

  Decomposition prepared[2];
  Index most = count - 1;
  for (const int side : {0, 1}) {
    auto preparing =
        prepareTable(parts[side], {true, settings.scale, settings.fillLayers}, prepared[side]);
    while (preparing.step()) co_yield kPrepared*(side + preparing.progress()) / 2;
    most = std::min(most, preparing.finish());
    for (const Remark& note : prepared[side].notes) into.notes.push_back(note);
    (side == 0 ? into.rows : into.columns).labels = prepared[side].columns.labels;
  }
  into.matched = prepared[first.labelled || !second.labelled ? 0 : 1].rows.labels;
  // Scaled columns have deviation 1 over n, so that their covariances are then correlations.
  into.dense.setZero(prepared[0].dense.cols(), prepared[1].dense.cols());
  addProduct(into.dense, prepared[0].dense, prepared[1].dense, Transpose::First,
             1.0 / (settings.scale ? count : count - 1));
  if (!std::isfinite(into.dense.squaredNorm())) throw Failure({.code = "numbers-too-large"});
  auto solving = findLayers(into, settings.maxLayers, most);
  while (solving.step()) co_yield solving.progress();
  into.firstScores = product(prepared[0].dense, into.layers.rows);
  into.secondScores = product(prepared[1].dense, into.layers.columns);
  into.correlations = correlationsOf(into.firstScores, into.secondScores);
  co_return {};
}

}  // namespace strata
