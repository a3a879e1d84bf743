#pragma once

#include <cstring>

#include "linalg/matrix.hpp"

namespace strata {

// One 128-bit register, at any address.
template <class Scalar>
struct Simd {
  using Lanes [[gnu::vector_size(16)]] = Scalar;
  static constexpr Index kCount = 16 / sizeof(Scalar);

  static Lanes load(const Scalar* from) {
    Lanes lanes;
    std::memcpy(&lanes, from, sizeof lanes);
    return lanes;
  }
  static void store(Scalar* to, Lanes lanes) { std::memcpy(to, &lanes, sizeof lanes); }
  static void add(Scalar* to, Lanes lanes) { store(to, load(to) + lanes); }
  static Lanes all(Scalar value) { return value - Lanes{}; }
  static Scalar sum(Lanes lanes) {
    Scalar total = lanes[0];
    for (int lane = 1; lane < kCount; ++lane) total += lanes[lane];
    return total;
  }
};

}  // namespace strata
