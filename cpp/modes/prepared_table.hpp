#pragma once

// From a table as it was read to a full, centred and scaled one.

#include "base/steps.hpp"
#include "data/table.hpp"
#include "modes/decomposition.hpp"

namespace strata {

// Some rows and columns of a table, which may be read on its side.
struct TablePart {
  const Table& table;
  Indexes rows{};
  Indexes columns{};
  bool transposed = false;  // `rows` are then columns of the table.

  // Every row, and the `active` columns, or all of them if none is named.
  static TablePart of(const Table& table, const Indexes& active, bool transposed);

  [[nodiscard]] double at(uint32_t row, uint32_t column) const {
    const Index width = table.values.cols();
    return table.values.data()[transposed ? column * width + row : row * width + column];
  }

  // Leaves out the rows and columns that have only empty cells, or only those and zeros.
  void dropEmpty(bool zerosToo, std::vector<Remark>& notes);

  // Gives both margins their labels and origins.
  void describe(Decomposition& into) const;
};

struct Standardising {
  bool centre = false;  // Each column.
  bool scale = false;   // By its deviation over n.
  int fillLayers = 2;
};

// Fills `dense`, and the columns' shifts and scales. Empty cells are filled from the first layers.
// A constant column is exactly 0 once centred. The result is the number of the others.
Steps<Index> prepareTable(const TablePart& part, Standardising how, Decomposition& into);

// Keeps in `sparse` the cells of `dense` that `part` has, if it lacks any.
void markFilledCells(const TablePart& part, Decomposition& into);

// A note on several rows or columns, which names the first few.
void noteLabel(std::vector<Remark>& notes, const char* code, const std::string& label);

}  // namespace strata
