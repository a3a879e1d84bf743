#include "insight/everyone.hpp"

#include "guard.hpp"
#include "values.hpp"

namespace strata::wasm {

EMSCRIPTEN_BINDINGS(everyone) {
  using namespace emscripten;
  value_object<Predictions>("Predictions")
      .field("customers", &Predictions::customers)
      .field("products", &Predictions::products)
      .field("ratings", &Predictions::ratings)
      .field("hidden", &Predictions::hidden)
      .field("predicted", &Predictions::predicted)
      .field("scores", &Predictions::scores);
  value_object<Lists>("Lists")
      .field("lengths", &Lists::lengths)
      .field("personalised", &Lists::personalised)
      .field("products", &Lists::products)
      .field("scores", &Lists::scores)
      .field("ratings", &Lists::ratings);
  function("lists", guarded<&lists>);
  function("predictions", guarded<&predictions>);
}

}  // namespace strata::wasm
