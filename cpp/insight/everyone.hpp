#pragma once

// What a model makes of the whole file, a batch at a time.

#include "insight/held_model.hpp"

namespace strata {

// Many customers' lists, one after another.
struct Lists {
  std::vector<uint32_t> lengths;
  std::vector<uint8_t> personalised;
  std::vector<uint32_t> products;
  std::vector<double> scores;
  std::vector<double> ratings;
};

Lists lists(HeldModel& held, uint32_t first, uint32_t end, int k, uint32_t count);

// The file's own ratings, in file order.
struct Predictions {
  std::vector<uint32_t> customers;
  std::vector<uint32_t> products;
  std::vector<double> ratings;
  std::vector<uint8_t> hidden;
  std::vector<double> predicted;
  std::vector<double> scores;
};

// Up to `most` ratings, from the file's `first` on.
Predictions predictions(const HeldModel& held, uint32_t first, uint32_t most, int k);

}  // namespace strata
