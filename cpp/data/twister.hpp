#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace strata {

// The draws of std::mt19937 (Matsumoto and Nishimura, 1998), a whole state at a time. That lets the
// compiler use SIMD, and a shuffle takes more than one draw for every rating.
class Twister {
 public:
  explicit Twister(uint32_t seed) {
    for (uint32_t at = 0; at < kSize; ++at) {
      state_[at] = seed;
      seed = 1812433253 * (seed ^ seed >> 30) + at + 1;
    }
  }

  // The next draws: at least one.
  std::span<const uint32_t> unused() {
    if (left_ == 0) refill();
    return std::span(draws_).last(left_);
  }

  // Says how many of those are still unused.
  void leave(size_t count) { left_ = count; }

 private:
  static constexpr uint32_t kSize = 624;
  static constexpr uint32_t kAhead = 397;

  [[gnu::noinline]] void refill() {
    const auto twist = [this](uint32_t at, uint32_t next, uint32_t far) {
      const uint32_t joined = (state_[at] & 0x80000000) | (state_[next] & 0x7fffffff);
      state_[at] = state_[far] ^ joined >> 1 ^ (joined & 1) * 0x9908b0df;
    };
    for (uint32_t at = 0; at < kSize - kAhead; ++at) twist(at, at + 1, at + kAhead);
    for (uint32_t at = kSize - kAhead; at < kSize - 1; ++at) twist(at, at + 1, at + kAhead - kSize);
    twist(kSize - 1, 0, kAhead - 1);
    for (uint32_t at = 0; at < kSize; ++at) {
      uint32_t draw = state_[at];
      draw ^= draw >> 11;
      draw ^= draw << 7 & 0x9d2c5680;
      draw ^= draw << 15 & 0xefc60000;
      draws_[at] = draw ^ draw >> 18;
    }
    left_ = kSize;
  }

  std::array<uint32_t, kSize> state_{};
  std::array<uint32_t, kSize> draws_{};
  size_t left_ = 0;
};

}  // namespace strata
