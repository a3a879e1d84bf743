#include "reading/sample.hpp"

#include <algorithm>

namespace strata {
namespace {

using Rows = std::span<const SampleRow>;

constexpr size_t sampleRows = 500;
constexpr size_t mostTitleRows = 30;

// Excel's `sep=;` line, which may be quoted.
std::string declaredSeparator(std::string_view text) {
  text = trimmed(text.substr(0, 12));
  if (text.starts_with('"')) text.remove_prefix(1);
  if (text.size() < 5 || squashed(text.substr(0, 3)) != "sep" || text[3] != '=') return {};
  const bool usable = std::string_view(",;|\t :^~").find(text[4]) != std::string::npos;
  return usable ? std::string(1, text[4]) : "";
}

std::string separatorOf(const Head& head, const ReadingOptions& options) {
  if (head.text.find('\0') != std::string::npos) throw Failure({.code = "binary"});
  if (!options.separator.empty()) return options.separator;
  const std::string declared = declaredSeparator(head.text);
  return declared.empty() ? findSeparator(head) : declared;
}

std::vector<Tally> tallyColumns(Rows rows, size_t width, ValueReader& valueOf) {
  std::vector<Tally> tallies(width);
  for (const SampleRow& row : rows) {
    const size_t size = std::min(width, row.cells.size());
    for (size_t column = 0; column < size; ++column) tallies[column].add(valueOf(row[column]));
  }
  return tallies;
}

bool columnRepeats(Rows rows, size_t column) {
  Labels seen;
  uint32_t count = 0;
  for (const SampleRow& row : rows) {
    if (row[column].empty() || row.cells.size() < 2) continue;
    seen.intern(row[column]);
    if (seen.size() < ++count) return true;
  }
  return false;
}

bool hasDigit(std::string_view cell) { return cell.find_first_of("0123456789") != cell.npos; }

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
  if (below[0].isNumeric() && below[0].texts == 0 && valueOf(row[0]) == textValue && width > 3 &&
      rest.size() > 2 && !columnRepeats(rest, 0)) {
    return true;
  }
  return textAboveNumbers > numbersAboveNumbers || numbersAreNames(row, below, valueOf);
}

}  // namespace

Sample::Sample(const Head& head, const ReadingOptions& options)
    : reading{.separator = separatorOf(head, options),
              .decimal = options.decimal,
              .missing = options.missing},
      first_(head, reading.separator, sampleRows) {
  if (first_.failure) throw Failure(*first_.failure);
  rows = first_.rows;
  if (!rows.empty() && !declaredSeparator(head.text).empty()) rows = rows.subspan(1);
  while (!rows.empty() && int64_t{rows[0].line} <= options.skippedLines) rows = rows.subspan(1);
  if (rows.empty()) throw Failure({.code = "empty"});

  const SampleRow* const top = rows.data();
  if (options.skippedLines < 0) skipTitles();
  reading.skippedLines = rows[0].line - 1;
  if (rows.data() > top)
    notes.push_back({.code = "title-lines", .count = double(rows.data() - top)});
  findHeader(options.header, head.prose);
  if (reading.decimal.empty()) findDecimal();

  ValueReader valueOf(reading.decimal[0], reading.missing);
  tallies = tallyColumns(rows, reading.columnNames.size(), valueOf);
  // Separators that end every line make no column.
  while (tallies.size() > 1 && reading.header && reading.columnNames.back().empty() &&
         tallies.back().isEmpty()) {
    tallies.pop_back();
    reading.columnNames.pop_back();
  }
  // The names that matter are near either end, and a wide file may have a million.
  meanings.resize(width());
  for (int column = 0; column < width(); ++column) {
    if (column < 100 || column >= width() - 10) {
      meanings[column] = meaningOf(reading.columnNames[column]);
    }
  }
}

