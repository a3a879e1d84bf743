// Plain tables: columns of numbers, beside row labels and columns of text.

#include <algorithm>

#include "data/table.hpp"
#include "reading/layout.hpp"
#include "reading/limits.hpp"
#include "reading/reader.hpp"
#include "reading/summaries.hpp"

namespace strata {
namespace {

class TableReader final : public Reader {
 public:
  [[clang::minsize]] TableReader(const Head& head, const ReadingOptions& options, Table& table)
      : Reader(head, options), table_(table) {
    findTableLayout(sample_, options);
    chooseColumns(sample_.tallies);
  }

  [[clang::minsize]] Steps<Done> finish() override {
    const size_t width = reading_.valueColumns.size();
    for (const uint32_t column : reading_.valueColumns) {
      if (tallies_[column].isText()) {
        throw Failure({.code = "text-column", .values = {columnTitle(reading_, column)}});
      }
      table_.columnLabels.push_back(columnTitle(reading_, column));
    }
    // Rows without a number at the end are notes.
    while (table_.rowLabels.size() > rowsWithNumbers_) {
      unread_.add(trailingLines_[table_.rowLabels.size() - rowsWithNumbers_ - 1],
                  table_.rowLabels.back());
      table_.rowLabels.pop_back();
    }
    if (width == 0 || rowsWithNumbers_ == 0) throw Failure({.code = "no-numbers"});
    accountForUnread(rowsWithNumbers_);
    for (TextColumn& column : table_.textColumns) column.textOfRow.resize(rowsWithNumbers_);
    note("unreadable-cells", badCells_);
    note("summary-rows", totals_);
    noteColumns("summary-columns", totalColumns_);
    table_.values = Eigen::Map<const Matrix>(values_.data(), rowsWithNumbers_, width);
    values_ = std::vector<double>();
    co_return Done{};
  }

 private:
  [[clang::minsize]] void chooseColumns(const std::vector<Tally>& tallies) {
    reading_.numberColumns = numberColumns(sample_, tallies);
    textColumns_.clear();
    for (int column = 0; column < sample_.width(); ++column) {
      if (tallies[column].isText() && column != reading_.rowLabels) textColumns_.push_back(column);
    }
    if (!options_.values.empty()) return;
    reading_.valueColumns.clear();
    totalColumns_.clear();
    for (const uint32_t column : reading_.numberColumns) {
      // A "Total" may be a variable, unless it adds up or meets a row of totals.
      const std::string& name = reading_.columnNames[column];
      const bool margin =
          (summaryOf(name) == Summary::Total || name == "All" || name == "Ensemble") &&
          (totals_.count() > 0 || isMargin(sample_, reading_.numberColumns, column));
      (margin ? totalColumns_ : reading_.valueColumns).push_back(column);
    }
  }

  [[clang::minsize]] void reset() override {
    table_ = {.labelled = reading_.rowLabels != noColumn};
    for (const uint32_t column : textColumns_) {
      table_.textColumns.push_back({.name = columnTitle(reading_, column)});
    }
    tallies_.assign(sample_.width(), {});
    row_.resize(sample_.width());
    values_.clear();
    trailingLines_.clear();
    rowsWithNumbers_ = 0;
    badCells_ = totals_ = {};
  }

  bool readRows(int most) override {
    for (most = 1 + 4 * most / sample_.width(); most > 0; --most) {
      if (!nextRow()) return false;
      const Cells cells = tokeniser_.row();
      if (overflows(cells) || isFootnote(cells)) {
        leaveUnread(cells);
      } else {
        readRow(cells);
      }
    }
    return true;
  }

  void readRow(Cells cells) {
    const auto cell = [&](size_t column) { return column < cells.size() ? cells[column] : ""; };
    const std::string_view label = cell(reading_.rowLabels);
    bool hasNumber = false;
    bool hasWords = false;
    for (size_t column = 0; column < row_.size(); ++column) {
      row_[column] = column < cells.size() ? valueOf_(cells[column]) : missingValue;
      hasNumber |= isNumber(row_[column]);
    }
    for (const uint32_t column : reading_.valueColumns) hasWords |= row_[column] == textValue;
    if (!hasNumber && (hasWords || cells.size() == 1) && row_.size() > 1) return leaveUnread(cells);
    if (hasNumber && summaryRows_.holds(cells, tokeniser_.line(), tallies_, valueOf_)) {
      return totals_.add(tokeniser_.line(), label);
    }

    for (size_t column = 0; column < row_.size(); ++column) {
      Tally& tally = tallies_[column];
      ++(isNumber(row_[column])      ? tally.numbers
         : row_[column] == textValue ? tally.texts
                                     : tally.missing);
      if (isNumber(row_[column])) tally.sum += row_[column];
    }
    const size_t width = reading_.valueColumns.size();
    if (values_.size() + width > limits::tableCells ||
        table_.rowLabels.size() >= limits::tableCells) {
      throw Failure({.code = "too-many-cells", .count = limits::tableCells});
    }
    values_.resize(values_.size() + width);
    double* value = values_.data() + values_.size() - width;
    for (const uint32_t column : reading_.valueColumns) {
      if (hasWords && row_[column] == textValue) badCells_.add(tokeniser_.line(), cells[column]);
      *value++ = isNumber(row_[column]) ? row_[column] : missingValue;
    }
    for (size_t text = 0; text < textColumns_.size(); ++text) {
      TextColumn& column = table_.textColumns[text];
      column.textOfRow.push_back(column.texts.intern(cell(textColumns_[text])));
    }
    table_.rowLabels.push_back(label.empty() ? std::to_string(table_.rowLabels.size() + 1)
                                             : std::string(label));
    if (hasNumber) {
      rowsWithNumbers_ = table_.rowLabels.size();
      trailingLines_.clear();
    } else {
      trailingLines_.push_back(tokeniser_.line());
    }
  }

  void afterChunk(double shareRead, double /*shareOfChunk*/) override {
    const double expected = std::min<double>(values_.size() / shareRead, limits::tableCells);
    if (expected > values_.capacity()) values_.reserve(size_t(1.1 * expected));
  }

  [[clang::minsize]] bool settle() override {
    if (!summaryRows_.settle()) return false;
    const auto before = std::pair(reading_.valueColumns, textColumns_);
    if (settled_) return true;
    settled_ = true;
    chooseColumns(tallies_);
    return before == std::pair(reading_.valueColumns, textColumns_);
  }

  Table& table_;
  std::vector<uint32_t> textColumns_;
  std::vector<uint32_t> totalColumns_;
  std::vector<Tally> tallies_;
  std::vector<double> row_;
  std::vector<double> values_;
  std::vector<uint32_t> trailingLines_;
  size_t rowsWithNumbers_ = 0;
  SummaryRows summaryRows_{sample_, false};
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
