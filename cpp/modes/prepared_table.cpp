#include "modes/prepared_table.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "linalg/dense.hpp"
#include "linalg/svd.hpp"

namespace strata {
namespace {

using Sums = std::vector<double>;

struct Hole {
  uint32_t row;
  uint32_t column;
};

Indexes upTo(size_t count) {
  Indexes indexes(count);
  std::iota(indexes.begin(), indexes.end(), 0);
  return indexes;
}

const std::vector<std::string>& labelsOf(const TablePart& part, bool ofRows) {
  return ofRows == part.transposed ? part.table.columnLabels : part.table.rowLabels;
}

// Each column starts from its own first number, which makes a constant one exactly 0 and keeps the
// digits of a column far from 0.
Vector firstNumbers(const TablePart& part) {
  Vector firsts = Vector::Zero(part.columns.size());
  for (Index column = 0; column < firsts.size(); ++column) {
    for (const uint32_t row : part.rows) {
      firsts[column] = part.at(row, part.columns[column]);
      if (!std::isnan(firsts[column])) break;
    }
  }
  return firsts;
}

// The cells less their columns' shifts, with the column's mean in each empty one.
[[gnu::noinline]] std::vector<Hole> copyCells(const TablePart& part, Decomposition& into) {
  const size_t width = part.columns.size();
  into.dense.resize(part.rows.size(), width);
  std::vector<Hole> holes;
  Sums sums(width);
  const double* shifts = into.columns.shifts.data();
  double* cell = into.dense.data();
  for (uint32_t row = 0; row < part.rows.size(); ++row) {
    for (uint32_t column = 0; column < width; ++column, ++cell) {
      *cell = part.at(part.rows[row], part.columns[column]) - shifts[column];
      if (std::isnan(*cell)) {
        holes.push_back({row, column});
      } else {
        sums[column] += *cell;
      }
    }
  }
  Sums counts(width, part.rows.size());
  for (const Hole hole : holes) --counts[hole.column];
  for (const auto [row, column] : holes) into.dense(row, column) = sums[column] / counts[column];
  return holes;
}

[[gnu::noinline]] void addRow(const double* row, Sums& sums, Sums& squares) {
  for (size_t column = 0; column < sums.size(); ++column) {
    sums[column] += row[column];
    squares[column] += row[column] * row[column];
  }
}

[[gnu::noinline]] void standardiseRow(double* row, const Sums& means, const Sums& factors) {
  for (size_t column = 0; column < means.size(); ++column) {
    row[column] = (row[column] - means[column]) * factors[column];
  }
}

// Centres and scales `dense` once more, and gives each column's sum of squares. One pass serves,
// since a column already lies within √n deviations of 0.
Sums standardise(Standardising how, Decomposition& of) {
  const Index count = of.dense.rows();
  const Index width = of.dense.cols();
  Sums means(width);
  Sums squares(width);
  for (Index row = 0; row < count; ++row) addRow(&of.dense(row, 0), means, squares);
  if (!how.centre) return squares;
  Sums factors(width, 1);
  for (Index column = 0; column < width; ++column) {
    double& shift = of.columns.shifts[column];
    double& scale = of.columns.scales[column];
    means[column] /= count;
    shift += scale * means[column];
    const double deviation =
        std::sqrt(std::max(0.0, squares[column] / count - means[column] * means[column]));
    // 0.3 beside 0.1 + 0.2 is rounding, which scaling would pass off as a variable.
    if (deviation * scale <= std::numeric_limits<double>::epsilon() * std::abs(shift)) {
      factors[column] = 0;
    } else if (how.scale) {
      factors[column] = 1 / deviation;
      scale *= deviation;
    }
    squares[column] = count * std::pow(deviation * factors[column], 2);
  }
  for (Index row = 0; row < count; ++row) standardiseRow(&of.dense(row, 0), means, factors);
  return squares;
}

// Regularised iterative PCA (Josse and Husson, 2012): each σ becomes σ − noise/σ, where the noise
// is what the other layers hold for each degree of freedom, and at most the next σ².
void shrink(Layers& layers, int kept, double squares, bool centred) {
  const double rows = layers.rows.rows();
  const double free = rows - centred;
  const double columns = layers.columns.rows();
  for (int layer = 0; layer < kept; ++layer) squares -= std::pow(layers.weights[layer], 2);
  const double noise = std::clamp(
      rows * columns / std::min(columns, free) * squares / (free - kept) / (columns - kept), 0.0,
      std::pow(layers.weights[kept], 2));
  for (int layer = 0; layer < kept; ++layer) {
    double& weight = layers.weights[layer];
    if (weight > 0) weight -= noise / weight;
  }
}

// Gives the sum of the squared changes.
[[gnu::noinline]] double refill(const std::vector<Hole>& holes, const Layers& layers, int kept,
                                Matrix& table) {
  double change = 0;
  for (const auto [row, column] : holes) {
    const double value = layers.cell(row, column, kept);
    change += std::pow(value - table(row, column), 2);
    table(row, column) = value;
  }
  return change;
}

// The layers follow the cells by one step of subspace iteration a round. Gives whether they
// settled.
Steps<bool> fillHoles(const std::vector<Hole>& holes, Standardising how, int kept, Sums& squares,
                      Decomposition& of) {
  constexpr double kSettled = 1e-4;
  const double cells = of.dense.size();
  const double tolerance = cells <= kExactCells ? 1e-10 : kSettled;
  const int mostRounds = static_cast<int>(std::clamp(1e8 / cells, 60.0, 2000.0));
  auto starting = svd(of.dense, kept + 1);
  while (starting.step()) co_yield 0;
  Layers layers = starting.finish();
  double change = 1;
  double progress = 0;
  for (int round = 0; round < mostRounds && change > tolerance; ++round) {
    const Matrix rows = orthonormalised(product(of.dense, layers.columns.leftCols(kept + 1)));
    layers = layersOfProduct(rows, transposedProduct(of.dense, rows));
    const double total = std::accumulate(squares.begin(), squares.end(), 0.0);
    shrink(layers, kept, total, how.centre);
    const double moved = refill(holes, layers, kept, of.dense);
    change = moved > 0 ? std::sqrt(moved / holes.size() / (total / cells)) : 0;
    squares = standardise(how, of);
    progress = std::max(progress, std::min(1.0, std::log(change) / std::log(tolerance)));
    co_yield progress;
  }
  co_return change <= kSettled;
}

}  // namespace

void noteLabel(std::vector<Remark>& notes, const char* code, const std::string& label) {
  constexpr size_t kNamed = 5;
  if (notes.empty() || notes.back().code != code) notes.push_back({.code = code});
  if (notes.back().count++ < kNamed) notes.back().values.push_back(label);
}

TablePart TablePart::of(const Table& table, const Indexes& active, bool transposed) {
  TablePart part{table, upTo(table.values.rows()),
                 active.empty() ? upTo(table.values.cols()) : active, transposed};
  if (transposed) std::swap(part.rows, part.columns);
  return part;
}

void TablePart::dropEmpty(bool zerosToo, std::vector<Remark>& notes) {
  for (const bool ofRows : {true, false}) {
    const auto isEmpty = [&](uint32_t line) {
      for (const uint32_t other : ofRows ? columns : rows) {
        const double value = ofRows ? at(line, other) : at(other, line);
        if (!std::isnan(value) && (value != 0 || !zerosToo)) return false;
      }
      // The notes speak of the file as it is written.
      noteLabel(notes, ofRows == transposed ? "empty-columns" : "empty-rows",
                labelsOf(*this, ofRows)[line]);
      return true;
    };
    std::erase_if(ofRows ? rows : columns, isEmpty);
  }
}

void TablePart::describe(Decomposition& into) const {
  for (const bool ofRows : {true, false}) {
    Margin& margin = ofRows ? into.rows : into.columns;
    margin.origins = ofRows ? rows : columns;
    for (const uint32_t line : margin.origins) {
      margin.labels.push_back(labelsOf(*this, ofRows)[line]);
    }
  }
}

Steps<Index> prepareTable(const TablePart& part, Standardising how, Decomposition& into) {
  const Index width = part.columns.size();
  part.describe(into);
  into.columns.scales.setOnes(width);
  into.columns.shifts.setZero(width);
  if (how.centre) into.columns.shifts = firstNumbers(part);
  const std::vector<Hole> holes = copyCells(part, into);
  co_yield 0;
  Sums squares = standardise(how, into);
  if (!holes.empty()) {
    const int most = std::min<int>(part.rows.size() - how.centre, width) - 1;
    const int kept = std::max(0, std::min(how.fillLayers, most));
    into.notes.push_back({.code = "filled-cells",
                          .values = {std::to_string(kept)},
                          .count = static_cast<double>(holes.size())});
    if (kept > 0) {
      auto filling = fillHoles(holes, how, kept, squares, into);
      while (filling.step()) co_yield filling.progress();
      if (!filling.finish()) into.notes.push_back({.code = "filling-unsettled"});
    }
  }
  Index varying = width;
  for (Index column = 0; how.centre && column < width; ++column) {
    if (squares[column] > 0) continue;
    --varying;
    noteLabel(into.notes, part.transposed ? "constant-rows" : "constant-columns",
              into.columns.labels[column]);
  }
  co_return varying;
}

void markFilledCells(const TablePart& part, Decomposition& into) {
  const auto isFilling = [](const Remark& note) { return note.code == "filled-cells"; };
  if (std::ranges::none_of(into.notes, isFilling)) return;
  SparseRows& known = into.sparse;
  known.columnCount = part.columns.size();
  known.columns.reserve(into.dense.size());
  known.values.reserve(into.dense.size());
  for (uint32_t row = 0; row < part.rows.size(); ++row) {
    for (uint32_t column = 0; column < known.columnCount; ++column) {
      if (std::isnan(part.at(part.rows[row], part.columns[column]))) continue;
      known.columns.push_back(column);
      known.values.push_back(into.dense(row, column));
    }
    known.starts.push_back(known.values.size());
  }
}

}  // namespace strata