void Sample::skipTitles() {
  ValueReader valueOf;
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
    const bool apart = at > 0 && row.line > rows[at - 1].line + 1 && dataAbove == 0;
    const bool fuller = row.filled() > filledAbove || (known > 1 && knownAbove < 2 && !dataAbove);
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
  ValueReader valueOf('.', reading.missing);
  SampleRow top = rows[0];
  const Rows rest = rows.subspan(1);
  size_t width = rest.empty() ? top.cells.size() : usualWidth(rest);
  const bool endsEmpty =
      std::ranges::all_of(rest, [&](auto& row) { return row[width - 1].empty(); });
  bool isShort = top.cells.size() + 1 == width && !endsEmpty && !columnRepeats(rest, 0);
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

// Only numbers like 1,234 need this: any other can be read in one way alone.
void Sample::findDecimal() {
  int points = 0;
  int commas = 0;
  bool hundreds = false;
  char twofoldMark = 0;
  Remark doubt{.code = "ambiguous-decimal"};
  ValueReader valueOf;
  const std::vector<Tally> columns = tallyColumns(rows, reading.columnNames.size(), valueOf);
  for (size_t column = 0; column < columns.size() && points + commas < 20; ++column) {
    if (!columns[column].isNumeric()) continue;
    const Role role = column < 100 ? meaningOf(reading.columnNames[column]).role : Role::Unknown;
    if (role == Role::Customer || role == Role::Product || role == Role::Id) continue;
    bool marked = false;
    bool large = false;
    for (const SampleRow& row : rows) {
      const std::string_view cell = row[column];
      if (cell.find_first_of(".,") == std::string::npos) {
        large |=
            cell.size() >= 2 && cell.size() <= 3 && valueOf(cell) > 20 && isNumber(valueOf(cell));
        continue;
      }
      const ParsedNumber number = parseNumber(cell);
      if (!number.twofold) {
        points += number.mark == '.';
        commas += number.mark == ',';
        if (points + commas >= 20) break;
        continue;
      }
      marked = true;
      if (twofoldMark != 0) continue;
      twofoldMark = number.mark;
      doubt.values = {std::string(cell)};
      doubt.line = row.line;
    }
    hundreds |= marked && large;
  }
  const bool semicolons = reading.separator == ";";
  decimalShown = points + commas > 0;
  decimalGuessed = twofoldMark != 0;
  bool comma = commas > points;
  if (points + commas == 0 && twofoldMark == ',') {
    // 987 beside 1,234 suggests thousands, and semicolons suggest a decimal comma.
    comma = !hundreds;
    if (hundreds == semicolons) ask(doubt);
  } else if (points + commas == 0 && twofoldMark == '.') {
    if (reading.separator != "," && (hundreds || semicolons)) ask(doubt);
  }
  reading.decimal = comma ? "," : ".";
}

bool Sample::repeats(int column) const { return columnRepeats(rows, column); }

bool Sample::countsUp(int column) const {
  const Tally& tally = tallies[column];
  if (!tally.isNumeric() || tally.fractional) return false;
  ValueReader valueOf;
  double last = missingValue;
  for (const SampleRow& row : rows) {
    const double value = valueOf(row[column]);
    if (!isNumber(value)) continue;
    if (isNumber(last) ? value != last + 1 : value > 1) return false;
    last = value;
  }
  return true;
}

bool Sample::isRowIndex(int column) const {
  const std::string name = squashed(reading.columnNames[column]);
  const bool unnamed = name.empty() || name == "unnamed0" || name == "index" || name == "x";
  return reading.header && unnamed && tallies[column].isNumeric() && tallies[column].couldBeIds() &&
         !repeats(column) &&
         (name != "x" || (reading.columnNames[column] == "X" && countsUp(column)));
}

bool Sample::holdsTimes(int column) const {
  const Tally& tally = tallies[column];
  if (tally.isNumeric()) return tally.min >= 1e8;
  const auto isDate = [&](const SampleRow& row) {
    const std::string_view cell = row[column];
    return cell.size() >= 6 && hasDigit(cell.substr(0, 1)) && cell.find_first_of("-/.:") < 5;
  };
  return 2 * std::ranges::count_if(rows, isDate) > rows.size();
}

bool Sample::hasLeadingZeros(int column) const {
  return std::ranges::any_of(rows, [&](const SampleRow& row) {
    return row[column].starts_with('0') && hasDigit(row[column].substr(1, 1));
  });
}

double Sample::meanLength(int column) const {
  double sum = 0;
  for (const SampleRow& row : rows) sum += row[column].size();
  return sum / std::max<size_t>(rows.size(), 1);
}

int Sample::columnOf(Role role) const {
  int best = noColumn;
  const auto claim = [&](int column) {
    return std::pair(!tallies[column].isEmpty(), meanings[column].rank);
  };
  for (int column = 0; column < width(); ++column) {
    if (meanings[column].role != role) continue;
    if (best == noColumn || claim(column) > claim(best)) best = column;
  }
  return best;
}

int Sample::chosen(const ColumnChoice& choice, int otherwise) const {
  if (choice.index == ColumnChoice::open) return otherwise;
  const std::vector<std::string>& names = reading.columnNames;
  int column = choice.index;
  if (column == ColumnChoice::byName) {
    column = std::ranges::find(names, choice.name) - names.begin();
    const std::string word = squashed(choice.name);
    if (column == width() && !word.empty()) {
      column = std::ranges::find(names, word, squashed) - names.begin();
    }
  }
  if (column >= noColumn && column < width()) return column;
  Remark unknown{.code = "unknown-column", .count = double(width())};
  unknown.values = {choice.index == ColumnChoice::byName ? choice.name : std::to_string(column)};
  if (reading.header) {
    unknown.values.insert(unknown.values.end(), names.begin(),
                          names.begin() + std::min(width(), 12));
  }
  throw Failure(unknown);
}

}  // namespace strata
