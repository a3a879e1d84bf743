#include "modes/by_hand.hpp"

#include "guard.hpp"
#include "values.hpp"

namespace strata::wasm {

EMSCRIPTEN_BINDINGS(by_hand) {
  using namespace emscripten;
  value_object<ByHand>("ByHand")
      .field("ata", &ByHand::ata)
      .field("aat", &ByHand::aat)
      .field("ataValues", &ByHand::ataValues)
      .field("aatValues", &ByHand::aatValues)
      .field("weights", &ByHand::weights)
      .field("u", &ByHand::u)
      .field("v", &ByHand::v)
      .field("agreements", &ByHand::agreements)
      .field("product", &ByHand::product)
      .field("largestError", &ByHand::largestError);
  function("byHand", guarded<&byHand>);
}

}  // namespace strata::wasm
