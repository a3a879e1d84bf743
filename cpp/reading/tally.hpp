#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "reading/numbers.hpp"

namespace strata {

// Numbers that surveys and programs write for "not rated".
inline constexpr std::array<int, 18> missingCodes{99,  999, 9999, 99999, 98, 97, 88,  77,   66,
                                                  998, 888, 255,  9,     -1, -9, -99, -999, -9999};

// What a column holds.
struct Tally {
  uint32_t numbers = 0;
  uint32_t texts = 0;
  uint32_t missing = 0;
  uint32_t zeros = 0;
  double sum = 0;
  uint32_t codes = 0;  // A bit for each of missingCodes that occurs. What follows leaves them out.
  uint32_t uncoded = 0;
  double min = textValue;
  double max = -textValue;
  double leastAboveZero = textValue;
  double sumOfSizes = 0;
  bool fractional = false;

  // Keeps only the counts and the sum.
  void count(double value) {
    if (isNumber(value)) {
      ++numbers;
      sum += value;
    } else {
      ++(value == textValue ? texts : missing);
    }
  }

  void add(double value) {
    count(value);
    if (!isNumber(value)) return;
    zeros += value == 0;
    if (value < 0 || value >= 9) {
      const size_t code = std::ranges::find(missingCodes, value) - missingCodes.begin();
      if (code < missingCodes.size()) {
        codes |= 1U << code;
        return;
      }
    }
    ++uncoded;
    min = std::min(min, value);
    max = std::max(max, value);
    if (value > 0) leastAboveZero = std::min(leastAboveZero, value);
    sumOfSizes += std::abs(value);
    fractional |= value != std::trunc(value);
  }

  [[nodiscard]] bool isEmpty() const { return numbers + texts == 0; }
  [[nodiscard]] bool isNumeric() const { return numbers > 0 && numbers >= texts; }
  [[nodiscard]] bool isText() const { return texts > numbers; }
  [[nodiscard]] double reach() const { return uncoded > 0 ? std::max(-min, max) : 0; }
  [[nodiscard]] bool isWithin(double size) const { return isNumeric() && reach() <= size; }
  [[nodiscard]] bool couldBeIds() const {
    return isText() || (numbers > missing && !fractional && min >= 0);
  }
};

}  // namespace strata
