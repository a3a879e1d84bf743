#pragma once

#include <cstdint>
#include <cstring>
#include <optional>
#include <string_view>
#include <vector>

namespace strata {

inline uint64_t wordAt(const char* bytes) {
  uint64_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

// A text of under 8 bytes as one number, which no other text has. Reads 8 bytes.
inline uint64_t shortKey(const char* padded, size_t size) {
  return (wordAt(padded) & ((uint64_t{1} << (8 * size)) - 1)) | (uint64_t{size} << 56);
}

// Fibonacci hashing: the top bits of the result depend on all of the key.
inline uint64_t scatter(uint64_t key) { return key * 0x9E3779B97F4A7C15; }

// In UTF-8, À…ÿ are 0xC3 and one more byte, whose last five bits are the same in both cases.
inline char unaccented(char secondByte) {
  return "aaaaaaaceeeeiiiidnooooo*ouuuuyty"[secondByte & 31];
}

// Distinct texts, numbered in order of first appearance. Adding one invalidates earlier views.
// Texts that differ only in ways that cannot be seen are one: a no-break or thin space is held as a
// plain one, and a mark of no width is dropped.
class Labels {
 public:
  uint32_t intern(std::string_view text);

  // Faster, for a text from whose start 8 bytes can be read.
  [[gnu::always_inline]] uint32_t internPadded(std::string_view text) {
    return intern(text, text.size() < 8 ? shortKey(text.data(), text.size()) : longKey(text));
  }

  [[nodiscard]] std::optional<uint32_t> find(std::string_view text) const;

  [[nodiscard]] std::string_view operator[](uint32_t number) const {
    return {bytes_.data() + starts_[number], starts_[number + 1] - starts_[number]};
  }
  [[nodiscard]] uint32_t size() const { return starts_.size() - 1; }
  // Whether any text is not held as it was given.
  [[nodiscard]] bool respelled() const { return respelled_; }

 private:
  static constexpr uint32_t vacant = UINT32_MAX;
  struct Slot {
    uint64_t key = 0;
    uint32_t number = vacant;
    uint32_t start = 0;  // Saves a cache miss in starts_ when a long text is compared.
  };

  static uint64_t keyOf(std::string_view text);

  // The top bit sets it apart from short keys; the size is in the low bits of its upper half.
  static uint64_t longKey(std::string_view text) {
    uint64_t hash = wordAt(text.data() + text.size() - 8);
    for (size_t at = 0; at + 8 < text.size(); at += 8) {
      hash = scatter(hash ^ (hash >> 29)) + wordAt(text.data() + at);
    }
    return (scatter(hash ^ (hash >> 29)) >> 32) | (uint64_t{text.size()} << 32) | (1ULL << 63);
  }

  [[nodiscard, gnu::always_inline]] bool holds(const Slot& slot, std::string_view text) const {
    if (text.size() < 8) return true;
    const char* held = bytes_.data() + slot.start;
    const size_t last = text.size() - 8;
    uint64_t difference = wordAt(held + last) ^ wordAt(text.data() + last);
    for (size_t at = 0; at < last; at += 8) {
      difference |= wordAt(held + at) ^ wordAt(text.data() + at);
    }
    return difference == 0;
  }

  // The slot that holds the text, or the vacant one where it belongs.
  [[nodiscard, gnu::always_inline]] size_t placeOf(std::string_view text, uint64_t key) const {
    for (size_t place = scatter(key) >> shift_;; place = (place + 1) & (slots_.size() - 1)) {
      const Slot& slot = slots_[place];
      if (slot.number == vacant || (slot.key == key && holds(slot, text))) return place;
    }
  }

  [[gnu::always_inline]] uint32_t intern(std::string_view text, uint64_t key) {
    const size_t place = placeOf(text, key);
    return slots_[place].number != vacant ? slots_[place].number : add(text, key, place);
  }

  uint32_t add(std::string_view text, uint64_t key, size_t place);

  std::vector<char> bytes_;
  std::vector<uint32_t> starts_{0};
  std::vector<Slot> slots_ = std::vector<Slot>(16);  // Open addressing, at most half full.
  int shift_ = 60;
  bool respelled_ = false;
};

}  // namespace strata
