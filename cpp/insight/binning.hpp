#pragma once

// Sums a window of a table, and of its layers, into bins.

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "linalg/layers.hpp"

namespace strata {

// A stretch of the ordered rows or columns, and the number of bins to show it in.
struct Stretch {
  uint32_t first = 0;
  uint32_t count = 0;
  uint32_t bins = 0;

  bool operator==(const Stretch&) const = default;
  [[nodiscard]] uint32_t startOfBin(uint32_t bin) const {
    return first + uint64_t{bin} * count / bins;
  }
};

struct Window {
  Stretch rows{};
  Stretch columns{};

  bool operator==(const Window&) const = default;
};

// A row's filled cells. What the layers model of a cell is its value less `shift`.
struct RowCells {
  std::span<const uint32_t> columns;  // Empty in a full table.
  std::span<const double> values;
  double shift = 0;
};

// Part of every rebuilt cell, beside its layers. Null for none.
struct Offsets {
  const Vector* rows = nullptr;
  const Vector* columns = nullptr;
};

struct HeatSource {
  std::function<RowCells(uint32_t)> row{};
  bool full = false;  // No cell is empty.
  std::function<Offsets(const Layers&)> offsetsBeside = [](const Layers&) { return Offsets{}; };
};

struct Bins {
  std::vector<float> means{};  // Of each bin's filled cells, row after row; NaN where it has none.
  std::vector<float> rowShifts{};  // Each row bin's mean shift.
  // A row for the offsets, then one a layer; a column a bin.
  Floats rowMeans{};
  Floats columnMeans{};
  // A row a bin, with the mean rebuilt value of its filled cells at k in column k + 1. Empty where
  // every bin is full or empty, since the mean profiles then give that.
  Floats modelled{};
};

// The orders give the row or column at each place.
Bins binTable(const HeatSource& source, const Layers& layers, const Window& window,
              std::span<const uint32_t> rowOrder, std::span<const uint32_t> columnOrder);

}  // namespace strata
