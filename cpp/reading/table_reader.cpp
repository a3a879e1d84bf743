// Plain tables: columns of numbers, beside row labels and columns of text.

#include <algorithm>

#include "data/table.hpp"
#include "reading/layout.hpp"
#include "reading/limits.hpp"
#include "reading/reader.hpp"
#include "reading/summaries.hpp"

namespace strata {
namespace {

// Whether most of a text column's cells are a number and then one and the same word, as "39 mm" is.
[[clang::minsize]] bool holdsUnits(const Sample& sample, size_t column) {
  std::string_view unit;
  size_t count = 0;
  for (const SampleRow& row : sample.rows) {
    const std::string_view cell = row[column];
    const size_t end = cell.find_last_of("0123456789") + 1;
    if (end == cell.size() || !isNumber(parseNumber(cell.substr(0, end)).value)) continue;
    if (unit.empty()) unit = cell.substr(end);
    count += cell.substr(end) == unit;
  }
  return 2 * count > sample.rows.size();
}

class TableReader final : public Reader {
 public:
  [[clang::minsize]] TableReader(const Head& head, const ReadingOptions& options, Table& table)
      : Reader(head, options), table_(table), counter_(findTableLayout(pass_.sample, options)) {
    chooseColumns(pass_.sample.tallies);
  }

  [[clang::minsize]] Steps<Done> finish() override {
    for (const uint32_t column : reading_.valueColumns) {
      const std::string title = columnTitle(reading_, column);
      if (tallies_[column].isText()) throw Failure({.code = "text-column", .values = {title}});
      table_.columnLabels.push_back(title);
    }
    // Rows without a number at the end are notes.
    const size_t rows = table_.rowLabels.size() - trailingLines_.size();
    for (size_t at = 0; at < trailingLines_.size(); ++at) {
      pass_.unread.add(trailingLines_[at], table_.rowLabels[rows + at]);
    }
    if (table_.columnLabels.empty() || rows == 0) throw Failure({.code = "no-numbers"});
    pass_.accountForUnread(rows);
    table_.rowLabels.resize(rows);
    for (TextColumn& column : table_.textColumns) column.textOfRow.resize(rows);
    makeRoom(rows);
    pass_.note("unreadable-cells", badCells_);
    pass_.note("summary-rows", totals_);
    pass_.noteColumns("summary-columns", totalColumns_);
    if (counter_ != noColumn) pass_.noteColumns("row-numbers", {uint32_t(counter_)});
    std::vector<uint32_t> withUnits;
    for (uint32_t column = 0; column < tallies_.size(); ++column) {
      if (tallies_[column].isText() && holdsUnits(pass_.sample, column))
        withUnits.push_back(column);
    }
    pass_.noteColumns("unit-columns", withUnits);
    co_return Done{};
  }

 private:
  [[clang::minsize]] void chooseColumns(const std::vector<Tally>& tallies) {
    const Sample& sample = pass_.sample;
    reading_.numberColumns = numberColumns(sample, tallies);
    textColumns_.clear();
    for (int column = 0; column < sample.width(); ++column) {
      if (tallies[column].isText() && column != reading_.rowLabels) textColumns_.push_back(column);
    }
    if (!pass_.options.values.empty()) return;
    reading_.valueColumns.clear();
    totalColumns_.clear();
    for (const uint32_t column : reading_.numberColumns) {
      if (int(column) == counter_) continue;
      // A "Total" may be a variable, unless it adds up or meets a row of totals.
      const std::string& name = reading_.columnNames[column];
      const bool margin =
          (summaryOf(name) >= Summary::Total || name == "All" || name == "Ensemble") &&
          (totals_.count() > 0 || isMargin(sample, reading_.numberColumns, column));
      (margin ? totalColumns_ : reading_.valueColumns).push_back(column);
    }
  }

  [[clang::minsize]] void reset() override {
    table_ = {.labelled = reading_.rowLabels != noColumn};
    table_.values.resize(0, reading_.valueColumns.size());
    for (const uint32_t column : textColumns_) {
      table_.textColumns.push_back({.name = columnTitle(reading_, column)});
    }
    tallies_.assign(pass_.sample.width(), {});
    row_.resize(tallies_.size());
    trailingLines_.clear();
    badCells_.clear();
    totals_.clear();
  }

