#include "modes/decomposition.hpp"

#include <algorithm>
#include <limits>

namespace strata {
namespace {

double entryOr(const Vector& values, Index index, double otherwise) {
  return values.size() > 0 ? values[index] : otherwise;
}

double restored(const Decomposition& of, Index row, Index column, double prepared) {
  return entryOr(of.rows.shifts, row, 0) + entryOr(of.columns.shifts, column, 0) +
         entryOr(of.rows.bases, row, 0) * entryOr(of.columns.bases, column, 0) +
         entryOr(of.rows.scales, row, 1) * entryOr(of.columns.scales, column, 1) * prepared;
}

void findSquares(Decomposition& of) {
  of.rows.squares.setZero(of.layers.rows.rows());
  of.columns.squares.setZero(of.layers.columns.rows());
  const auto add = [&](Index row, Index column, double value) {
    of.rows.squares[row] += value * value;
    of.columns.squares[column] += value * value;
  };
  for (Index row = 0; row < of.rows.squares.size(); ++row) {
    if (of.dense.size() > 0) {
      for (Index column = 0; column < of.dense.cols(); ++column) {
        add(row, column, of.dense(row, column));
      }
      continue;
    }
    for (uint32_t cell = of.sparse.starts[row]; cell < of.sparse.starts[row + 1]; ++cell) {
      add(row, of.sparse.columns[cell], of.sparse.values[cell]);
    }
  }
}

}  // namespace

std::vector<double> Decomposition::measure(Measure what, bool ofRows, const Indexes& indexes,
                                           int first, int end) {
  if (what == Measure::Cos2 && rows.squares.size() == 0) findSquares(*this);
  const Margin& margin = ofRows ? rows : columns;
  const Matrix& profiles = ofRows ? layers.rows : layers.columns;
  std::vector<double> figures(indexes.size() * (end - first));
  for (size_t place = 0; place < indexes.size(); ++place) {
    const uint32_t index = indexes[place];
    for (int layer = first; layer < std::min(end, layers.count()); ++layer) {
      const double entry = profiles(index, layer);
      const double length = entry * layers.weights[layer];
      double& figure = figures[place * (end - first) + layer - first];
      if (what == Measure::Coordinate) {
        figure += length * entryOr(margin.stretches, index, 1);
      } else if (what == Measure::Contribution) {
        figure = 100 * entry * entry;
      } else if (what == Measure::Profile) {
        figure = entry;
      } else if (margin.squares[index] > 0) {
        figure = std::min(1.0, length * length / margin.squares[index]);
      }
    }
  }
  return figures;
}

std::vector<double> Decomposition::onLayer(bool ofRows, int layer) const {
  const Vector& stretches = (ofRows ? rows : columns).stretches;
  auto coordinates =
      coordinatesOnLayer(ofRows ? layers.rows : layers.columns, layers.weights, layer);
  for (Index index = 0; index < stretches.size(); ++index) coordinates[index] *= stretches[index];
  return coordinates;
}

std::vector<double> Decomposition::observed(const Indexes& ofRows, const Indexes& ofColumns) const {
  const double absent = dense.size() > 0 ? std::numeric_limits<double>::quiet_NaN() : 0;
  std::vector<double> cells;
  std::vector<double> line;
  const bool full = isFull();
  for (const uint32_t row : ofRows) {
    if (!full) {
      line.assign(layers.columns.rows(), absent);
      for (uint32_t cell = sparse.starts[row]; cell < sparse.starts[row + 1]; ++cell) {
        line[sparse.columns[cell]] = sparse.values[cell];
      }
    }
    for (const uint32_t column : ofColumns) {
      cells.push_back(restored(*this, row, column, full ? dense(row, column) : line[column]));
    }
  }
  return cells;
}

std::vector<double> Decomposition::rebuilt(const Indexes& ofRows, const Indexes& ofColumns,
                                           int k) const {
  std::vector<double> cells;
  cells.reserve(ofRows.size() * ofColumns.size());
  k = std::min(k, layers.count());
  for (const uint32_t row : ofRows) {
    for (const uint32_t column : ofColumns) {
      cells.push_back(restored(*this, row, column, k > 0 ? layers.cell(row, column, k) : 0));
    }
  }
  return cells;
}

}  // namespace strata
