#include "reading/distinct_parts.hpp"

#include "reading/tokeniser.hpp"

namespace strata {

std::vector<std::string> distinctParts(const Labels& labels) {
  constexpr size_t longShare = 20;
  if (labels.size() < 2) return {};
  std::string_view start = labels[0];
  std::string_view end = labels[0];
  for (uint32_t number = 1; number < labels.size(); ++number) {
    while (!labels[number].starts_with(start)) start.remove_suffix(1);
    while (!labels[number].ends_with(end)) end.remove_prefix(1);
  }
  size_t before = start.find_last_of(" [(:_") + 1;
  // A last shared word may be followed by a space in most labels, and by another mark in a few.
  uint32_t spaced = 0;
  for (uint32_t number = 0; number < labels.size(); ++number) {
    spaced += labels[number].substr(start.size()).starts_with(' ');
  }
  if (2 * spaced > labels.size()) before = start.size();
  const size_t after = end.size() - std::min(end.find_first_of(" ]:_"), end.size());
  if (before + after < longShare) return {};

  std::vector<std::string> parts;
  for (uint32_t number = 0; number < labels.size(); ++number) {
    std::string_view part = labels[number];
    if (part.size() <= before + after) return {};
    part = part.substr(before, part.size() - before - after);
    parts.emplace_back(trimmed(part.substr(0, part.find_last_not_of(" .:?]") + 1)));
  }
  return parts;
}

}  // namespace strata
