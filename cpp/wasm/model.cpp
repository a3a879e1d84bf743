// Bindings of a fitted model: its layers, its customers and products, and their lists.

#include "guard.hpp"
#include "insight/evaluation.hpp"
#include "insight/heat_map.hpp"
#include "insight/person.hpp"
#include "insight/search.hpp"
#include "insight/spectrum.hpp"
#include "job.hpp"
#include "side.hpp"
#include "values.hpp"

namespace strata::wasm {
namespace {

struct Traits {
  int layerCount = 0;
  bool nests = true;
  bool predictsRatings = true;
  bool hasRatings = true;
  double hidden = 0;
  double unlearnable = 0;
};

Traits traits(const HeldModel& held) {
  const Fitted& fitted = held.fitted;
  return {fitted.model.layerCount(),
          fitted.nests(),
          fitted.predictsRatings(),
          fitted.hasRatings(),
          static_cast<double>(fitted.split.hidden.size()),
          static_cast<double>(countUnlearnable(fitted.split))};
}

bool isPrepared(const HeldModel& held, int k) { return held.fitted.model.isPrepared(k); }
std::unique_ptr<Job> prepare(HeldModel& held, int k) {
  return makeJob(held.fitted.model.prepare(k));
}

// JavaScript borrows them, and only reads.
Layers* layers(const HeldModel& held, int k) {
  return const_cast<Layers*>(&held.fitted.model.layers(k));
}

std::unique_ptr<HeatMap> heatMapOfRatings(const HeldModel& held, int k) {
  const SparseRows& cells = held.fitted.split.training.cells;
  const Baseline& baseline = held.fitted.model.baseline();
  const auto row = [&](uint32_t customer) -> RowCells {
    return {columnsOf(cells, customer),
            std::span(cells.values).subspan(cells.starts[customer], cells.sizeOf(customer)),
            baseline.usual[customer]};
  };
  const auto offsets = [&](const Layers& layers) -> Offsets {
    const Baseline& beside = held.fitted.model.baseline(layers.count());
    return {&beside.customerOffsets, &beside.productOffsets};
  };
  return std::make_unique<HeatMap>(HeatSource{row, false, offsets}, held.fitted.model.layers(k));
}

const Labels& idsOf(const HeldModel& held, Side side) {
  return side == Side::Rows ? held.fitted.ratings.customers : held.fitted.ratings.products;
}

std::string_view nameAt(const HeldModel& held, Side side, uint32_t index) {
  return side == Side::Rows ? idsOf(held, side)[index] : held.fitted.ratings.productName(index);
}

uint32_t idCount(const HeldModel& held, Side side) { return idsOf(held, side).size(); }

std::string id(const HeldModel& held, Side side, uint32_t index) {
  return std::string(idsOf(held, side)[index]);
}

std::string name(const HeldModel& held, Side side, uint32_t index) {
  return std::string(nameAt(held, side, index));
}

int find(const HeldModel& held, Side side, const std::string& text) {
  return static_cast<int>(idsOf(held, side).find(text).value_or(-1));
}

std::vector<uint32_t> searchIds(const HeldModel& held, Side side, const std::string& query,
                                int count) {
  const Training& training = held.fitted.split.training;
  return searchLabels(
      idCount(held, side), [&](uint32_t index) { return nameAt(held, side, index); },
      [&](uint32_t index) {
        return side == Side::Rows ? training.cells.sizeOf(index) : training.popularity[index];
      },
      query, count);
}

struct Cell {
  double rating = kNoFigure;
  bool hidden = false;
};

Cell cell(const HeldModel& held, uint32_t customer, uint32_t product) {
  const Split& split = held.fitted.split;
  for (const SparseRows* cells : {&split.training.cells, &split.hidden}) {
    for (uint32_t entry = cells->starts[customer]; entry < cells->starts[customer + 1]; ++entry) {
      if (cells->columns[entry] == product) return {cells->values[entry], cells == &split.hidden};
    }
  }
  return {};
}

std::unique_ptr<Person> customer(HeldModel& held, uint32_t index, int k) {
  return std::make_unique<Person>(held, index, k);
}

std::unique_ptr<Person> newcomer(HeldModel& held, std::vector<uint32_t> products,
                                 const std::vector<double>& ratings, int k) {
  return std::make_unique<Person>(held, std::move(products), ratings, k);
}

uint32_t notable(const HeldModel& held, int k) { return notableCustomer(held.fitted, k); }

std::vector<Neighbour> similar(const HeldModel& held, uint32_t product, int k, int count) {
  const Layers& layers = held.fitted.model.layers(k);
  const Vector point =
      layers.columns.row(product).head(k).transpose().cwiseProduct(layers.weights.head(k));
  return nearest(layers.columns, layers.weights, point, count, product);
}

std::vector<uint32_t> telling(const HeldModel& held, int k, int count) {
  return tellingProducts(held.fitted, k, count);
}

}  // namespace

EMSCRIPTEN_BINDINGS(model) {
  using namespace emscripten;
  value_object<Traits>("Traits")
      .field("layerCount", &Traits::layerCount)
      .field("nests", &Traits::nests)
      .field("predictsRatings", &Traits::predictsRatings)
      .field("hasRatings", &Traits::hasRatings)
      .field("hidden", &Traits::hidden)
      .field("unlearnable", &Traits::unlearnable);
  value_object<Cell>("Cell").field("rating", &Cell::rating).field("hidden", &Cell::hidden);

  class_<HeldModel>("Model")
      .function("traits", &traits)
      .function("isPrepared", &isPrepared)
      .function("prepare", guarded<&prepare>)
      .function("layers", guarded<&layers>, allow_raw_pointers(), nonnull<ret_val>())
      .function("heatMap", guarded<&heatMapOfRatings>)
      .function("size", &idCount)
      .function("id", guarded<&id>)
      .function("name", guarded<&name>)
      .function("find", guarded<&find>)
      .function("search", guarded<&searchIds>)
      .function("cell", &cell)
      .function("customer", guarded<&customer>)
      .function("newcomer", guarded<&newcomer>)
      .function("notable", guarded<&notable>)
      .function("similar", guarded<&similar>)
      .function("telling", guarded<&telling>);
}

}  // namespace strata::wasm
