#include "reading/tokeniser.hpp"

#include <algorithm>
#include <array>

#include "base/failure.hpp"
#include "reading/limits.hpp"

namespace strata {
namespace {

// Bytes at the edge of a cell that may be a quote or part of a space.
constexpr std::array<uint8_t, 256> needsCare = [] {
  std::array<uint8_t, 256> table{};
  for (const uint8_t byte : std::string_view(" \t\"\x1A\xC2\xE2\xE3\xEF\xA0\x80\xAF\xBF")) {
    table[byte] = 1;
  }
  return table;
}();

}  // namespace

std::string_view trimmed(std::string_view text) {
  static constexpr std::string_view spaces[] = {" ",      "\t",     "\x1A",  "\u00A0",
                                                "\u202F", "\u3000", "\uFEFF"};

  for (size_t before = 0; before != text.size() && !text.empty();) {
    if ((needsCare[uint8_t(text.front())] | needsCare[uint8_t(text.back())]) == 0) break;
    before = text.size();
    for (const std::string_view space : spaces) {
      if (!text.empty() && text[0] == space[0] && text.starts_with(space))
        text.remove_prefix(space.size());
      if (!text.empty() && text.back() == space.back() && text.ends_with(space))
        text.remove_suffix(space.size());
    }
  }
  return text;
}

Tokeniser::Tokeniser(std::string separator, uint32_t cellLimit)
    : separator_(std::move(separator)), cellLimit_(cellLimit) {}

char* Tokeniser::extend(size_t size) {
  constexpr size_t padding = 80;  // What next() may look at beyond the end.
  const size_t kept = size_ - std::min(at_, size_);
  if (at_ > 0 && kept > 0) std::memmove(text_.data(), text_.data() + at_, kept);
  bytesDropped_ += at_;
  at_ = 0;
  size_ = kept + size;
  if (text_.size() < size_ + padding) text_.resize(size_ + padding + 1024);
  text_[size_] = '\n';
  return text_.data() + kept;
}

void Tokeniser::end() {
  ended_ = true;
  awaitedSize_ = 0;
}

bool Tokeniser::nextCellByCell() {
  if (size_ < awaitedSize_) return false;
  const char separator = firstOfSeparator_;
  const bool longSeparator = separator_.size() > 1;
  const bool keepsEmpty = longSeparator || separator != ' ';
  const char* const end = text_.data() + size_;
  const char* from = text_.data() + at_;
  const char* stop = nullptr;
  const char* block = from;
  uint32_t stops = stopsAt(block, separator);  // Those of `block` that lie ahead.
  size_t count = 0;
  for (;; from = stop + 1) {
    if (count == cells_.size()) makeRoomForCells();
    while (stops == 0) stops = stopsAt(block += sizeof(Bytes), separator);
    stop = block + std::countr_zero(stops);
    stops &= stops - 1;
    const size_t size = stop - from;
    const bool filled = size > 0;
    bool simple = size <= cellLimit_;
    if (longSeparator && *stop == separator) {
      simple &= separatorAt(stop);
      stop += simple ? separator_.size() - 1 : 0;
      block = stop + 1;
      stops = stopsAt(block, separator);
    }
    // No branch tells empty cells from others, since none could be predicted.
    const int care = (needsCare[uint8_t(*from)] | needsCare[uint8_t(from[size - filled])]) & filled;
    if (simple && care == 0) {
      cells_[count] = {from, size};
      count += int{filled} | int{keepsEmpty};
    } else if (simple && *from == '"' && scan(from + 1, '"') == from + size - 1) {
      cells_[count++] = {from + 1, size - 2};
    } else {
      size_t counted = count;  // A copy, so that `count` can stay in a register.
      stop = readWithCare(from, counted);
      if (stop == nullptr) return waitForMore();
      count = counted;
      block = stop + 1;
      stops = stopsAt(block, separator);
    }
    if (*stop == '\n' || *stop == '\r') break;
  }
  const bool carriageReturn = *stop == '\r';
  if (stop + carriageReturn >= end && !ended_) return waitForMore();
  at_ = stop + 1 + (carriageReturn && stop[1] == '\n') - text_.data();
  cellCount_ = count;
  line_ = nextLine_;
  nextLine_ += 1 + breaksInQuotes_;
  breaksInQuotes_ = 0;
  if (!escapedCells_.empty()) unescape();
  return true;
}

// An unfinished row is scanned again from its start. A long one must double first, which keeps the
// work linear.
bool Tokeniser::waitForMore() {
  const size_t unfinished = size_ - at_;
  awaitedSize_ = unfinished > 4096 ? 2 * unfinished : 0;
  breaksInQuotes_ = 0;
  escapedCells_.clear();
  return false;
}

void Tokeniser::makeRoomForCells() {
  constexpr size_t mostCells = limits::ids + 1024;
  if (cells_.size() >= mostCells) {
    throw Failure({.code = "too-many-columns", .count = limits::ids, .line = double(nextLine_)});
  }
  cells_.resize(std::min(2 * cells_.size() + 16, mostCells));
}

void Tokeniser::refuse(const char* code) const {
  throw Failure(
      {.code = code, .count = double(cellLimit_), .line = double(nextLine_ + breaksInQuotes_)});
}

// No separator holds the LF that stands after the text, so this stops there at the latest.
bool Tokeniser::separatorAt(const char* place) const {
  return std::ranges::all_of(separator_, [&](char byte) { return byte == *place++; });
}

const char* Tokeniser::endOfCell(const char* from) const {
  for (;; ++from) {
    from = scan(from, separator_[0]);
    if (*from != separator_[0] || separatorAt(from)) return from;
  }
}

// Each of these two adds a cell, and returns its line end or the last byte of its separator; or
// null if the cell is not all here.
const char* Tokeniser::readWithCare(const char* from, size_t& count) {
  const char* stop = endOfCell(from);
  const std::string_view cell = trimmed({from, stop});
  if (cell.starts_with('"')) {
    stop = readQuoted(&cell.front(), count);
    if (stop == nullptr) return nullptr;
  } else {
    if (size_t(stop - from) > cellLimit_) refuse("cell-too-long");
    if (!cell.empty() || separator_ != " ") cells_[count++] = cell;
  }
  return *stop == separator_[0] ? stop + separator_.size() - 1 : stop;
}

const char* Tokeniser::readQuoted(const char* quote, size_t& count) {
  const char* const end = text_.data() + size_;
  uint32_t breaks = 0;
  size_t escapes = 0;
  const char* closing = quote + 1;
  for (;; ++closing) {
    closing = scan(closing, '"');
    if (closing - quote - 1 - escapes > cellLimit_) {
      refuse(breaks > 0 ? "unclosed-quote" : "cell-too-long");
    }
    if (closing >= end) {
      if (ended_) refuse("unclosed-quote");
      return nullptr;
    }
    if (*closing != '"') {
      breaks += *closing == '\r' || closing[-1] != '\r';
    } else if (closing[1] == '"') {
      ++escapes;
      ++closing;
    } else {
      break;
    }
  }
  const char* stop = endOfCell(closing + 1);
  if (size_t(stop - closing - 1) > cellLimit_) refuse("cell-too-long");
  if (stop >= end && !ended_) return nullptr;
  if (stop == closing + 1 || trimmed({closing + 1, stop}).empty()) {
    if (escapes > 0) escapedCells_.push_back(count);
    cells_[count++] = {quote + 1, closing};
    breaksInQuotes_ += breaks;
  } else {
    // Text after the closing quote, as in `"Heroes" (live)`: the quotes are part of the cell. If
    // they span lines, the second one opens another cell, and the first was never closed.
    if (breaks > 0) refuse("unclosed-quote");
    cells_[count++] = trimmed({quote, stop});
  }
  return stop;
}

// In place, and so only once the row is whole.
void Tokeniser::unescape() {
  for (const uint32_t index : escapedCells_) {
    const std::string_view cell = cells_[index];
    char* const bytes = text_.data() + (cell.data() - text_.data());
    size_t size = 0;
    for (size_t at = 0; at < cell.size(); ++at) {
      bytes[size++] = cell[at];
      at += bytes[size - 1] == '"';
    }
    cells_[index] = {bytes, size};
  }
  escapedCells_.clear();
}

}  // namespace strata
