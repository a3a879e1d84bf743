#pragma once

// A picture as one table of pixels for each colour channel.

#include <cstdint>
#include <map>
#include <vector>

#include "base/steps.hpp"
#include "modes/picture.hpp"

namespace strata {

struct Image {
  // Transparent parts are laid on white.
  Image(Index width, Index height, Pixels rgba);

  [[nodiscard]] Matrix channel(int channel) const;

  Index width;
  Index height;
  Pixels pixels;
  int channels = 1;  // 3 unless every pixel is grey.
  bool transparent = false;
};

struct ImageOptions {
  double noise = 0;  // The deviation of the Gaussian noise to add, in levels out of 255.
  uint32_t seed = 0;
  int maxLayers = 0;
};

// Gavish and Donoho (2014): in a table with white noise of known deviation, a layer lighter than
// this adds more noise than signal.
double noiseThreshold(Index rows, Index columns, double noise);

// The layers of each channel. "Layer k" of the picture is the kth layer of all its channels.
class ImageLayers {
 public:
  Steps<Done> fit(const Image& image, ImageOptions options);

  [[nodiscard]] const std::vector<Layers>& channels() const { return channels_; }

  // Weights alone, with no profiles: each is the root mean square of the channels' weights.
  [[nodiscard]] const Layers& overall() const { return overall_; }

  // From k = 0, the RMSE against the clean image, before the pixels are rounded or clipped.
  [[nodiscard]] const std::vector<double>& errors() const { return errors_; }

  // What was factorised: the image with its noise.
  [[nodiscard]] const Pixels& input() const { return input_; }

  // The factor by which `alone` raises a layer's contrast.
  [[nodiscard]] double gain(int layer) const;

  // As a Picture draws them, until the next call.
  const Pixels& rebuilt(int k, bool running, int step = 1);
  const Pixels& alone(int layer, int step);

 private:
  Picture& picture(int step);

  Index width_ = 0;
  Index height_ = 0;
  std::vector<Layers> channels_;
  Layers overall_;
  std::vector<double> errors_;
  Pixels input_;
  std::map<int, Picture> pictures_;  // By step.
};

}  // namespace strata
