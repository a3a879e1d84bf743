// Bindings of a decomposition. Each mode binds a job that fills an empty one.

#include "modes/decomposition.hpp"

#include "guard.hpp"
#include "insight/heat_map.hpp"
#include "insight/search.hpp"
#include "side.hpp"
#include "values.hpp"

namespace strata::wasm {
namespace {

std::unique_ptr<Decomposition> emptyDecomposition() { return std::make_unique<Decomposition>(); }

// JavaScript borrows them.
Layers* layersOf(Decomposition& of) { return &of.layers; }

std::vector<Remark> notesOf(const Decomposition& of) { return of.notes; }

std::vector<double> eigenvaluesOf(const Decomposition& of) {
  std::vector<double> values;
  for (const double weight : of.layers.weights) {
    values.push_back(weight * weight / of.eigenvalueDivisor);
  }
  return values;
}

const std::vector<std::string>& labelsOf(const Decomposition& of, Side side) {
  return (side == Side::Rows ? of.rows : of.columns).labels;
}

uint32_t sizeOf(const Decomposition& of, Side side) { return labelsOf(of, side).size(); }

std::string label(const Decomposition& of, Side side, uint32_t index) {
  return labelsOf(of, side).at(index);
}

Indexes search(const Decomposition& of, Side side, const std::string& query, int count) {
  const auto& labels = labelsOf(of, side);
  return searchLabels(
      labels.size(), [&](uint32_t index) { return std::string_view(labels[index]); },
      [](uint32_t) { return 0U; }, query, count);
}

std::vector<double> measure(Decomposition& of, int what, Side side, const Indexes& indexes,
                            int first, int end) {
  return of.measure(static_cast<Measure>(what), side == Side::Rows, indexes, first, end);
}

std::vector<double> onLayer(const Decomposition& of, Side side, int layer) {
  return of.onLayer(side == Side::Rows, layer);
}

std::unique_ptr<HeatMap> heatMap(const Decomposition& of) {
  const bool full = of.isFull();
  const auto row = [&of, full](uint32_t index) -> RowCells {
    if (full) return {.values = {&of.dense(index, 0), static_cast<size_t>(of.dense.cols())}};
    const uint32_t start = of.sparse.starts[index];
    return {std::span(of.sparse.columns).subspan(start, of.sparse.sizeOf(index)),
            std::span(of.sparse.values).subspan(start, of.sparse.sizeOf(index))};
  };
  return std::make_unique<HeatMap>(HeatSource{row, full}, of.layers);
}

}  // namespace

EMSCRIPTEN_BINDINGS(decomposition) {
  using namespace emscripten;
  class_<Decomposition>("Decomposition")
      .function("layers", &layersOf, allow_raw_pointers(), nonnull<ret_val>())
      .function("notes", guarded<&notesOf>)
      .function("eigenvalues", guarded<&eigenvaluesOf>)
      .function("size", &sizeOf)
      .function("label", guarded<&label>)
      .function("search", guarded<&search>)
      .function("measure", guarded<&measure>)
      .function("onLayer", guarded<&onLayer>)
      .function("observed", guarded<&Decomposition::observed>)
      .function("rebuilt", guarded<&Decomposition::rebuilt>)
      .function("heatMap", guarded<&heatMap>);
  function("emptyDecomposition", guarded<&emptyDecomposition>);
}

}  // namespace strata::wasm
