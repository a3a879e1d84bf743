#include "reading/scale.hpp"

#include <algorithm>

#include "reading/layout.hpp"
#include "reading/summaries.hpp"

namespace strata {
namespace {

// Moves aside a pivot's margin, and what a survey tool records beside the answers.
void setAsideBookkeeping(const Sample& sample, const std::vector<Tally>& tallies,
                         WideScale& scale) {
  const std::vector<std::string>& names = sample.reading.columnNames;
  const bool survey = std::ranges::count(names, "ResponseId") > 0;
  const std::vector<uint32_t> all = scale.columns;
  std::erase_if(scale.columns, [&](uint32_t column) {
    bool other = survey && meansSurveyField(names[column]);
    if (column == all[0] || column + 5 > all.back()) {
      const Summary summary = summaryOf(names[column]);
      // The mean of a pivot's row weighs repeated ratings, which its cells do not show.
      const bool means =
          column == all.back() && names[column] == "All" && tallies[column].fractional;
      other |= summary > Summary::Possible || means || isMargin(sample, all, column);
    }
    if (other) scale.otherNumbers.push_back(column);
    return other;
  });
}

// Moves aside the columns of counts, ages, times and totals.
void setAsideOtherNumbers(const Sample& sample, const std::vector<Tally>& tallies,
                          WideScale& scale) {
  std::vector<double> reaches;
  for (const uint32_t column : scale.columns) {
    if (tallies[column].uncoded > 0) reaches.push_back(tallies[column].reach());
  }
  if (reaches.empty()) return;
  std::ranges::sort(reaches);
  const double usual = std::max(reaches[(reaches.size() - 1) / 2], 5.0);
  // Ratings share one scale, with a gap above it. Play counts have a long tail instead.
  const size_t onScale = std::ranges::upper_bound(reaches, 2 * usual) - reaches.begin();
  const auto isOff = [&](uint32_t column) {
    const Tally& tally = tallies[column];
    return tally.sumOfSizes > 2 * usual * tally.uncoded && tally.uncoded > 1 && tally.zeros == 0 &&
           tally.min > usual;
  };
  const size_t off = std::ranges::count_if(scale.columns, isOff);
  const bool sharedScale =
      usual <= 100 && onScale >= 2 && 3 * off <= reaches.size() && onScale + off == reaches.size();
  std::erase_if(scale.columns, [&](uint32_t column) {
    const Meaning meaning = sample.meanings[column];
    const bool named = meaning.rank >= Rank::Exact && !tallies[column].isEmpty() &&
                       (meaning.role == Role::Summary || meaning.role == Role::Id ||
                        (meaning.role == Role::Time && tallies[column].reach() > 2 * usual));
    const bool besideAnswers = sample.answers && tallies[column].reach() > 1;
    const bool other = named || besideAnswers || (sharedScale && isOff(column));
    if (other) scale.otherNumbers.push_back(column);
    return other;
  });
}

bool isFarOff(int code, const Tally& all) {
  const double span = std::max(all.max - all.min, 4.0);
  // These two are near enough to be ratings, where something else marks the gaps.
  if (code == 9) return all.missing == 0 && all.min >= 0 && all.max <= 5 && all.numbers >= 50;
  if (code == -1) return all.missing == 0 && all.min >= 0 && all.max >= 4;
  return code > all.max + 2 * span || code < all.min - span;
}

}  // namespace

// A long file has no need of a code, so one that is near the scale takes more evidence.
std::vector<int> findLongCodes(const Tally& ratings) {
  Tally all = ratings;
  all.missing = 0;
  std::vector<int> codes;
  for (size_t bit = 0; all.uncoded > 0 && bit < missingCodes.size(); ++bit) {
    const int code = missingCodes[bit];
    const bool doubtful = code == 9 || (code == -1 && (all.min < 1 || all.numbers < 50));
    if ((all.codes >> bit & 1) != 0 && !doubtful && isFarOff(code, all)) codes.push_back(code);
  }
  return codes;
}

WideScale findWideScale(const Sample& sample, const std::vector<Tally>& tallies,
                        const ReadingOptions& options) {
  WideScale scale;
  for (const ColumnChoice& choice : options.values) {
    const int column = sample.chosen(choice, noColumn);
    if (column != noColumn) scale.columns.push_back(column);
  }
  if (scale.columns.empty()) {
    scale.columns = numberColumns(sample, tallies);
    setAsideBookkeeping(sample, tallies, scale);
    setAsideOtherNumbers(sample, tallies, scale);
  }
  if (options.missingGiven || sample.answers) return scale;

  Tally all;
  for (const uint32_t column : scale.columns) {
    const Tally& tally = tallies[column];
    all.numbers += tally.numbers;
    all.missing += tally.missing;
    all.zeros += tally.zeros;
    all.codes |= tally.codes;
    all.min = std::min(all.min, tally.min);
    all.max = std::max(all.max, tally.max);
    all.leastAboveZero = std::min(all.leastAboveZero, tally.leastAboveZero);
  }
  if (all.min > all.max) return scale;
  const Tally uncoded = all;
  for (size_t bit = 0; bit < missingCodes.size(); ++bit) {
    if ((all.codes >> bit & 1) == 0) continue;
    const int code = missingCodes[bit];
    const bool far = isFarOff(code, uncoded);
    if (far && all.missing == 0) {
      scale.codes.push_back(code);
      continue;
    }
    // Beside empty cells, it is a second way to say "not rated", or a slip.
    if (far) scale.question = {.code = "ambiguous-missing", .values = {std::to_string(code)}};
    all.min = std::min<double>(all.min, code);
    all.max = std::max<double>(all.max, code);
  }
  // Where something else marks the gaps, or the scale runs through it, 0 is a rating.
  if (all.zeros == 0 || all.missing > 0 || !scale.codes.empty() || all.min < 0) return scale;
  scale.codes.push_back(0);
  // Many zeros, and no 1 to join them to the other ratings, are a code and not the foot of a scale.
  const bool apart = all.leastAboveZero >= 2 && all.zeros > 0.4 * all.numbers;
  if (all.zeros <= all.numbers / 2 && all.max != 5 && !apart) {
    scale.question = {.code = "ambiguous-zeros", .count = double(all.zeros)};
  }
  return scale;
}

}  // namespace strata
