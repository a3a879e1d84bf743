#pragma once

// Bins a table and its reconstruction into pixels. It knows no ratings: any table with layers will
// do.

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

// The mean of each bin, row after row; NaN where a bin has no cell.
struct Tile {
  std::vector<float> values{};
  double spread = 0;   // Their root mean square.
  double largest = 0;  // In size.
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

class HeatMap {
 public:
  // Orders the rows and columns by their angle in the first two of these layers, for good.
  HeatMap(HeatSource source, const Layers& layers);

  // Bins the table once, so that each tile then costs pixels × k at most.
  void frame(const Window& window, const Layers& layers);

  [[nodiscard]] const Tile& observed() const { return observed_; }
  [[nodiscard]] Tile rebuilt(int k) const;
  [[nodiscard]] Tile residual(int k) const;  // Over the filled cells alone.
  [[nodiscard]] Tile layerAlone(int layer) const;

  // Each bin's mean entry in one layer's profile, and each row bin's mean shift.
  [[nodiscard]] std::vector<float> rowProfile(int layer) const;
  [[nodiscard]] std::vector<float> columnProfile(int layer) const;
  [[nodiscard]] const std::vector<float>& rowShifts() const { return rowShifts_; }

  // The row or column at each place.
  [[nodiscard]] const std::vector<uint32_t>& rowOrder() const { return rowOrder_; }
  [[nodiscard]] const std::vector<uint32_t>& columnOrder() const { return columnOrder_; }

 private:
  using Floats = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
  struct Binner;

  [[nodiscard]] Tile sumOfLayers(int first, int end, bool withOffsets) const;

  HeatSource source_;
  std::vector<uint32_t> rowOrder_;
  std::vector<uint32_t> columnOrder_;

  Tile observed_;
  std::vector<float> rowShifts_;
  Eigen::VectorXf weights_;
  // A row for the offsets, then one a layer; a column a bin.
  Floats rowMeans_;
  Floats columnMeans_;
  // A row a k, and a column a bin: the mean rebuilt value of the bin's filled cells.
  Floats modelled_;
};

}  // namespace strata
