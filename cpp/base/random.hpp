#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <random>

namespace strata {

// Draws from std::mt19937 directly, since the standard distributions differ between libraries.
class Random {
 public:
  explicit Random(uint32_t seed) : engine_(seed) {}

  // 0…most, as NumPy draws it: mask to the bits of `most`, and draw again while above it.
  uint32_t upTo(uint32_t most) {
    if (most == 0) return 0;
    const uint32_t mask = UINT32_MAX >> std::countl_zero(most);
    uint32_t draw = 0;
    do {
      draw = engine_() & mask;
    } while (draw > most);
    return draw;
  }

  // Strictly between 0 and 1.
  double uniform() { return (static_cast<double>(engine_()) + 0.5) * 0x1p-32; }

  // Box and Muller's transform.
  double normal() {
    const double radius = std::sqrt(-2 * std::log(uniform()));
    return radius * std::cos(2 * std::numbers::pi * uniform());
  }

 private:
  std::mt19937 engine_;
};

}  // namespace strata
