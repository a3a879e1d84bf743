// Bindings of what every mode draws from its layers: the spectrum, the maps and the heat maps.

#include "guard.hpp"
#include "insight/heat_map.hpp"
#include "insight/leaders.hpp"
#include "insight/spectrum.hpp"
#include "side.hpp"
#include "values.hpp"

namespace strata::wasm {
namespace {

std::vector<double> layerCoordinates(const Layers& layers, Side side, int layer) {
  return coordinatesOnLayer(profilesOf(layers, side), layers.weights, layer);
}

std::vector<double> coordinates(const Layers& layers, Side side, int k) {
  return firstCoordinates(profilesOf(layers, side), layers.weights, k);
}

std::vector<uint32_t> endOfLayer(const Layers& layers, Side side, int layer, double sign,
                                 int count) {
  return placesOfLargest(profilesOf(layers, side).col(layer), count, sign);
}

const std::vector<uint32_t>& orderOf(const HeatMap& map, Side side) {
  return side == Side::Rows ? map.rowOrder() : map.columnOrder();
}

std::vector<uint32_t> atPlaces(const HeatMap& map, Side side, uint32_t first, uint32_t count) {
  const auto start = orderOf(map, side).begin() + first;
  return {start, start + count};
}

uint32_t placeOf(const HeatMap& map, Side side, uint32_t index) {
  return std::ranges::find(orderOf(map, side), index) - orderOf(map, side).begin();
}

}  // namespace

EMSCRIPTEN_BINDINGS(layers) {
  using namespace emscripten;
  enum_<Side>("Side").value("rows", Side::Rows).value("columns", Side::Columns);

  value_object<Spectrum>("Spectrum")
      .field("weights", &Spectrum::weights)
      .field("squaresKept", &Spectrum::squaresKept)
      .field("weightsKept", &Spectrum::weightsKept)
      .field("plateauAfter", &Spectrum::plateauAfter)
      .field("complete", &Spectrum::complete)
      .field("converged", &Spectrum::converged);
  class_<Layers>("Layers")
      .function("count", &Layers::count)
      .function("spectrum", guarded<&spectrumOf>)
      .function("onLayer", guarded<&layerCoordinates>)
      .function("coordinates", guarded<&coordinates>)
      .function("endOfLayer", guarded<&endOfLayer>);

  value_object<Stretch>("Stretch")
      .field("first", &Stretch::first)
      .field("count", &Stretch::count)
      .field("bins", &Stretch::bins);
  value_object<Window>("Window").field("rows", &Window::rows).field("columns", &Window::columns);
  value_object<Tile>("Tile")
      .field("values", &Tile::values)
      .field("spread", &Tile::spread)
      .field("largest", &Tile::largest);
  value_object<Tiles>("Tiles")
      .field("rebuilt", &Tiles::rebuilt)
      .field("residual", &Tiles::residual);
  class_<HeatMap>("HeatMap")
      .function("frame", guarded<&HeatMap::frame>)
      .function("observed", &HeatMap::observed)
      .function("tiles", guarded<&HeatMap::tiles>)
      .function("layerAlone", guarded<&HeatMap::layerAlone>)
      .function("rowProfile", guarded<&HeatMap::rowProfile>)
      .function("columnProfile", guarded<&HeatMap::columnProfile>)
      .function("rowShifts", &HeatMap::rowShifts)
      .function("atPlaces", guarded<&atPlaces>)
      .function("placeOf", &placeOf);
}

}  // namespace strata::wasm
