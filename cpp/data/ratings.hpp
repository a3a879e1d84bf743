#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "data/labels.hpp"
#include "linalg/sparse_rows.hpp"

namespace strata {

// What a ratings file holds, with repeated pairs merged. Every customer and product has a rating.
struct Ratings {
  Labels customers{};
  Labels products{};
  SparseRows cells{};  // A row a customer, each in file order.
  // Each entry's place in file order, from 0. Empty where that is the order of the entries.
  std::vector<uint32_t> filePlaces{};
  double min = 0;
  double max = 0;
  double mean = 0;
  bool purchases = false;  // The file has no rating, and a value counts a pair's purchases.
  // One a product, empty where it has none; or none at all.
  std::vector<std::string> productNames{};

  [[nodiscard]] std::string_view productName(uint32_t product) const {
    const bool named = !productNames.empty() && !productNames[product].empty();
    return named ? productNames[product] : products[product];
  }
};

}  // namespace strata
