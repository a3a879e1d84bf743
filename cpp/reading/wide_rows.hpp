#pragma once

#include "reading/collector.hpp"
#include "reading/pass.hpp"
#include "reading/scale.hpp"
#include "reading/summaries.hpp"

namespace strata {

// The rows of a wide file. Until `finish` they are the customers, whichever they really are.
class WideRows {
 public:
  WideRows(Pass& pass, Ratings& ratings, Collector& collector)
      : pass_(pass), ratings_(ratings), collector_(collector) {}

  // Call once the layout is known to be wide.
  void chooseColumns();

  // As in Reader.
  void reset();
  bool read(int most);
  bool settle();
  void finish();

  [[nodiscard]] bool respelledHeader() const { return columnLabels_.respelled(); }

 private:
  void adopt(const std::vector<Tally>& tallies);
  bool isRemark(Cells cells);
  void readRow(Cells cells);
  void readRatings(Cells cells, std::string_view label);

  Pass& pass_;
  Ratings& ratings_;
  Collector& collector_;
  SummaryRows summaryRows_{pass_.sample, true};
  WideScale scale_;
  std::vector<Tally> tallies_;
  Labels columnLabels_;
  std::vector<int> numberOfColumn_;
  std::vector<uint8_t> columnRated_;
  uint32_t rowCount_ = 0;
  uint32_t rowsTallied_ = 0;
  uint32_t codedCells_ = 0;
  int rereadings_ = 0;
  LeftOut unrated_, badCells_, summaries_;
};

}  // namespace strata
