#include "insight/search.hpp"

#include <string>

#include "data/labels.hpp"
#include "insight/leaders.hpp"

namespace strata {
namespace {

std::string_view fold(std::string_view text, std::string& room) {
  if (room.size() < text.size()) room.resize(text.size());
  char* next = room.data();
  for (size_t place = 0; place < text.size(); ++place) {
    const char byte = text[place];
    if (byte == '\xC3' && place + 1 < text.size()) {
      *next++ = unaccented(text[++place]);
    } else {
      *next++ = static_cast<char>(byte + 32 * (static_cast<uint8_t>(byte - 'A') < 26));
    }
  }
  return {room.data(), next};
}

[[gnu::noinline]] int closeness(std::string_view label, std::string_view query, std::string& room) {
  if (label.size() < query.size()) return 0;
  const std::string_view folded = fold(label, room);
  // Labels are short, so this is several times faster than memchr and memcmp.
  for (size_t place = 0; place + query.size() <= folded.size(); ++place) {
    size_t same = 0;
    while (same < query.size() && folded[place + same] == query[same]) ++same;
    if (same == query.size()) return 1 + (place == 0) + (folded.size() == same);
  }
  return 0;
}

}  // namespace

std::vector<uint32_t> searchLabels(uint32_t size,
                                   const std::function<std::string_view(uint32_t)>& labelOf,
                                   const std::function<uint32_t(uint32_t)>& weightOf,
                                   std::string_view query, int count) {
  std::string queryRoom;
  std::string room;
  const std::string_view wanted = fold(query, queryRoom);
  Leaders best(count);
  for (uint32_t index = 0; index < size; ++index) {
    const int close = wanted.empty() ? 1 : closeness(labelOf(index), wanted, room);
    if (close > 0) best.offer(index, close * 0x1p32 + weightOf(index));
  }
  return best.places();
}

}  // namespace strata
