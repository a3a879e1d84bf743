// Bindings of the image mode.

#include "modes/image.hpp"

#include "guard.hpp"
#include "insight/spectrum.hpp"
#include "job.hpp"
#include "values.hpp"

namespace strata::wasm {
namespace {

std::unique_ptr<Image> openImage(int width, int height, Pixels rgba) {
  return std::make_unique<Image>(width, height, std::move(rgba));
}

int channels(const Image& image) { return image.channels; }
bool transparent(const Image& image) { return image.transparent; }

std::unique_ptr<ImageLayers> emptyImageLayers() { return std::make_unique<ImageLayers>(); }

std::unique_ptr<Job> fit(ImageLayers& layers, const Image& image, double noise, uint32_t seed,
                         int maxLayers) {
  return makeJob(layers.fit(image, {.noise = noise, .seed = seed, .maxLayers = maxLayers}));
}

// Channel −1 is the picture as a whole.
Spectrum spectrum(const ImageLayers& layers, int channel) {
  return spectrumOf(channel < 0 ? layers.overall() : layers.channels()[channel]);
}

}  // namespace

EMSCRIPTEN_BINDINGS(image) {
  using namespace emscripten;
  function("openImage", guarded<&openImage>);
  function("emptyImageLayers", guarded<&emptyImageLayers>);
  function("noiseThreshold", &noiseThreshold);
  class_<Image>("Image").function("channels", &channels).function("transparent", &transparent);
  class_<ImageLayers>("ImageLayers")
      .function("fit", guarded<&fit>)
      .function("spectrum", guarded<&spectrum>)
      .function("errors", &ImageLayers::errors)
      .function("input", &ImageLayers::input)
      .function("rebuilt", guarded<&ImageLayers::rebuilt>)
      .function("gain", &ImageLayers::gain)
      .function("alone", guarded<&ImageLayers::alone>);
}

}  // namespace strata::wasm
