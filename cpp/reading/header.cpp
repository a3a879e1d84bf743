// Where the titles end, and whether a header follows.

#include <algorithm>

#include "reading/sample.hpp"

namespace strata {
namespace {

constexpr size_t mostTitleRows = 30;

int knownNames(const SampleRow& row) {
  int count = 0;
  for (size_t column = 0; column < std::min<size_t>(row.cells.size(), 30); ++column) {
    count += meaningOf(row[column]).rank >= Rank::Loose;
  }
  return count;
}

// Whether a row of numbers names the columns: 0, 1, 2, …, or ids off the scale of what is below.
bool numbersAreNames(const SampleRow& row, const std::vector<Tally>& below, ValueReader& valueOf) {
  const size_t width = below.size();
  if (width < 3 || row.filled() < width) return false;
  Labels distinct;
  bool counts = true;
  size_t above = 0;
  double reach = 0;
  for (size_t column = 1; column < width; ++column) reach = std::max(reach, below[column].reach());
  for (size_t column = 1; column < width; ++column) {
    const double value = valueOf(row[column]);
    if (!isNumber(value) || value != std::trunc(value)) return false;
    distinct.intern(row[column]);
    counts &= value == valueOf(row[1]) + column - 1;
    above += value > 2 * reach && value != 99;
  }
  if (distinct.size() < width - 1) return false;
  if (counts && row[0] == "0" && row[1] == "1") return width > 3 || below[0].isText();
  return (counts && width > 6) || (reach > 0 && above > 1 && 2 * above > width - 1);
}

bool isHeader(const SampleRow& row, Rows rest, size_t width, ValueReader& valueOf) {
  rest = rest.first(std::min<size_t>(rest.size(), 100));
  const std::vector<Tally> below = tallyColumns(rest, width, valueOf);
  size_t textAboveNumbers = 0;
  size_t numbersAboveNumbers = 0;
  size_t wordsAboveCodes = 0;
  bool recurs = false;
  for (size_t column = 0; column < width; ++column) {
    const std::string_view cell = row[column];
    const double value = valueOf(cell);
    if (!below[column].isText()) {
      textAboveNumbers += value == textValue && (below[column].isNumeric() || rest.empty());
      numbersAboveNumbers += isNumber(value);
    } else if (value == textValue) {
      const auto count = [&](auto test) { return size_t(std::ranges::count_if(rest, test)); };
      recurs |= count([&](const SampleRow& other) { return other[column] == cell; }) > 0;
      wordsAboveCodes += !hasDigit(cell) && rest.size() > 1 && count([&](const auto& other) {
                                                                 return hasDigit(other[column]);
                                                               }) == rest.size();
    }
  }
  const int known = knownNames(row);
  if (numbersAboveNumbers == 0) {
    if (known > 1 || (known == 1 && !recurs)) return true;
    if (textAboveNumbers > 0) return !recurs || textAboveNumbers > 1;
    return wordsAboveCodes > 0 && !recurs;
  }
  if (rest.empty()) return false;
  // Above numbers stand numbers, so the corner must tell.
  const bool labelsBelow = below[0].missing == 0 && !below[0].isEmpty();
  if (row[0].empty() && labelsBelow && row.filled() + 1 >= width && !columnRepeats(rest, 0)) {
    return true;
  }
  if (meaningOf(row[0]).rank >= Rank::Loose && !recurs) return true;
  if (summaryOf(row[width - 1]) != Summary::None && below.back().isNumeric()) return true;
  if (below[0].isNumeric() && below[0].texts == 0 && valueOf(row[0]) == textValue && width > 3 &&
      rest.size() > 2 && !columnRepeats(rest, 0)) {
    return true;
  }
  return textAboveNumbers > numbersAboveNumbers || numbersAreNames(row, below, valueOf);
}

}  // namespace

void Sample::skipTitles() {
  ValueReader valueOf('.', {}, answers);
  const size_t width = usualWidth(rows);
  size_t fullest = 0;
  for (const SampleRow& row : rows) fullest = std::max(fullest, row.filled());
  if (fullest < 2) return;
  const auto hasNumber = [&](const SampleRow& row) {
    return std::ranges::any_of(row.cells, [&](auto cell) { return isNumber(valueOf(cell)); });
  };
  const auto isTitle = [&](const SampleRow& row) {
    if (row.cells.size() != width && (row[0].starts_with('#') || row[0].starts_with('%'))) {
      return true;
    }
    // One cell is a title, unless it is a rating or names the only column beside the row labels.
    if (row.filled() == 1) {
      return row.cells.size() < width || (!hasNumber(row) && (fullest > 2 || !row[0].empty()));
    }
    return false;
  };
  while (rows.size() > 1 && isTitle(rows[0])) rows = rows.subspan(1);

  // A title may hold separators. It is known by the better header below it.
  size_t filledAbove = 0;
  int knownAbove = 0;
  size_t dataAbove = 0;
  for (size_t at = 0; at + 1 < std::min(rows.size(), mostTitleRows) && dataAbove < 3; ++at) {
    const SampleRow& row = rows[at];
    const int known = knownNames(row);
    // A date in a title looks like data, but data does not stand above a row of names.
    const bool titlesAbove = dataAbove == 0 || (!hasNumber(row) && hasNumber(rows[0]) &&
                                                rows[0][0].find(' ') != std::string::npos);
    const bool apart = at > 0 && row.line > rows[at - 1].line + 1 && titlesAbove;
    const bool fuller = row.filled() > filledAbove ||
                        (known > 1 && (dataAbove == 0 || (dataAbove == at && !hasNumber(row))));
    if (at > 0 && knownAbove < 2 && (fuller || (apart && row.filled() == filledAbove)) &&
        row.cells.size() + 1 >= width && isHeader(row, rows.subspan(at + 1), width, valueOf)) {
      rows = rows.subspan(at);
      return;
    }
    filledAbove = std::max(filledAbove, row.filled());
    if (row.cells.size() + 1 >= width) knownAbove = std::max(knownAbove, known);
    dataAbove += hasNumber(row) && row.cells.size() == width && 2 * row.filled() > width;
  }

  // With no header below it, a title is known by its width.
  while (rows.size() > 2 && knownNames(rows[0]) < 2 && valueOf(rows[0][0]) == textValue) {
    const size_t size = rows[0].cells.size();
    const bool evenBelow = rows[1].cells.size() == width && rows[2].cells.size() == width;
    const bool namesColumns = size + 1 == width && !columnRepeats(rows.subspan(1), 0);
    if (size >= width || namesColumns || hasNumber(rows[0]) || !evenBelow) break;
    rows = rows.subspan(1);
  }
}

void Sample::findHeader(const std::string& choice, bool prose) {
  ValueReader valueOf('.', reading.missing, answers);
  SampleRow top = rows[0];
  const Rows rest = rows.subspan(1);
  size_t width = rest.empty() ? top.cells.size() : usualWidth(rest);
  const bool endsEmpty =
      std::ranges::all_of(rest, [&](auto& row) { return row[width - 1].empty(); });
  // R leaves out the corner above rows of one width. A long row among uneven ones is a fault.
  int evenness = 0;
  for (const SampleRow& row : rest) {
    if (row.cells.size() > 1) evenness += row.cells.size() == width ? 1 : -1;
  }
  bool isShort =
      top.cells.size() + 1 == width && evenness > 0 && !endsEmpty && !columnRepeats(rest, 0);
  if (isShort) {
    SampleRow shifted = top;
    shifted.cells.insert(shifted.cells.begin(), top[width]);
    isShort = choice == "true" || valueOf(top.cells.back()) == textValue ||
              (isNumber(valueOf(top[0])) && valueOf(rest[0][0]) == textValue);
    if (isShort) top = shifted;
  }
  width = std::max(width, top.cells.size());
  const bool namesProse =
      prose && top.filled() == width && std::ranges::all_of(top.cells, [](auto cell) {
        return cell.size() <= 24 && std::ranges::count(cell, ' ') < 2 && !hasDigit(cell);
      });
  reading.header =
      choice.empty() ? namesProse || isHeader(top, rest, width, valueOf) : choice == "true";
  firstLine = top.line + (reading.header ? 1 : 0);
  if (reading.header) {
    reading.shortHeader = isShort;
    reading.columnNames.assign(top.cells.begin(), top.cells.end());
    rows = rest;
  } else {
    // Typed rows may stop at their last rating.
    for (const SampleRow& row : rows) {
      if (width > 3 && isNumber(valueOf(row.cells.back())))
        width = std::max(width, row.cells.size());
    }
    reading.columnNames.resize(width);
  }
}

// pandas writes a pivot's value above every column, then the columns, then the name of the rows.
bool Sample::hasStackedHeader() const {
  if (rows.size() < 4 || rows[0].cells.size() < 3 || !rows[0][0].empty()) return false;
  return size_t(std::ranges::count(rows[0].cells, rows[0][1])) + 1 == rows[1].cells.size() &&
         rows[2].filled() == 1 && !rows[2][0].empty();
}

}  // namespace strata