  // The values go straight to the table, whose rows are reallocated, so that it is never held
  // twice.
  [[gnu::noinline, clang::minsize]] void makeRoom(double rows) {
    table_.values.conservativeResize(Index(std::min<double>(rows, mostRows())), Eigen::NoChange);
  }

  [[nodiscard]] size_t mostRows() const {
    return limits::tableCells / std::max<size_t>(table_.values.cols(), 1);
  }

  bool readRows(int most) override {
    for (most = 1 + 4 * most / row_.size(); most > 0; --most) {
      if (!pass_.nextRow()) return false;
      const Cells cells = pass_.tokeniser.row();
      if (pass_.overflows(cells) || pass_.isFootnote(cells)) {
        pass_.leaveUnread(cells);
      } else {
        readRow(cells);
      }
    }
    return true;
  }

  void readRow(Cells cells) {
    const std::string_view label = cellAt(cells, reading_.rowLabels);
    bool hasNumber = false;
    bool hasWords = false;
    for (size_t column = 0; double& value : row_) {
      value = pass_.valueOf(cellAt(cells, column++));
      hasNumber |= isNumber(value);
    }
    for (const uint32_t column : reading_.valueColumns) hasWords |= row_[column] == textValue;
    // Such as a line of units.
    const bool stray = hasWords || cells.size() == 1 || (table_.labelled && label.empty());
    if (!hasNumber && stray && row_.size() > 1) return pass_.leaveUnread(cells);
    if (hasNumber && summaryRows_.holds(cells, pass_.line(), tallies_, pass_.valueOf)) {
      return totals_.add(pass_.line(), label);
    }
    for (Tally* tally = tallies_.data(); const double value : row_) (tally++)->count(value);

    const size_t row = table_.rowLabels.size();
    if (row >= mostRows()) throw Failure({.code = "too-many-cells", .count = limits::tableCells});
    if (row == table_.values.rows()) makeRoom(1.5 * row + 1);
    double* value = table_.values.data() + row * table_.values.cols();
    for (const uint32_t column : reading_.valueColumns) {
      if (hasWords && row_[column] == textValue) badCells_.add(pass_.line(), cells[column]);
      *value++ = isNumber(row_[column]) ? row_[column] : missingValue;
    }
    addTexts(cells, hasNumber);
  }

  void addTexts(Cells cells, bool hasNumber) {
    for (size_t text = 0; text < textColumns_.size(); ++text) {
      TextColumn& column = table_.textColumns[text];
      column.textOfRow.push_back(column.texts.intern(cellAt(cells, textColumns_[text])));
    }
    const std::string_view label = cellAt(cells, reading_.rowLabels);
    table_.rowLabels.push_back(label.empty() ? std::to_string(table_.rowLabels.size() + 1)
                                             : std::string(label));
    hasNumber ? trailingLines_.clear() : trailingLines_.push_back(pass_.line());
  }

  [[clang::minsize]] void afterChunk(double shareRead, double /*shareOfChunk*/) override {
    const double expected = table_.rowLabels.size() / shareRead;
    if (std::min<double>(expected, mostRows()) <= table_.values.rows()) return;
    makeRoom(1.1 * expected);
    table_.rowLabels.reserve(table_.values.rows());
  }

  [[clang::minsize]] bool settle() override {
    if (!summaryRows_.settle()) return false;
    if (std::exchange(settled_, true)) return true;
    const auto before = std::pair(reading_.valueColumns, textColumns_);
    chooseColumns(tallies_);
    return before.first == reading_.valueColumns && before.second == textColumns_;
  }

  Table& table_;
  Reading& reading_ = pass_.reading;
  int counter_;
  std::vector<uint32_t> textColumns_;
  std::vector<uint32_t> totalColumns_;
  std::vector<Tally> tallies_;
  std::vector<double> row_;
  std::vector<uint32_t> trailingLines_;
  SummaryRows summaryRows_{pass_.sample, false};
  LeftOut badCells_, totals_;
  bool settled_ = false;
};

}  // namespace

std::unique_ptr<Reader> tableReader(const Head& head, const ReadingOptions& options, Table& table) {
  return std::make_unique<TableReader>(head, options, table);
}

Table readTable(std::string_view text, const ReadingOptions& options) {
  Table table;
  tableReader({.text = text}, options, table)->readAll(text);
  return table;
}

}  // namespace strata
