#include "insight/search.hpp"

#include <string>

#include "insight/spectrum.hpp"

namespace strata {
namespace {

// In UTF-8, À…ÿ are 0xC3 and one more byte, whose last five bits are the same in both cases.
void foldInto(std::string_view text, std::string& folded) {
  constexpr std::string_view kPlainLetters = "aaaaaaaceeeeiiiidnooooo*ouuuuyty";
  folded.clear();
  for (size_t place = 0; place < text.size(); ++place) {
    const char byte = text[place];
    if (byte == '\xC3' && place + 1 < text.size()) {
      folded += kPlainLetters[text[++place] & 31];
    } else {
      folded += byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte + 32) : byte;
    }
  }
}

[[gnu::noinline]] int closeness(std::string_view label, std::string_view query,
                                std::string& folded) {
  if (label.size() < query.size()) return 0;
  foldInto(label, folded);
  const size_t place = folded.find(query);
  if (place == std::string::npos) return 0;
  return 1 + (place == 0) + (folded.size() == query.size());
}

}  // namespace

std::vector<uint32_t> searchLabels(uint32_t size,
                                   const std::function<std::string_view(uint32_t)>& labelOf,
                                   const std::function<uint32_t(uint32_t)>& weightOf,
                                   std::string_view query, int count) {
  std::string wanted;
  foldInto(query, wanted);
  std::string folded;
  Vector merits = Vector::Zero(size);
  for (uint32_t index = 0; index < size; ++index) {
    const int close = wanted.empty() ? 1 : closeness(labelOf(index), wanted, folded);
    if (close > 0) merits[index] = close * 0x1p32 + weightOf(index);
  }
  return placesOfLargest(merits, count);
}

}  // namespace strata
