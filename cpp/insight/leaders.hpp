#pragma once

#include <cstdint>
#include <vector>

#include "linalg/matrix.hpp"

namespace strata {

// Keeps the `count` largest of the positive values that it is offered, without storing the others.
class Leaders {
 public:
  struct Entry {
    uint32_t place;
    double value;
  };

  explicit Leaders(uint32_t count) : count_(count) {}

  // Offer places in rising order: of equal values, the first leads.
  void offer(uint32_t place, double value) {
    if (value > least_) keep({place, value});
  }

  // Largest first.
  std::vector<uint32_t> places();

 private:
  void keep(Entry entry);
  void trim();

  uint32_t count_;
  double least_ = 0;
  std::vector<Entry> entries_;
};

// The places of the `count` largest positive values of `factor` × `values`, largest first.
std::vector<uint32_t> placesOfLargest(
    const Eigen::Ref<const Vector, 0, Eigen::InnerStride<>>& values, int count, double factor = 1);

}  // namespace strata
