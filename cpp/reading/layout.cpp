#include "reading/layout.hpp"

#include <algorithm>

namespace strata {
namespace {

// A cross table shows its labels by a "Total" among them, or by the numbers that name its columns.
bool startsCrossTable(const Sample& sample) {
  if (sample.rows.empty() || !sample.tallies[0].isNumeric() || sample.repeats(0)) return false;
  const auto isNumbered = [](const std::string& name) { return isNumber(parseNumber(name).value); };
  const std::vector<std::string>& names = sample.reading.columnNames;
  return summaryOf(sample.rows.back()[0]) != Summary::None ||
         (names.size() > 2 && !isNumbered(names[0]) && isNumbered(names[1]) &&
          isNumbered(names[2]));
}

bool namesRows(const Sample& sample, int column) {
  const Meaning meaning = sample.meanings[column];
  if (column == 0 && startsCrossTable(sample)) return true;
  if (sample.tallies[column].fractional) return false;
  if (sample.reading.header && sample.reading.columnNames[column].empty()) return true;
  const bool isId = meaning.role == Role::Id || meaning.role == Role::Name ||
                    meaning.role == Role::Customer || meaning.role == Role::Product;
  return (isId && (meaning.rank != Rank::Loose || !sample.repeats(column))) ||
         sample.isRowIndex(column) || sample.hasLeadingZeros(column);
}

int firstDistinctText(const Sample& sample, const Columns& columns) {
  for (const int column : columns) {
    const Tally& tally = sample.tallies[column];
    if (tally.isText() && 2 * tally.missing < tally.texts && !sample.repeats(column)) return column;
  }
  return noColumn;
}

int wideRowLabels(const Sample& sample) {
  const Columns used = usedColumns(sample);
  const int first = used[0];
  const Tally& tally = sample.tallies[first];
  const int customer = sample.columnOf(Role::Customer);
  if (customer != noColumn && sample.meanings[first].role != Role::Product &&
      (sample.tallies[customer].isText() || sample.meanings[customer].rank > Rank::Loose) &&
      sample.meanings[first].role != Role::Id) {
    return customer;
  }
  if (used.size() > 2 && (sample.isRowIndex(first) || sample.meanings[first].role == Role::Time)) {
    const int second = used[1];
    if (firstDistinctText(sample, {second}) != noColumn || namesRows(sample, second)) return second;
    if (sample.meanings[first].role == Role::Time) return noColumn;
  }
  if (namesRows(sample, first)) return first;
  if (tally.isText()) {
    // A few repeats are customers who answered twice; mostly repeats are a group, such as a class.
    if (2 * sample.distinctCells(first) >= sample.rows.size()) return first;
    return firstDistinctText(sample, used);
  }
  if (tally.couldBeIds() && tally.missing == 0 && !sample.repeats(first)) {
    double reach = 0;
    for (const int column : used) {
      if (column != first) reach = std::max(reach, sample.tallies[column].reach());
    }
    const bool offScale = tally.reach() > std::max(2 * reach, usualScale);
    if (offScale || (sample.countsUp(first) && tally.numbers > 2)) return first;
  }
  return firstDistinctText(sample, used);
}

int tableRowLabels(const Sample& sample) {
  const Columns used = usedColumns(sample);
  if (used.size() < 2) return noColumn;
  const int first = used[0];
  const Tally& tally = sample.tallies[first];
  const int text = firstDistinctText(sample, used);
  if (text != noColumn && sample.isRowIndex(first) && sample.countsUp(first)) return text;
  if (namesRows(sample, first)) return first;
  const bool dates = tally.isNumeric() && !tally.fractional &&
                     (sample.meanings[first].role == Role::Time ||
                      (tally.min >= 1800'01'01 && tally.max <= 2100'12'31 && tally.numbers > 2));
  const bool years = squashed(sample.reading.columnNames[first]) != "time" || tally.min > 1000;
  if (dates && years && !sample.repeats(first)) return first;
  if (text != noColumn || !tally.isText()) return text;
  return 4 * sample.distinctCells(first) > 3 * sample.rows.size() ? first : noColumn;
}

// A first column that counts the rows under a name that says nothing. In a small matrix, whose
// columns have no names or names like "x", a few numbers may count up by chance.
int rowCounter(const Sample& sample) {
  const Columns used = usedColumns(sample);
  const int first = used[0];
  const size_t numeric =
      where(used, [&](int column) { return sample.tallies[column].isNumeric(); }).size();
  if (numeric < 3 || sample.meanings[first].role != Role::Unknown) return noColumn;
  const uint32_t count = sample.tallies[first].numbers;
  const std::string& name = sample.reading.columnNames[first];
  const bool named = name.size() > 2 || name == "#";
  // From 0 or 1, or as years and ids do. A dose of 6, 7, 8… is a variable.
  const bool counts = sample.countsUp(first) ? count >= 10 || (named && count > 2)
                                             : count >= 10 && sample.countsUp(first, textValue) &&
                                                   !sample.countsUp(first, 99);
  return counts ? first : noColumn;
}

}  // namespace

Columns usedColumns(const Sample& sample) {
  Columns used;
  for (int column = 0; column < sample.width(); ++column) {
    const bool unused =
        sample.tallies[column].isEmpty() && sample.reading.columnNames[column].empty();
    if (!unused) used.push_back(column);
  }
  return used;
}

void requireRows(const Sample& sample) {
  if (sample.rows.empty() && sample.whole()) throw Failure({.code = "header-only"});
  if (usedColumns(sample).empty()) throw Failure({.code = "empty"});
}

std::string columnTitle(const Reading& reading, int column) {
  const std::string& name = reading.columnNames[column];
  return name.empty() ? std::to_string(column + 1) : name;
}

void findWideLayout(Sample& sample, const ReadingOptions& options) {
  Reading& reading = sample.reading;
  reading.layout = "wide";
  reading.customer = reading.product = reading.rating = reading.productName = noColumn;
  reading.rowLabels =
      sample.chosen(options.rowLabels, sample.chosen(options.customer, wideRowLabels(sample)));
  const int labels = reading.rowLabels;
  // Where pandas names both sides, the rows' name stands alone under the corner.
  Role rowsAre = labels == noColumn ? Role::Unknown : sample.meanings[labels].role;
  if (labels != noColumn && !sample.rows.empty() && sample.rows[0].filled() == 1) {
    const Role below = meaningOf(sample.rows[0][labels]).role;
    const bool stacked = sample.firstLine > sample.rows[0].line;
    if (below == Role::Customer || (stacked && below == Role::Product)) rowsAre = below;
  }
  const bool productRows = rowsAre == Role::Product;
  reading.customersInColumns =
      options.customersIn.empty() ? productRows : options.customersIn == "columns";
}

int findTableLayout(Sample& sample, const ReadingOptions& options) {
  requireRows(sample);
  Reading& reading = sample.reading;
  reading.layout = "table";
  for (const ColumnChoice& choice : options.values) {
    const int column = sample.chosen(choice, noColumn);
    if (column != noColumn) reading.valueColumns.push_back(column);
  }
  int labels = tableRowLabels(sample);
  const bool open = options.values.empty() && options.rowLabels.index != noColumn;
  const int counter = open ? rowCounter(sample) : noColumn;
  const bool known = counter == noColumn || counter == labels || sample.isRowIndex(counter);
  if (labels == noColumn) labels = counter;
  const bool isValue = std::ranges::count(reading.valueColumns, uint32_t(labels)) > 0;
  reading.rowLabels = sample.chosen(options.rowLabels, isValue ? noColumn : labels);
  return known ? noColumn : counter;
}

int findNamesLayout(Sample& sample) {
  requireRows(sample);
  Reading& reading = sample.reading;
  reading.layout = "names";
  Columns used = usedColumns(sample);
  if (used.size() > 2 && sample.isRowIndex(used[0]) && namesRows(sample, used[1])) {
    used.erase(used.begin());
  }
  int id = sample.columnOf(Role::Product);
  const bool idNamed = id != noColumn && sample.meanings[id].rank > Rank::Named;
  if (!idNamed || sample.meanings[id].rank != Rank::WithId) {
    if (sample.columnOf(Role::Id) != noColumn) id = sample.columnOf(Role::Id);
    if (id == noColumn || sample.meanings[id].rank == Rank::Named) id = used[0];
  }
  const Columns texts =
      where(used, [&](int column) { return column != id && sample.tallies[column].isText(); });
  const Columns named = where(texts, [&](int column) {
    return sample.meanings[column].role == Role::Name ||
           sample.meanings[column].role == Role::Product;
  });
  reading.product = id;
  if (texts.empty()) return 0;
  reading.productName = named.empty() ? texts[0] : named[0];
  const int customer = sample.columnOf(Role::Customer);
  if (customer != noColumn && sample.meanings[customer].rank != Rank::Loose) return 0;
  return sample.repeats(id) ? int{!named.empty()}
                            : 2 + !named.empty() + !sample.repeats(reading.productName);
}

std::vector<uint32_t> numberColumns(const Sample& sample, const std::vector<Tally>& tallies) {
  std::vector<uint32_t> columns;
  const Reading& reading = sample.reading;
  for (int column = 0; column < sample.width(); ++column) {
    if (column == reading.rowLabels || tallies[column].isText()) continue;
    if (tallies[column].isEmpty() && reading.columnNames[column].empty()) continue;
    const bool index = column < 2 && reading.rowLabels != noColumn && sample.isRowIndex(column);
    if (!index) columns.push_back(column);
  }
  return columns;
}

}  // namespace strata
