#include "modes/image.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <utility>

#include "base/random.hpp"
#include "linalg/dense.hpp"
#include "linalg/simd.hpp"
#include "linalg/svd.hpp"

namespace strata {
namespace {

using Four = Simd<float>;
using FourLevels [[gnu::vector_size(16)]] = int32_t;

constexpr int kWhite = 255;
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

// The noise is not clipped, so that it stays white; only `shown` is.
[[gnu::noinline]] void addNoiseToRow(double* row, Index width, double noise, Random& random,
                                     uint8_t* shown, int copies) {
  for (Index at = 0; at < width; ++at) {
    row[at] += noise * random.normal();
    std::fill_n(shown + 4 * at, copies, std::clamp<double>(std::rint(row[at]), 0, kWhite));
  }
}

// ‖C − Aₖ‖² = ‖C‖² − Σ σᵢ(2uᵢᵀCvᵢ − σᵢ), where uᵢᵀCvᵢ = σᵢ if the layers are those of C itself.
void addSquaredErrors(const Layers& layers, const Matrix* clean, std::vector<double>& sums) {
  const Matrix projected = clean != nullptr ? product(*clean, layers.columns) : Matrix();
  const double total = clean != nullptr ? clean->squaredNorm() : layers.totalSquares;
  double left = total;
  sums.resize(layers.count() + 1);
  for (int k = 0;; ++k) {
    if (left > 1e-12 * total) sums[k] += left;
    if (k == layers.count()) return;
    const double weight = layers.weights[k];
    const double along = clean != nullptr ? layers.rows.col(k).dot(projected.col(k)) : weight;
    left -= weight * (2 * along - weight);
  }
}

}  // namespace

Image::Image(Index width, Index height, Pixels rgba)
    : width(width), height(height), pixels(std::move(rgba)) {
  for (uint8_t *pixel = pixels.data(), *end = pixel + pixels.size(); pixel != end; pixel += 4) {
    if (const int alpha = std::exchange(pixel[3], kWhite); alpha != kWhite) {
      transparent = true;
      for (int one = 0; one < 3; ++one) {
        pixel[one] = kWhite - ((kWhite - pixel[one]) * alpha + kWhite / 2) / kWhite;
      }
    }
    if (pixel[0] != pixel[1] || pixel[0] != pixel[2]) channels = 3;
  }
}

Matrix Image::channel(int channel) const {
  Matrix table(height, width);
  for (Index at = 0; at < table.size(); ++at) table.data()[at] = pixels[4 * at + channel];
  return table;
}

double noiseThreshold(Index rows, Index columns, double noise) {
  const double longSide = std::max(rows, columns);
  const double ratio = std::min(rows, columns) / longSide;
  const double squared =
      2 * (ratio + 1) + 8 * ratio / (ratio + 1 + std::sqrt(ratio * ratio + 14 * ratio + 1));
  return std::sqrt(squared * longSide) * noise;
}

Steps<Done> ImageLayers::fit(const Image& image, ImageOptions options) {
  width_ = image.width;
  height_ = image.height;
  rebuilt_ = input_ = image.pixels;
  Random random(options.seed);
  const bool noisy = options.noise > 0;
  const double share = 1.0 / image.channels;
  for (int channel = 0; channel < image.channels; ++channel) {
    Matrix table = image.channel(channel);
    for (Index row = 0; noisy && row < height_; ++row) {
      addNoiseToRow(&table(row, 0), width_, options.noise, random,
                    &input_[4 * row * width_ + channel], image.channels == 1 ? 3 : 1);
      co_yield (channel + 0.0) * share;
    }
    auto solving = svd(table, options.maxLayers);
    while (solving.step()) co_yield (channel + solving.progress()) * share;
    keep(solving.finish());
    if (noisy) table = image.channel(channel);
    addSquaredErrors(channels_.back(), noisy ? &table : nullptr, errors_);
    co_yield (channel + 1) * share;
  }
  for (double& error : errors_) error = std::sqrt(error * share / width_ / height_);
  overall_ = {.weights = Vector::Zero(channels_[0].count()), .complete = true};
  for (const Layers& layers : channels_) {
    for (int k = 0; k < layers.count(); ++k) {
      overall_.weights[k] = std::hypot(overall_.weights[k], std::sqrt(share) * layers.weights[k]);
    }
    overall_.totalSquares += share * layers.totalSquares;
    overall_.complete &= layers.complete;
    overall_.converged &= layers.converged;
  }
  co_return {};
}

void ImageLayers::keep(Layers layers) {
  Drawing drawing{.rows = Floats(height_, layers.count()),
                  .columns = Floats::Zero(layers.count(), padded(width_)),
                  .sum = Floats::Zero(height_, padded(width_))};
  for (int k = 0; k < layers.count(); ++k) {
    for (Index row = 0; row < height_; ++row) {
      drawing.rows(row, k) = static_cast<float>(layers.rows(row, k) * layers.weights[k]);
    }
    for (Index column = 0; column < width_; ++column) {
      drawing.columns(k, column) = static_cast<float>(layers.columns(column, k));
    }
  }
  drawings_.push_back(std::move(drawing));
  channels_.push_back(std::move(layers));
}

const Pixels& ImageLayers::rebuilt(int k, bool running) {
  const bool afresh = !running || k <= std::abs(k - drawn_);
  const int from = afresh ? 0 : drawn_;
  const int first = std::min(from, k);
  for (Index row = 0; row < height_; ++row) {
    ChannelRows rows{};
    for (size_t channel = 0; channel < drawings_.size(); ++channel) {
      auto& [shares, profiles, sum] = drawings_[channel];
      if (afresh) std::fill_n(&sum(row, 0), sum.cols(), 0);
      if (k != from) {
        addLayersToRow(&sum(row, 0), &shares(row, first), &profiles(first, 0), sum.cols(),
                       std::abs(k - from), k > from ? 1 : -1);
      }
      rows[channel] = &sum(row, 0);
    }
    packRow(rows, width_, &rebuilt_[4 * row * width_]);
  }
  drawn_ = k;
  return rebuilt_;
}

double ImageLayers::gain(int layer) const {
  constexpr double kShownDeviation = 36;
  const double deviation = overall_.weights[layer] / std::sqrt(1.0 * width_ * height_);
  return layer == 0 || deviation == 0 ? 1 : std::max(1.0, std::round(kShownDeviation / deviation));
}

Pixels ImageLayers::alone(int layer, int step) const {
  const Index width = (width_ + step - 1) / step;
  const Index height = (height_ + step - 1) / step;
  const auto factor = static_cast<float>(gain(layer));
  Floats profiles = Floats::Zero(3, padded(width));
  Floats values(3, padded(width));
  for (size_t channel = 0; channel < drawings_.size(); ++channel) {
    for (Index at = 0; at < width; ++at) {
      profiles(channel, at) = drawings_[channel].columns(layer, at * step);
    }
  }
  Pixels pixels(4 * width * height);
  for (Index row = 0; row < height; ++row) {
    std::fill_n(values.data(), values.size(), layer == 0 ? 0 : 128);
    ChannelRows rows{};
    for (size_t channel = 0; channel < drawings_.size(); ++channel) {
      addLayersToRow(&values(channel, 0), &drawings_[channel].rows(row * step, layer),
                     &profiles(channel, 0), values.cols(), 1, factor);
      rows[channel] = &values(channel, 0);
    }
    packRow(rows, width, &pixels[4 * row * width]);
  }
  return pixels;
}

}  // namespace strata
