#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/failure.hpp"
#include "reading/limits.hpp"
#include "reading/reading.hpp"
#include "reading/tally.hpp"
#include "reading/tokeniser.hpp"
#include "reading/words.hpp"

namespace strata {

// The start of a file.
struct Head {
  std::string_view text{};
  bool whole = true;
  bool prose = false;  // Its cells may be long texts, and spaces never separate them.

  [[nodiscard]] uint32_t cellLimit() const { return prose ? limits::textBytes : limits::cellBytes; }
};

struct SampleRow {
  uint32_t line = 0;
  std::vector<std::string_view> cells{};

  [[nodiscard]] std::string_view operator[](size_t column) const { return cellAt(cells, column); }
  [[nodiscard]] size_t filled() const;
};

using Rows = std::span<const SampleRow>;

// The first rows that are not blank. Its cells point into it, so it moves but is never copied.
struct FirstRows {
  FirstRows(const Head& head, const std::string& separator, size_t most);
  FirstRows(FirstRows&&) = default;

  Tokeniser tokeniser;
  std::vector<SampleRow> rows;
  std::optional<Remark> failure;  // What stopped the tokeniser after these rows.
  bool whole = false;
};

// The most common number of cells; of equally common ones, the largest.
size_t usualWidth(std::span<const SampleRow> rows);

std::vector<Tally> tallyColumns(Rows rows, size_t width, ValueReader& valueOf);
bool columnRepeats(Rows rows, size_t column);
bool hasDigit(std::string_view cell);

std::string findSeparator(const Head& head);

// What the start of a file shows, whatever its layout: separator, number format, header, columns.
class Sample {
 public:
  Sample(const Head& head, const ReadingOptions& options);

  [[nodiscard]] int width() const { return tallies.size(); }
  [[nodiscard]] bool whole() const { return first_.whole; }
  [[nodiscard]] bool repeats(int column) const;
  [[nodiscard]] size_t distinctCells(int column) const;
  [[nodiscard]] bool countsUp(int column, double highestStart = 1) const;
  [[nodiscard]] bool isRowIndex(int column) const;  // As pandas and R write one.
  [[nodiscard]] bool holdsTimes(int column) const;
  [[nodiscard]] bool holdsAnswers(int column) const;  // Yes or no.
  [[nodiscard]] bool hasLeadingZeros(int column) const;
  [[nodiscard]] double meanLength(int column) const;

  // The column with the surest claim to a role, or noColumn.
  [[nodiscard]] int columnOf(Role role) const;
  [[nodiscard]] bool isOrderExport() const;
  // The column that the user chose, or `otherwise` if the choice is open.
  [[nodiscard]] int chosen(const ColumnChoice& choice, int otherwise) const;

  // Keeps the first doubt. A reader refuses to go on with one; a preview shows it.
  void ask(Remark doubt) {
    if (question.code.empty()) question = std::move(doubt);
  }

  Reading reading;
  Remark question;
  std::vector<Remark> notes;
  std::span<const SampleRow> rows;  // Below the header.
  uint32_t firstLine = 1;           // Rows from this line on are data.
  bool decimalShown = false;        // By a number that can be read in one way alone.
  bool decimalGuessed = false;      // From numbers like 1,234.
  bool answers = false;             // Yes and no are the numbers 1 and 0.
  bool matrixMarket;                // In coordinate form.
  int mirror = 0;  // 1 if it lists half of a symmetric matrix, and −1 of a skew-symmetric one.
  std::vector<Tally> tallies;
  std::vector<Meaning> meanings;

 private:
  [[nodiscard]] bool isMostlyAnswers() const;
  void findDecimal();
  void skipTitles();
  [[nodiscard]] bool hasStackedHeader() const;
  void findHeader(const std::string& choice, bool prose);

  FirstRows first_;
};

}  // namespace strata
