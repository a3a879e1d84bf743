#include "modes/picture.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "linalg/simd.hpp"

namespace strata {
namespace {

using Four = Simd<float>;
using FourLevels [[gnu::vector_size(16)]] = int32_t;

constexpr Index kStretch = 4 * Four::kCount;  // Of a row: its sums stay in registers.

Index padded(Index width) { return (width + kStretch - 1) / kStretch * kStretch; }

// sum += sign · Σ shares[layer] · (row `layer` of profiles)
[[gnu::noinline]] void addLayersToRow(float* sum, const float* shares, const float* profiles,
                                      Index length, int layers, float sign) {
  for (Index at = 0; at < length; at += kStretch) {
    std::array<Four::Lanes, 4> added{};
    const float* profile = profiles + at;
    for (int layer = 0; layer < layers; ++layer, profile += length) {
#pragma unroll
      for (Index one = 0; one < 4; ++one) {
        added[one] += shares[layer] * Four::load(profile + one * Four::kCount);
      }
    }
#pragma unroll
    for (Index one = 0; one < 4; ++one) Four::add(sum + at + one * Four::kCount, sign * added[one]);
  }
}

// Adding 1.5 · 2²³ leaves the nearest whole number in a float's low bits.
[[gnu::always_inline]] inline FourLevels levelsOf(const float* values) {
  constexpr float kRounder = 0x1.8p23F;
  const FourLevels whole =
      std::bit_cast<FourLevels>(Four::load(values) + kRounder) - std::bit_cast<int32_t>(kRounder);
  return __builtin_elementwise_min(__builtin_elementwise_max(whole, FourLevels{}),
                                   FourLevels{} + kWhite);
}

// A row of each channel, padded to whole registers. A grey image has only the first.
using ChannelRows = std::array<const float*, 3>;

[[gnu::noinline]] void packRow(const ChannelRows& rows, Index width, uint8_t* pixels) {
  const float* red = rows[0];
  const float* green = rows[1] != nullptr ? rows[1] : red;
  const float* blue = rows[2] != nullptr ? rows[2] : red;
  for (Index at = 0; at < width; at += Four::kCount) {
    const FourLevels four =
        levelsOf(red + at) | levelsOf(green + at) << 8 | levelsOf(blue + at) << 16 | ~0xFFFFFF;
    if (at + Four::kCount <= width) {
      std::memcpy(pixels + 4 * at, &four, sizeof four);
    } else {
      const FourLevels last = four;
      std::memcpy(pixels + 4 * at, &last, 4 * (width - at));
    }
  }
}

// The mean of one layer's profile over each run of `step` entries.
void shrinkProfile(const Matrix& profiles, int layer, double weight, Index step, float* means,
                   Index stride) {
  for (Index first = 0; first < profiles.rows(); first += step, means += stride) {
    const Index count = std::min(step, profiles.rows() - first);
    double sum = 0;
    for (Index at = first; at < first + count; ++at) sum += profiles(at, layer);
    *means = static_cast<float>(weight * sum / count);
  }
}

}  // namespace

Picture::Picture(const std::vector<Layers>& channels, int step)
    : width_((channels[0].columns.rows() + step - 1) / step),
      height_((channels[0].rows.rows() + step - 1) / step),
      pixels_(4 * width_ * height_) {
  for (const Layers& layers : channels) {
    Channel channel{Floats(height_, layers.count()), Floats::Zero(layers.count(), padded(width_))};
    for (int layer = 0; layer < layers.count(); ++layer) {
      shrinkProfile(layers.rows, layer, layers.weights[layer], step, &channel.rows(0, layer),
                    layers.count());
      shrinkProfile(layers.columns, layer, 1, step, &channel.columns(layer, 0), 1);
    }
    channels_.push_back(std::move(channel));
  }
}

const Pixels& Picture::rebuilt(int k, bool running) {
  for (Channel& channel : channels_) channel.sum.resize(height_, padded(width_));
  const bool afresh = !running || k <= std::abs(k - drawn_);
  const int from = afresh ? 0 : drawn_;
  const int first = std::min(from, k);
  for (Index row = 0; row < height_; ++row) {
    ChannelRows rows{};
    for (size_t channel = 0; channel < channels_.size(); ++channel) {
      auto& [shares, profiles, sum] = channels_[channel];
      if (afresh) std::fill_n(&sum(row, 0), sum.cols(), 0);
      if (k != from) {
        addLayersToRow(&sum(row, 0), &shares(row, first), &profiles(first, 0), sum.cols(),
                       std::abs(k - from), k > from ? 1 : -1);
      }
      rows[channel] = &sum(row, 0);
    }
    packRow(rows, width_, &pixels_[4 * row * width_]);
  }
  drawn_ = k;
  return pixels_;
}

const Pixels& Picture::alone(int layer, float gain) {
  Floats values(channels_.size(), padded(width_));
  for (Index row = 0; row < height_; ++row) {
    std::fill_n(values.data(), values.size(), layer == 0 ? 0 : 128);
    ChannelRows rows{};
    for (size_t channel = 0; channel < channels_.size(); ++channel) {
      addLayersToRow(&values(channel, 0), &channels_[channel].rows(row, layer),
                     &channels_[channel].columns(layer, 0), values.cols(), 1, gain);
      rows[channel] = &values(channel, 0);
    }
    packRow(rows, width_, &pixels_[4 * row * width_]);
  }
  return pixels_;
}

}  // namespace strata
