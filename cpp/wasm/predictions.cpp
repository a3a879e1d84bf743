// The file's own ratings in file order, each with what a model makes of it.

#include <optional>

#include "guard.hpp"
#include "held_model.hpp"
#include "values.hpp"

namespace strata::wasm {
namespace {

struct Predictions {
  std::vector<uint32_t> customers;
  std::vector<uint32_t> products;
  std::vector<double> ratings;
  std::vector<uint8_t> hidden;
  std::vector<double> predicted;
  std::vector<double> scores;
};

// Up to `most` ratings, from the file's `first` on.
Predictions predictions(const HeldModel& held, uint32_t first, uint32_t most, int k) {
  const Fitted& fitted = held.fitted;
  const SparseRows& cells = fitted.ratings.cells;
  const std::vector<uint32_t>& places = fitted.ratings.filePlaces;
  const uint32_t count = first < cells.size() ? std::min<uint32_t>(most, cells.size() - first) : 0;
  Predictions all{std::vector<uint32_t>(count), std::vector<uint32_t>(count),
                  std::vector<double>(count),   std::vector<uint8_t>(count),
                  std::vector<double>(count),   std::vector<double>(count)};
  std::vector<uint32_t> hiddenBy(cells.columnCount, UINT32_MAX);
  for (uint32_t customer = 0; customer < cells.rowCount(); ++customer) {
    std::optional<Taste> taste;
    for (uint32_t entry = cells.starts[customer]; entry < cells.starts[customer + 1]; ++entry) {
      // An earlier place wraps round, past `count`.
      const uint32_t at = (places.empty() ? entry : places[entry]) - first;
      if (at >= count) continue;
      if (!taste) {
        taste = fitted.taste(customer, k);
        for (const uint32_t product : columnsOf(fitted.split.hidden, customer)) {
          hiddenBy[product] = customer;
        }
      }
      const uint32_t product = cells.columns[entry];
      all.customers[at] = customer;
      all.products[at] = product;
      all.ratings[at] = cells.values[entry];
      all.hidden[at] = hiddenBy[product] == customer;
      all.scores[at] = fitted.score(*taste, product);
      all.predicted[at] = fitted.rating(*taste, all.scores[at]);
    }
  }
  return all;
}

}  // namespace

EMSCRIPTEN_BINDINGS(predictions) {
  using namespace emscripten;
  value_object<Predictions>("Predictions")
      .field("customers", &Predictions::customers)
      .field("products", &Predictions::products)
      .field("ratings", &Predictions::ratings)
      .field("hidden", &Predictions::hidden)
      .field("predicted", &Predictions::predicted)
      .field("scores", &Predictions::scores);
  function("predictions", guarded<&predictions>);
}

}  // namespace strata::wasm
