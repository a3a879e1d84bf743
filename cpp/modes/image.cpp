#include "modes/image.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/random.hpp"
#include "linalg/dense.hpp"
#include "linalg/svd.hpp"

namespace strata {
namespace {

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
  input_ = image.pixels;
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
    channels_.push_back(solving.finish());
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

Picture& ImageLayers::picture(int step) {
  return pictures_.try_emplace(step, channels_, step).first->second;
}

const Pixels& ImageLayers::rebuilt(int k, bool running, int step) {
  return picture(step).rebuilt(k, running);
}

double ImageLayers::gain(int layer) const {
  constexpr double kShownDeviation = 36;
  const double deviation = overall_.weights[layer] / std::sqrt(1.0 * width_ * height_);
  return layer == 0 || deviation == 0 ? 1 : std::max(1.0, std::round(kShownDeviation / deviation));
}

const Pixels& ImageLayers::alone(int layer, int step) {
  return picture(step).alone(layer, static_cast<float>(gain(layer)));
}

}  // namespace strata
