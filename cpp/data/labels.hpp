#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace strata {

// Distinct texts, numbered in order of first appearance.
class Labels {
 public:
  uint32_t intern(std::string_view text) {
    const auto [place, isNew] = numbers_.try_emplace(std::string(text), size());
    if (isNew) texts_.emplace_back(text);
    return place->second;
  }
  [[nodiscard]] std::optional<uint32_t> find(std::string_view text) const {
    const auto place = numbers_.find(std::string(text));
    if (place == numbers_.end()) return std::nullopt;
    return place->second;
  }
  [[nodiscard]] std::string_view operator[](uint32_t number) const { return texts_[number]; }
  [[nodiscard]] uint32_t size() const { return texts_.size(); }

 private:
  std::vector<std::string> texts_;
  std::unordered_map<std::string, uint32_t> numbers_;
};

}  // namespace strata
