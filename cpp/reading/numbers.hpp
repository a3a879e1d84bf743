#pragma once

#include <cmath>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "data/labels.hpp"

namespace strata {

// A cell's value is a number, or one of these two.
inline constexpr double missingValue = std::numeric_limits<double>::quiet_NaN();
inline constexpr double textValue = std::numeric_limits<double>::infinity();

inline bool isNumber(double value) { return value < textValue; }

struct ParsedNumber {
  double value = textValue;
  char mark = 0;         // The decimal mark that the cell shows or implies, if any.
  bool twofold = false;  // Like 1,234: `mark` may group thousands instead.
};

// `decimal` settles a twofold number; with 0, its mark is taken for the decimal one.
ParsedNumber parseNumber(std::string_view cell, char decimal = 0);

// Turns a tokeniser's cells into values.
class ValueReader {
 public:
  // `missing` adds to the usual spellings of a missing value. With `answers`, yes is 1 and no is 0.
  explicit ValueReader(char decimal = '.', std::vector<std::string> missing = {},
                       bool answers = false);

  // Ratings have few spellings, so a short cell is usually one seen before.
  [[gnu::always_inline]] double operator()(std::string_view cell) {
    if (cell.size() > 4) return parse(cell.data(), cell.size());
    const uint64_t key = shortKey(cell.data(), cell.size());
    Seen& seen = seen_[scatter(key) >> (64 - seenBits)];
    if (seen.key != key) seen = {.key = key, .value = parse(cell.data(), cell.size())};
    return seen.value;
  }

  // The mark of the last number that could be read one way only, or 0.
  [[nodiscard]] char markSeen() const { return markSeen_; }

  // The first number like 1,234 whose mark was taken to group thousands, if any.
  [[nodiscard]] const std::string& groupedSeen() const { return groupedSeen_; }

  [[nodiscard]] bool answerSeen() const { return answerSeen_; }

 private:
  static constexpr int seenBits = 10;
  struct Seen {
    uint64_t key = 0;  // That of the empty cell.
    double value = missingValue;
  };

  // WebAssembly would pass a view through memory, which takes longer than the parsing.
  double parse(const char* text, size_t size);
  double parseUnusual(std::string_view cell);

  char decimal_;
  bool answers_;
  bool answerSeen_ = false;
  char markSeen_ = 0;
  std::string groupedSeen_;
  std::vector<std::string> missingTexts_;
  std::vector<double> missingNumbers_;
  std::vector<Seen> seen_ = std::vector<Seen>(size_t{1} << seenBits);
};

}  // namespace strata
