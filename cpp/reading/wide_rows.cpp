#include "reading/wide_rows.hpp"

#include <algorithm>

#include "reading/distinct_parts.hpp"
#include "reading/layout.hpp"

namespace strata {

[[clang::minsize]] void WideRows::chooseColumns() {
  Sample& sample = pass_.sample;
  scale_ = findWideScale(sample, sample.tallies, pass_.options);
  adopt(sample.tallies);
  if (sample.whole() && !scale_.question.code.empty()) sample.ask(scale_.question);
}

[[clang::minsize]] void WideRows::adopt(const std::vector<Tally>& tallies) {
  Reading& reading = pass_.reading;
  reading.valueColumns = scale_.columns;
  reading.numberColumns = numberColumns(pass_.sample, tallies);
  reading.missing = pass_.options.missing;
  for (const int code : scale_.codes) reading.missing.push_back(std::to_string(code));
}

[[clang::minsize]] void WideRows::reset() {
  const Reading& reading = pass_.reading;
  for (LeftOut* rows : {&unrated_, &badCells_, &summaries_}) rows->clear();
  rowCount_ = rowsTallied_ = codedCells_ = 0;
  tallies_.assign(pass_.sample.width(), {});
  numberOfColumn_.assign(tallies_.size(), noColumn);
  columnLabels_ = {};
  size_t first = 0;  // Unnamed columns are numbered from the first that holds ratings.
  if (!reading.header && !scale_.columns.empty()) first = std::ranges::min(scale_.columns);
  for (const uint32_t column : scale_.columns) {
    numberOfColumn_[column] = columnLabels_.intern(
        reading.header ? columnTitle(reading, column) : std::to_string(column - first + 1));
  }
  columnRated_.assign(columnLabels_.size(), 0);
}

bool WideRows::read(int most) {
  for (most = 1 + 4 * most / pass_.sample.width(); most > 0; --most) {
    if (!pass_.nextRow()) return false;
    readRow(pass_.tokeniser.row());
  }
  return true;
}

void WideRows::readRow(Cells cells) {
  const int labels = pass_.reading.rowLabels;
  const std::string_view label = cellAt(cells, labels);
  const bool labelled = labels != noColumn;
  if (pass_.overflows(cells) || (labelled && label.empty()) || pass_.isFootnote(cells) ||
      isRemark(cells)) {
    return pass_.leaveUnread(cells);
  }
  if (labelled && summaryRows_.holds(cells, pass_.line(), tallies_, pass_.valueOf)) {
    return summaries_.add(pass_.line(), label);
  }
  ++rowCount_;
  if (labels == 0 && isBlank(cells.subspan(1))) return unrated_.add(pass_.line(), label);
  readRatings(cells, labelled ? label : std::string_view(std::to_string(rowCount_)));
}

// A line of words, such as a note below the table: its empty cells say nothing about the others.
bool WideRows::isRemark(Cells cells) {
  bool words = false;
  for (size_t column = 0; column < std::min(cells.size(), tallies_.size()); ++column) {
    if (numberOfColumn_[column] == noColumn) continue;
    const double value = pass_.valueOf(cells[column]);
    if (isNumber(value)) return false;
    words |= value == textValue;
  }
  return words || (cells.size() == 1 && tallies_.size() > 1);
}

[[gnu::noinline]] void WideRows::readRatings(Cells cells, std::string_view label) {
  ++rowsTallied_;
  const size_t size = std::min(cells.size(), tallies_.size());
  const std::string_view* const cell = cells.data();
  const bool coded = !scale_.codes.empty();
  uint32_t row = UINT32_MAX;
  for (size_t column = 0; column < size; ++column) {
    if (cell[column].empty()) continue;  // settle() counts the gaps.
    const double value = pass_.valueOf(cell[column]);
    [[clang::always_inline]] tallies_[column].add(value);
    const int number = numberOfColumn_[column];
    if (number == noColumn) continue;
    if (!isNumber(value)) {
      if (value == textValue) badCells_.add(pass_.line(), cell[column]);
    } else if (coded && std::ranges::count(scale_.codes, value) > 0) {
      ++codedCells_;
    } else {
      if (row == UINT32_MAX) row = ratings_.customers.intern(label);
      collector_.add(row, number, value);
      columnRated_[number] = 1;
    }
  }
  if (row == UINT32_MAX) unrated_.add(pass_.line(), label);
}

[[clang::minsize]] bool WideRows::settle() {
  if (!summaryRows_.settle()) return false;
  for (Tally& tally : tallies_) tally.missing = rowsTallied_ - tally.numbers - tally.texts;
  WideScale scale = findWideScale(pass_.sample, tallies_, pass_.options);
  if (!scale.question.code.empty()) throw Failure(scale.question);
  const bool same = scale.columns == scale_.columns && scale.codes == scale_.codes;
  // Which rows count depends on the columns, and the reverse, so the two might never agree.
  if (!same && ++rereadings_ > 2) return true;
  scale_ = std::move(scale);
  adopt(tallies_);
  return same;
}

[[clang::minsize]] void WideRows::finish() {
  const Reading& reading = pass_.reading;
  const char* unratedRows = "unrated-customers";
  const char* unratedColumns = "unrated-products";
  if (reading.customersInColumns) std::swap(unratedRows, unratedColumns);

  std::vector<uint32_t> numbers(columnLabels_.size());
  for (uint32_t number = 0; number < numbers.size(); ++number) {
    if (columnRated_[number] != 0)
      numbers[number] = ratings_.products.intern(columnLabels_[number]);
  }
  if (ratings_.products.size() < numbers.size()) {
    collector_.renumberColumns(numbers);
    pass_.note(unratedColumns, numbers.size() - ratings_.products.size());
  }
  if (reading.customersInColumns) {
    collector_.transpose();
    std::swap(ratings_.customers, ratings_.products);
  }
  ratings_.productNames = distinctParts(ratings_.products);

  std::vector<uint32_t> texts;
  for (int column = 0; column < pass_.sample.width(); ++column) {
    const bool used = column == reading.rowLabels || numberOfColumn_[column] != noColumn;
    if (tallies_[column].isText() && !used) texts.push_back(column);
  }
  pass_.noteColumns("text-columns", texts);
  pass_.noteColumns("off-scale-columns", scale_.otherNumbers);
  if (!scale_.codes.empty()) {
    pass_.note("missing-assumed", codedCells_);
    pass_.notes.back().values = reading.missing;
  }
  pass_.accountForUnread(rowCount_);
  if (collector_.size() == 0 && badCells_.count() > 0) {
    throw Failure(badCells_.remark("unreadable"));
  }
  pass_.note("unreadable-cells", badCells_);
  pass_.note(unratedRows, unrated_);
  pass_.note("summary-rows", summaries_);
}

}  // namespace strata
