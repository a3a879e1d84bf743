#pragma once

#include <cstdint>

namespace strata::limits {

inline constexpr uint32_t ratings = 50'000'000;
inline constexpr uint32_t ids = 2'000'000;  // Customers, and products.
inline constexpr uint32_t tableCells = 25'000'000;
inline constexpr uint32_t cellBytes = 64 * 1024;
inline constexpr uint32_t textBytes = 1024 * 1024;

}  // namespace strata::limits
