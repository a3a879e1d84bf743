#include "reading/sample.hpp"

#include <algorithm>

namespace strata {
namespace {

constexpr size_t sampleRows = 500;

// Excel's `sep=;` line, which may be quoted.
std::string declaredSeparator(std::string_view text) {
  text = trimmed(text.substr(0, 12));
  if (text.starts_with('"')) text.remove_prefix(1);
  if (text.size() < 5 || squashed(text.substr(0, 3)) != "sep" || text[3] != '=') return {};
  const bool usable = std::string_view(",;|\t :^~").find(text[4]) != std::string::npos;
  return usable ? std::string(1, text[4]) : "";
}

bool isMatrixMarket(const Head& head) {
  return squashed(head.text.substr(0, 40)).starts_with("matrixmarketmatrixcoordinate");
}

std::string separatorOf(const Head& head, const ReadingOptions& options) {
  if (head.text.find('\0') != std::string::npos) throw Failure({.code = "binary"});
  if (!options.separator.empty()) return options.separator;
  if (isMatrixMarket(head)) return " ";
  const std::string declared = declaredSeparator(head.text);
  return declared.empty() ? findSeparator(head) : declared;
}

Tally tallyColumn(Rows rows, size_t column, ValueReader& valueOf) {
  Tally tally;
  for (const SampleRow& row : rows) tally.add(valueOf(row[column]));
  return tally;
}

bool columnHoldsAnswers(Rows rows, size_t column) {
  size_t answers = 0;
  size_t others = 0;
  for (const SampleRow& row : rows) {
    if (!meansMissing(row[column])) ++(answerOf(row[column]) ? answers : others);
    if (4 * others > rows.size()) return false;
  }
  return answers > 0 && answers >= 3 * others;
}

}  // namespace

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

Sample::Sample(const Head& head, const ReadingOptions& options)
    : reading{.separator = separatorOf(head, options),
              .decimal = options.decimal,
              .missing = options.missing},
      matrixMarket(isMatrixMarket(head)),
      first_(head, reading.separator, sampleRows) {
  if (first_.failure) throw Failure(*first_.failure);
  rows = first_.rows;
  if (!rows.empty() && !declaredSeparator(head.text).empty()) rows = rows.subspan(1);
  while (!rows.empty() && int64_t{rows[0].line} <= options.skippedLines) rows = rows.subspan(1);
  if (rows.empty()) throw Failure({.code = "empty"});

  answers = isMostlyAnswers();
  const SampleRow* const top = rows.data();
  const bool stacked = options.skippedLines < 0 && hasStackedHeader();
  if (stacked) {
    rows = rows.subspan(1);
  } else if (options.skippedLines < 0 && matrixMarket) {
    const std::string banner = squashed(head.text.substr(0, head.text.find('\n')));
    if (banner.ends_with("symmetric")) mirror = banner.ends_with("skewsymmetric") ? -1 : 1;
    // Comments, and then a line of sizes.
    while (rows.size() > 2 && rows[0][0].starts_with('%')) rows = rows.subspan(1);
    if (rows.size() > 1) rows = rows.subspan(1);
  } else if (options.skippedLines < 0) {
    skipTitles();
  }
  reading.skippedLines = rows[0].line - 1;
  if (rows.data() > top)
    notes.push_back({.code = "title-lines", .count = double(rows.data() - top)});
  const char* const evident = stacked ? "true" : matrixMarket ? "false" : "";
  findHeader(options.header.empty() ? evident : options.header, head.prose);
  if (stacked && reading.header) firstLine = rows[0].line + 1;
  if (reading.decimal.empty()) findDecimal();

  ValueReader valueOf(reading.decimal[0], reading.missing, answers);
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
  for (const ColumnChoice& choice : options.values) {
    const int column = chosen(choice, noColumn);
    answers = answers || (column != noColumn && holdsAnswers(column));
  }
}

// Beside columns of numbers, a few of yes and no describe the rows, as any other text does.
bool Sample::isMostlyAnswers() const {
  const Rows last = rows.last(std::min<size_t>(rows.size() - 1, 50));
  ValueReader valueOf;
  int ofAnswers = 0;
  int ofNumbers = 0;
  for (size_t column = 1; column < std::min<size_t>(usualWidth(last), 100); ++column) {
    const bool numeric = tallyColumn(last, column, valueOf).isNumeric();
    ofNumbers += numeric;
    ofAnswers += !numeric && columnHoldsAnswers(last, column);
  }
  return ofAnswers > std::max(1, 2 * ofNumbers);
}

// Only numbers like 1,234 need this: any other can be read in one way alone.
void Sample::findDecimal() {
  int points = 0;
  int commas = 0;
  int twofold = 0;
  bool hundreds = false;
  char twofoldMark = 0;
  Remark doubt{.code = "ambiguous-decimal"};
  ValueReader valueOf;
  for (size_t column = 0; column < reading.columnNames.size(); ++column) {
    if (points + commas >= 20 || twofold > 5000) break;
    if (!tallyColumn(rows, column, valueOf).isNumeric()) continue;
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
      if (twofold++ > 0) continue;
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

size_t Sample::distinctCells(int column) const {
  Labels distinct;
  for (const SampleRow& row : rows) distinct.intern(row[column]);
  return distinct.size();
}

bool Sample::countsUp(int column, double highestStart) const {
  const Tally& tally = tallies[column];
  if (!tally.isNumeric() || tally.fractional) return false;
  ValueReader valueOf;
  double last = missingValue;
  for (const SampleRow& row : rows) {
    const double value = valueOf(row[column]);
    if (!isNumber(value)) continue;
    if (isNumber(last) ? value != last + 1 : value > highestStart) return false;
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

bool Sample::holdsAnswers(int column) const { return columnHoldsAnswers(rows, column); }

bool Sample::isOrderExport() const {
  return std::ranges::any_of(meanings, [](const Meaning& meaning) {
    return meaning.role == Role::Quantity || meaning.role == Role::Money ||
           meaning.role == Role::Order;
  });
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
