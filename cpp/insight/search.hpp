#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

namespace strata {

// The `count` labels that best match `query`, whatever their case and Latin accents: those equal to
// it, then those that start with it, then those that hold it, each by falling `weightOf`.
std::vector<uint32_t> searchLabels(uint32_t size,
                                   const std::function<std::string_view(uint32_t)>& labelOf,
                                   const std::function<uint32_t(uint32_t)>& weightOf,
                                   std::string_view query, int count);

}  // namespace strata
