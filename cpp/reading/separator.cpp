// Which separator cuts the first rows best.

#include <algorithm>

#include "reading/sample.hpp"

namespace strata {
namespace {

constexpr size_t rowsToJudge = 40;

bool readsAsNumber(std::string_view cell) { return isNumber(parseNumber(cell).value); }

// 0 if most rows stay whole. Rows of equal width count most, then rows that hold a number.
double fitness(std::span<const SampleRow> rows) {
  const size_t width = usualWidth(rows);
  double cut = 0;
  double even = 0;
  double numeric = 0;
  for (const SampleRow& row : rows) {
    if (row.cells.size() < 2) continue;
    ++cut;
    even += row.cells.size() == width;
    numeric +=
        std::any_of(row.cells.begin(), row.cells.begin() + std::min<size_t>(row.cells.size(), 12),
                    readsAsNumber);
  }
  if (cut == 0 || (3 * cut < rows.size() && numeric == 0)) return 0;
  return (cut + even + numeric / 2) / rows.size();
}

// Whether the rows of the usual width have commas in numbers alone, as in `u1 A 4,5`.
bool commasAreDecimal(std::span<const SampleRow> rows) {
  const size_t width = usualWidth(rows);
  return width > 2 && std::ranges::all_of(rows, [&](const SampleRow& row) {
           return row.cells.size() != width || std::ranges::all_of(row.cells, [](auto cell) {
                    return cell.find(',') == std::string::npos || readsAsNumber(cell);
                  });
         });
}

}  // namespace

size_t SampleRow::filled() const { return cells.size() - std::ranges::count(cells, ""); }

FirstRows::FirstRows(const Head& head, const std::string& separator, size_t most)
    : tokeniser(separator, head.cellLimit()) {
  tokeniser.append(head.text);
  if (head.whole) tokeniser.end();
  try {
    while (rows.size() < most && tokeniser.next()) {
      const Cells cells = tokeniser.row();
      SampleRow row{.line = tokeniser.line(), .cells = {cells.begin(), cells.end()}};
      if (row.filled() > 0) rows.push_back(std::move(row));
    }
    whole = head.whole && rows.size() < most;
  } catch (const Failure& caught) {
    failure = caught.remark;
  }
}

size_t usualWidth(std::span<const SampleRow> rows) {
  std::pair<size_t, size_t> best{0, 0};
  rows = rows.first(std::min<size_t>(rows.size(), 100));
  for (const SampleRow& row : rows) {
    const size_t width = row.cells.size();
    if (width == best.second) continue;
    const size_t count =
        std::ranges::count_if(rows, [&](const auto& other) { return other.cells.size() == width; });
    // Lines of one cell are titles and notes, however many they are.
    best = std::max(best, {width > 1 ? count : std::min<size_t>(count, 1), width});
  }
  return best.second;
}

std::string findSeparator(const Head& head) {
  std::string best = ",";
  double bestFitness = 0;
  // Those that are rarer inside cells come first, and win a tie.
  for (const char* separator : {"\t", "::", ";", "|", ",", "；", "，"}) {
    if (head.text.find(separator) == std::string::npos) continue;
    const double score = fitness(FirstRows(head, separator, rowsToJudge).rows);
    if (score > bestFitness * 1.05) {
      best = separator;
      bestFitness = score;
    }
  }
  if (head.prose || head.text.find(' ') == std::string::npos) return best;
  if (best != "," && bestFitness > 1) return best;
  const FirstRows spaced(head, " ", rowsToJudge);
  const double score = fitness(spaced.rows);
  if (bestFitness > 1) return score >= bestFitness && commasAreDecimal(spaced.rows) ? " " : best;
  return score > std::max(1.4, bestFitness) ? " " : best;
}

}  // namespace strata
