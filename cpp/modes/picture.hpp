#pragma once

#include <cstdint>
#include <vector>

#include "linalg/layers.hpp"

namespace strata {

// Red, green, blue and alpha, row after row.
using Pixels = std::vector<uint8_t>;

inline constexpr int kWhite = 255;

// Draws the layers of one or three channels. Each pixel is the mean of step × step cells, which is
// the product of the mean profiles, so a smaller picture costs that much less.
class Picture {
 public:
  Picture(const std::vector<Layers>& channels, int step);

  // The first k layers. With `running`, it adds or takes away only the layers between the last k
  // and this one, so a level may round the other way.
  const Pixels& rebuilt(int k, bool running);

  // One layer times `gain`. Past the first, 0 is mid-grey.
  const Pixels& alone(int layer, float gain);

 private:
  struct Channel {
    Floats rows;     // UΣ
    Floats columns;  // Vᵀ, padded to whole registers.
    Floats sum{};    // The first `drawn_` layers.
  };

  Index width_;
  Index height_;
  std::vector<Channel> channels_;
  int drawn_ = 0;
  Pixels pixels_;
};

}  // namespace strata
