#include "data/labels.hpp"

#include <array>
#include <string>

namespace strata {
namespace {

// Empty if `text` needs no change, or has nothing else.
[[clang::minsize]] std::string respell(std::string_view text) {
  static constexpr std::string_view odd[] = {"\u00A0", "\u2007", "\u2009", "\u202F",
                                             "\u200B", "\u200E", "\u200F", "\uFEFF"};
  constexpr size_t spaces = 4;
  std::string plain(text);
  for (size_t kind = 0; kind < std::size(odd); ++kind) {
    for (size_t at = 0; (at = plain.find(odd[kind], at)) != std::string::npos;) {
      plain.replace(at, odd[kind].size(), kind < spaces ? " " : "");
    }
  }
  if (plain.size() == text.size()) return {};
  plain.erase(plain.find_last_not_of(' ') + 1);
  return plain.erase(0, plain.find_first_not_of(' '));
}

std::string plainer(std::string_view text) {
  for (const char byte : text) {
    if (byte == '\xC2' || byte == '\xE2' || byte == '\xEF') return respell(text);
  }
  return {};
}

}  // namespace

uint64_t Labels::keyOf(std::string_view text) {
  if (text.size() >= 8) return longKey(text);
  std::array<char, 8> padded{};
  text.copy(padded.data(), text.size());
  return shortKey(padded.data(), text.size());
}

uint32_t Labels::intern(std::string_view text) { return intern(text, keyOf(text)); }

std::optional<uint32_t> Labels::find(std::string_view text) const {
  const uint32_t number = slots_[placeOf(text, keyOf(text))].number;
  if (number != vacant) return number;
  const std::string plain = plainer(text);
  return plain.empty() ? std::nullopt : find(plain);
}

uint32_t Labels::add(std::string_view text, uint64_t key, size_t place) {
  if (const std::string plain = plainer(text); !plain.empty()) {
    respelled_ = true;
    return intern(plain);
  }
  const uint32_t number = size();
  bytes_.insert(bytes_.end(), text.begin(), text.end());
  starts_.push_back(bytes_.size());
  slots_[place] = {.key = key, .number = number, .start = starts_[number]};
  // A second probe is a mispredicted branch, so a table that fits the cache stays sparser.
  if ((slots_.size() < (1 << 15) ? 4 : 2) * size() > slots_.size()) {
    std::vector<Slot> old(2 * slots_.size());
    old.swap(slots_);
    --shift_;
    for (const Slot& slot : old) {
      if (slot.number == vacant) continue;
      size_t free = scatter(slot.key) >> shift_;
      while (slots_[free].number != vacant) free = (free + 1) & (slots_.size() - 1);
      slots_[free] = slot;
    }
  }
  return number;
}

}  // namespace strata
