#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/steps.hpp"
#include "data/ratings.hpp"

namespace strata {

// Takes ratings in file order, and makes them the cells of a Ratings.
class Collector {
 public:
  // Rows are numbered in order of first appearance.
  [[gnu::always_inline]] void add(uint32_t row, uint32_t column, double value) {
    if (grouped_ && row != openRow_) changeRow(row);
    if (!grouped_) rows_.push_back(row);
    columns_.push_back(column);
    values_.push_back(value);
  }

  [[nodiscard]] size_t size() const { return values_.size(); }
  [[nodiscard]] std::span<const double> values() const { return values_; }

  // Calls `visit(row, column, value)` in file order.
  void forEach(const auto& visit) const {
    uint32_t row = 0;
    for (uint32_t entry = 0; entry < size(); ++entry) {
      if (row + 1 < starts_.size() && starts_[row + 1] == entry) ++row;
      visit(grouped_ ? row : rows_[entry], columns_[entry], values_[entry]);
    }
  }

  // Call between chunks. Makes room for the whole file at once, since arrays that double leave
  // holes in a memory that cannot shrink.
  void expect(double shareRead, double shareOfNextChunk);

  void renumberColumns(const std::vector<uint32_t>& numbers);
  void transpose();

  // Groups by customer and merges repeated pairs, whose surplus it returns. `ratings` comes with
  // its labels and `purchases`.
  Steps<uint32_t> finish(Ratings& ratings);

 private:
  void changeRow(uint32_t row);
  void ungroup();
  Steps<Done> group(Ratings& ratings);

  // While each row's ratings come together, `starts_` stands in for `rows_`.
  bool grouped_ = true;
  uint32_t openRow_ = UINT32_MAX;
  std::vector<uint32_t> starts_;
  std::vector<uint32_t> rows_;
  std::vector<uint32_t> columns_;
  std::vector<double> values_;
};

}  // namespace strata
