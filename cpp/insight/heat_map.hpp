#pragma once

// A table and its reconstruction as pixels. It knows no ratings: any table with layers will do.

#include "insight/binning.hpp"

namespace strata {

// The mean of each bin, row after row; NaN where a bin has no cell.
struct Tile {
  std::vector<float> values{};
  double spread = 0;   // Their root mean square.
  double largest = 0;  // In size.
};

struct Tiles {
  Tile rebuilt{};
  Tile residual{};  // Over the filled cells alone.
};

class HeatMap {
 public:
  // Orders the rows and columns by their angle in the first two of these layers, for good.
  HeatMap(HeatSource source, const Layers& layers);

  // Bins the table once, so that each tile then costs pixels × k at most.
  void frame(const Window& window, const Layers& layers);

  [[nodiscard]] const Tile& observed() const { return observed_; }
  [[nodiscard]] Tiles tiles(int k) const;
  [[nodiscard]] Tile layerAlone(int layer) const;

  // Each bin's mean entry in one layer's profile, and each row bin's mean shift.
  [[nodiscard]] std::vector<float> rowProfile(int layer) const;
  [[nodiscard]] std::vector<float> columnProfile(int layer) const;
  [[nodiscard]] const std::vector<float>& rowShifts() const { return bins_.rowShifts; }

  // The row or column at each place.
  [[nodiscard]] const std::vector<uint32_t>& rowOrder() const { return rowOrder_; }
  [[nodiscard]] const std::vector<uint32_t>& columnOrder() const { return columnOrder_; }

 private:
  [[nodiscard]] Tile sumOfLayers(int first, int end, bool withOffsets) const;

  HeatSource source_;
  std::vector<uint32_t> rowOrder_;
  std::vector<uint32_t> columnOrder_;

  Bins bins_;
  Tile observed_;
  Eigen::VectorXf weights_;
};

}  // namespace strata
