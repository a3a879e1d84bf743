#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace strata {

// 8 bytes can be read from the start of any cell that a tokeniser gives.
using Cells = std::span<const std::string_view>;

// Without the spaces at either end, no-break and ideographic ones and byte order marks included.
std::string_view trimmed(std::string_view text);

// Cuts UTF-8 text, which comes in chunks that may end anywhere, into rows of cells. Quotes are as
// in RFC 4180, lines end in LF, CRLF or CR, and spaces outside quotes are no part of a cell.
class Tokeniser {
 public:
  // The separator " " stands for any run of spaces.
  Tokeniser(std::string separator, uint32_t cellLimit);

  // Where to write the next chunk, of `size` bytes. Earlier cells become invalid.
  char* extend(size_t size);
  void append(std::string_view chunk) { chunk.copy(extend(chunk.size()), chunk.size()); }
  // No chunk follows, so the last row needs no line end.
  void end();

  // Moves to the next row, unless it is not all here yet.
  bool next();
  [[nodiscard]] Cells row() const { return {cells_.data(), cellCount_}; }
  [[nodiscard]] uint32_t line() const { return line_; }  // Where the row starts, from 1.
  [[nodiscard]] double bytesRead() const { return bytesDropped_ + at_; }

 private:
  // The first `wanted`, LF or CR. An LF stands after the text, so there always is one.
  static const char* scan(const char* from, char wanted) {
    using Bytes = char __attribute__((ext_vector_type(16)));
    using Flags = bool __attribute__((ext_vector_type(16)));
    for (;; from += sizeof(Bytes)) {
      Bytes bytes;
      std::memcpy(&bytes, from, sizeof bytes);
      const auto hits = (bytes == wanted) | (bytes == '\n') | (bytes == '\r');
      const uint32_t found = __builtin_bit_cast(uint16_t, __builtin_convertvector(hits, Flags));
      if (found != 0) return from + std::countr_zero(found);
    }
  }

  // Bytes at the edge of a cell that may be a quote or part of a space.
  static constexpr std::array<bool, 256> needsCare = [] {
    std::array<bool, 256> table{};
    for (const uint8_t byte : std::string_view(" \t\"\x1A\xC2\xE2\xE3\xEF\xA0\x80\xAF\xBF")) {
      table[byte] = true;
    }
    return table;
  }();

  [[nodiscard]] const char* endOfCell(const char* from) const;
  const char* readWithCare(const char* from, size_t& count);
  const char* readQuoted(const char* quote, size_t& count);
  bool waitForMore();
  void makeRoomForCells();
  void unescape();
  [[noreturn]] void refuse(const char* code) const;

  std::string separator_;
  uint32_t cellLimit_;
  uint32_t plainLimit_;  // The longest cell that may skip readWithCare.
  std::vector<char> text_;
  size_t at_ = 0;
  size_t size_ = 0;
  size_t awaitedSize_ = 0;
  double bytesDropped_ = 0;
  bool ended_ = false;

  std::vector<std::string_view> cells_;
  size_t cellCount_ = 0;
  std::vector<uint32_t> escapedCells_;
  uint32_t line_ = 0;
  uint32_t nextLine_ = 1;
  uint32_t breaksInQuotes_ = 0;
};

[[gnu::always_inline]] inline bool Tokeniser::next() {
  if (at_ >= size_ || size_ < awaitedSize_) return false;
  const char separator = separator_[0];
  const char* const end = text_.data() + size_;
  const char* from = text_.data() + at_;
  const char* stop = nullptr;
  size_t count = 0;
  for (;; from = stop + 1) {
    if (count == cells_.size()) makeRoomForCells();
    stop = scan(from, separator);
    const size_t size = stop - from;
    if (size - 1 < plainLimit_ && !needsCare[uint8_t(*from)] && !needsCare[uint8_t(stop[-1])]) {
      cells_[count++] = {from, size};
    } else if (size == 0 && plainLimit_ > 0) {
      if (separator != ' ') cells_[count++] = {from, 0};
    } else {
      size_t counted = count;  // A copy, so that `count` can stay in a register.
      stop = readWithCare(from, counted);
      if (stop == nullptr) return waitForMore();
      count = counted;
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

}  // namespace strata
