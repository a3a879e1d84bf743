#include "reading/numbers.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>

#include "reading/tokeniser.hpp"
#include "reading/words.hpp"

namespace strata {
namespace {

// Up to 15 digits with a minus and a decimal mark, or else textValue. Both terms of the quotient
// are exact, so it is rounded correctly.
[[gnu::always_inline]] double parseShort(const char* text, size_t size, char decimal) {
  static constexpr double powers[] = {1,   1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                      1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
  const char* const end = text + size;
  if (size == 0 || size > 15 || !isDigit(end[-1])) return textValue;
  const int negative = int{*text == '-'};
  int64_t digits = 0;
  const auto readDigits = [&](const char* at) __attribute__((always_inline)) {
    for (; at < end && isDigit(*at); ++at) digits = 10 * digits + (*at - '0');
    return at;
  };
  const char* const mark = readDigits(text + negative);
  if (mark < end && (*mark != decimal || readDigits(mark + 1) < end)) return textValue;
  return double(digits * (1 - 2 * negative)) / powers[mark < end ? end - mark - 1 : 0];
}

// A quick way to tell most words and dates.
bool mayBeNumber(std::string_view cell) {
  for (size_t at = 0; at < cell.size(); ++at) {
    const char byte = cell[at];
    if (byte == '/' || (byte > '9' && byte < 0x7F && byte != 'e' && byte != 'E')) return false;
    const bool inside = at > 0 && at + 1 < cell.size();
    if (byte == '-' && inside && isDigit(cell[at - 1]) && isDigit(cell[at + 1])) return false;
  }
  return true;
}

double parsePlain(std::string_view text, char decimal) {
  constexpr double largest = 1e100;  // Sums of squares must stay finite.
  const fast_float::parse_options format(fast_float::chars_format::general |
                                             fast_float::chars_format::allow_leading_plus |
                                             fast_float::chars_format::no_infnan,
                                         decimal);
  const char* const start = text.data();
  const char* const end = start + text.size();
  double value = 0;
  const auto parsed = fast_float::from_chars_advanced(start, end, value, format);
  if (parsed.ptr != end || text.empty() || !(std::abs(value) <= largest)) return textValue;
  return value + 0.0;  // No negative zero.
}

size_t leadingDigits(std::string_view text) {
  size_t count = 0;
  while (count < text.size() && isDigit(text[count])) ++count;
  return count;
}

// With ASCII signs, digits and spaces, and no currency. Empty if it cannot be a number.
std::string plainSpelling(std::string_view cell) {
  static constexpr std::pair<std::string_view, std::string_view> spellings[] = {
      {"−", "-"}, {"–", "-"}, {"\u00A0", " "}, {"\u202F", " "}, {"\u2009", " "}, {"’", " "},
      {"'", " "}, {"$", ""},  {"€", ""},       {"£", ""},       {"¥", ""},       {"￥", ""}};
  std::string plain;
  while (!cell.empty()) {
    const size_t digits = leadingDigits(cell);
    plain += cell.substr(0, digits);
    cell.remove_prefix(digits);
    if (cell.empty()) break;
    const auto* known = std::begin(spellings);
    while (known != std::end(spellings) &&
           (cell[0] != known->first[0] || !cell.starts_with(known->first)))
      ++known;
    if (known != std::end(spellings)) {
      plain += known->second;
      cell.remove_prefix(known->first.size());
      continue;
    }
    const char byte = takeNarrowed(cell);
    if (!isDigit(byte) && std::string_view("+-.,eE %()").find(byte) == std::string::npos) return {};
    plain += byte;
  }
  return std::string(trimmed(plain));
}

// Whether the digits at the start of `text` are grouped by `mark` as in 1,234,567 or 12,34,567.
bool isGrouped(std::string_view text, char mark) {
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  if (text.starts_with('0')) return false;
  for (bool first = true;; first = false) {
    const size_t digits = leadingDigits(text);
    text.remove_prefix(digits);
    if (!text.starts_with(mark)) {
      return !first && digits == 3 && text.find(mark) == std::string::npos;
    }
    if (digits > 3 || digits < (first ? 1 : 2)) return false;
    text.remove_prefix(1);
  }
}

char otherMark(char mark) { return mark == '.' ? ',' : '.'; }

ParsedNumber parseSpelled(std::string text, char decimal) {
  double scale = 1;
  if (text.starts_with('(') && text.ends_with(')')) {
    text = text.substr(1, text.size() - 2);
    scale = -1;
  }
  const auto drop = [&](std::string_view ending) {
    if (text.empty() || text.back() != ending.back() || !text.ends_with(ending)) return false;
    text = std::string(trimmed(std::string_view(text).substr(0, text.size() - ending.size())));
    return true;
  };
  const bool percent = drop("%");
  // Accounting programs put the minus last, but the dash of a price like "5,-" stands for no cents.
  // "4-" may as well be a school grade, and so stays unread.
  const bool hasSign = scale < 0 || text.starts_with('-') || text.starts_with('+');
  const bool mayBeGrade = text.size() == 2 || text == "10-";
  if (!drop(",-") && !drop(".-") && !hasSign && !mayBeGrade && drop("-")) scale = -1;
  if (percent || drop("%")) scale *= 100;
  const bool spaced = isGrouped(text, ' ');
  if (spaced) std::erase(text, ' ');

  ParsedNumber number;
  const size_t last = text.find_last_of(".,");
  if (last != std::string::npos) {
    number.mark = text[last];
    bool groups = text.find(number.mark) != last;
    number.twofold = !groups && !spaced && last + 4 == text.size() && isGrouped(text, number.mark);
    if (number.twofold) groups = decimal != 0 && decimal != number.mark;
    const char grouping = groups ? number.mark : otherMark(number.mark);
    if (isGrouped(text, grouping)) std::erase(text, grouping);
    number.value = parsePlain(text, otherMark(grouping));
    if (!number.twofold) number.mark = otherMark(grouping);
  } else {
    number.value = parsePlain(text, '.');
  }
  if (!isNumber(number.value)) return {};
  number.value = number.value / scale + 0.0;
  return number;
}

}  // namespace

ParsedNumber parseNumber(std::string_view cell, char decimal) {
  if (cell.size() > 400 || !mayBeNumber(cell)) return {};
  return parseSpelled(plainSpelling(cell), decimal);
}

ValueReader::ValueReader(char decimal, std::vector<std::string> missing, bool answers)
    : decimal_(decimal), answers_(answers), missingTexts_(std::move(missing)) {
  for (const std::string& code : missingTexts_) {
    const double value = parseNumber(code, decimal).value;
    if (isNumber(value)) missingNumbers_.push_back(value);
  }
}

double ValueReader::parse(const char* text, size_t size) {
  double value = parseShort(text, size, decimal_);
  if (!isNumber(value)) value = parseUnusual({text, size});
  for (const double code : missingNumbers_) {
    if (value == code) return missingValue;
  }
  return value;
}

[[gnu::noinline]] double ValueReader::parseUnusual(std::string_view cell) {
  const double plain = cell.empty() || cell[0] > '9' ? textValue : parsePlain(cell, decimal_);
  if (isNumber(plain)) return plain;
  cell = trimmed(cell);
  if (meansMissing(cell) || std::ranges::count(missingTexts_, cell) > 0) return missingValue;
  if (const auto answer = answers_ ? answerOf(cell) : std::nullopt) {
    answerSeen_ = true;
    return *answer ? 1 : 0;
  }
  const ParsedNumber number = parseNumber(cell, decimal_);
  if (number.mark != 0 && !number.twofold) markSeen_ = number.mark;
  if (number.twofold && groupedSeen_.empty()) groupedSeen_ = cell;
  return number.value;
}

}  // namespace strata
