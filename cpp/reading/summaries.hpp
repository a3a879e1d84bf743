#pragma once

// Totals, means and notes around the data. A label alone does not tell them from a customer or a
// product of the same name: position and arithmetic do.

#include "data/ratings.hpp"
#include "reading/sample.hpp"

namespace strata {

struct Sum {
  double total = 0;
  uint32_t count = 0;

  void add(double value) {
    total += value;
    ++count;
  }
  // Whether `value` is the total, the mean or the count.
  [[nodiscard]] bool gives(double value) const;
};

// Too large for a rating, or finer than half a star where the ratings are whole.
bool isOffScale(double value, double reach, bool fractional);

// Leaves out rows on the guess that no data follows them. If some does, the file is read again.
class Footer {
 public:
  // Whether this line may be left out, after so many rows of data.
  bool takes(uint32_t line, size_t dataAbove);
  [[nodiscard]] bool hasBegun(size_t dataAbove) const { return dataAbove_ == dataAbove; }
  // At the end of the file: whether every guess was right.
  bool settle(size_t data);

 private:
  static constexpr size_t never = SIZE_MAX;

  uint32_t earliestLine_ = 0;
  uint32_t line_ = 0;
  size_t dataAbove_ = never;
  bool interrupted_ = false;
};

// Finds the summary rows of a wide file or a table.
class SummaryRows {
 public:
  SummaryRows(const Sample& sample, bool ofRatings) : sample_(sample), ofRatings_(ofRatings) {}

  // Call for each row. `above` holds the rows of data so far.
  bool holds(Cells cells, uint32_t line, const std::vector<Tally>& above, ValueReader& valueOf);
  // At the end of the file: false if it has to be read again.
  bool settle();

 private:
  bool isSummary(Cells cells, Summary summary, uint32_t line, const std::vector<Tally>& above,
                 ValueReader& valueOf);

  const Sample& sample_;
  bool ofRatings_;
  Footer footer_;
  size_t dataAbove_ = 0;
  std::optional<size_t> provenAt_;  // The last row that is a summary wherever it stands.
  std::vector<Sum> earlier_;        // Of each column, above the part that is being read.
};

// Whether a column is named like a summary and holds the sum, mean or count of the other `columns`.
bool isMargin(const Sample& sample, const std::vector<uint32_t>& columns, uint32_t column);

// Whether a line of a long file would be a summary or a note, if it stood at the end.
bool looksLikeFooter(Cells cells, double value, const Reading& reading, const Ratings& above,
                     std::span<const double> valuesAbove);

}  // namespace strata
