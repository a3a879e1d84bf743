#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace strata {

// 8 bytes can be read from the start of any cell that a tokeniser gives.
using Cells = std::span<const std::string_view>;

// Empty where the row has no such column. Made from its parts, since one load of both would stall
// on the two stores that have just written them.
inline std::string_view cellAt(Cells cells, size_t column) {
  static constexpr char padding[8] = {};
  if (column >= cells.size()) return {padding, 0};
  return {cells[column].data(), cells[column].size()};
}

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
  [[nodiscard]] bool ended() const { return ended_; }
  [[nodiscard]] double bytesRead() const { return bytesDropped_ + at_; }
  [[nodiscard]] size_t bytesWaiting() const { return at_ < size_ ? size_ - at_ : 0; }

 private:
  using Bytes = signed char __attribute__((ext_vector_type(16)));

  static Bytes bytesAt(const char* from) {
    Bytes bytes;
    std::memcpy(&bytes, from, sizeof bytes);
    return bytes;
  }

  // One bit for each byte of a comparison.
  static uint32_t bits(auto compared) {
    using Flags = bool __attribute__((ext_vector_type(16)));
    return __builtin_bit_cast(uint16_t, __builtin_convertvector(compared, Flags));
  }

  // A bit for each `wanted`, LF or CR.
  static uint32_t stopsAt(const char* from, signed char wanted) {
    const Bytes bytes = bytesAt(from);
    return bits((bytes == wanted) | (bytes == '\n') | (bytes == '\r'));
  }

  // The first of those. An LF stands after the text, so there always is one.
  static const char* scan(const char* from, signed char wanted) {
    for (;; from += sizeof(Bytes)) {
      const uint32_t found = stopsAt(from, wanted);
      if (found != 0) return from + std::countr_zero(found);
    }
  }

  bool nextCellByCell();
  [[nodiscard]] bool separatorAt(const char* place) const;
  [[nodiscard]] const char* endOfCell(const char* from) const;
  const char* readWithCare(const char* from, size_t& count);
  const char* readQuoted(const char* quote, size_t& count);
  bool waitForMore();
  void makeRoomForCells();
  void unescape();
  [[noreturn]] void refuse(const char* code) const;

  std::string separator_;
  uint32_t cellLimit_;
  char firstOfSeparator_ = separator_[0];
  bool cutsInOneGo_ = separator_.size() == 1 && separator_ != " ";
  std::vector<char> text_;
  size_t at_ = 0;
  size_t size_ = 0;
  size_t awaitedSize_ = 0;
  double bytesDropped_ = 0;
  bool ended_ = false;

  std::vector<std::string_view> cells_ = std::vector<std::string_view>(64);
  size_t cellCount_ = 0;
  std::vector<uint32_t> escapedCells_;
  uint32_t line_ = 0;
  uint32_t nextLine_ = 1;
  uint32_t breaksInQuotes_ = 0;
};

// Most rows are a few dozen bytes of ASCII with no space or quote, and are cut in one go.
[[gnu::always_inline]] inline bool Tokeniser::next() {
  if (at_ >= size_) return false;
  const char* const from = text_.data() + at_;
  const signed char separator = firstOfSeparator_;
  const auto look = [&](const char* place) __attribute__((always_inline)) {
    const Bytes low = bytesAt(place);
    const Bytes high = bytesAt(place + sizeof(Bytes));
    const uint32_t cuts = bits(low == separator) | bits(high == separator) << 16;
    // Beyond ASCII, a signed byte is negative.
    const uint32_t unusual = bits(low <= '"') | bits(high <= '"') << 16;
    return std::pair<uint64_t, uint64_t>(cuts, unusual & ~cuts);
  };
  auto [cuts, unusual] = look(from);
  if (unusual == 0) {
    const auto further = look(from + 32);
    cuts |= further.first << 32;
    unusual = further.second << 32;
  }
  const size_t size = std::countr_zero(unusual);
  const size_t lineEnd = size + (from[size] == '\r');
  if (unusual == 0 || from[lineEnd] != '\n' || at_ + lineEnd >= size_ || !cutsInOneGo_) {
    return nextCellByCell();
  }
  std::string_view* cell = cells_.data();
  size_t start = 0;
  for (cuts &= (unusual - 1) & ~unusual; cuts != 0; cuts &= cuts - 1) {
    const size_t stop = std::countr_zero(cuts);
    *cell++ = {from + start, stop - start};
    start = stop + 1;
  }
  *cell++ = {from + start, size - start};
  cellCount_ = cell - cells_.data();
  at_ += lineEnd + 1;
  line_ = nextLine_++;
  return true;
}

}  // namespace strata
