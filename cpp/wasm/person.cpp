#include "insight/person.hpp"

#include "guard.hpp"
#include "values.hpp"

namespace strata::wasm {

EMSCRIPTEN_BINDINGS(person) {
  using namespace emscripten;
  value_object<Recommendation>("Recommendation")
      .field("product", &Recommendation::product)
      .field("score", &Recommendation::score)
      .field("rating", &Recommendation::rating);
  registerList<Recommendation>("Recommendation[]");
  value_object<TopList>("TopList")
      .field("items", &TopList::items)
      .field("personalised", &TopList::personalised);
  value_object<Reason>("Reason")
      .field("product", &Reason::product)
      .field("rating", &Reason::rating)
      .field("adds", &Reason::adds);
  registerList<Reason>("Reason[]");
  value_object<Explanation>("Explanation")
      .field("score", &Explanation::score)
      .field("offsets", &Explanation::offsets)
      .field("byLayer", &Explanation::byLayer)
      .field("baseline", &Explanation::baseline)
      .field("byProduct", &Explanation::byProduct);
  value_object<Neighbour>("Neighbour")
      .field("index", &Neighbour::index)
      .field("cosine", &Neighbour::cosine);
  registerList<Neighbour>("Neighbour[]");
  value_object<NeighbourPick>("NeighbourPick")
      .field("product", &NeighbourPick::product)
      .field("likedBy", &NeighbourPick::likedBy)
      .field("meanRating", &NeighbourPick::meanRating);
  registerList<NeighbourPick>("NeighbourPick[]");

  class_<Person>("Person")
      .function("ratingCount", &Person::ratingCount)
      .function("usual", &Person::usual)
      .function("meanRating", &Person::meanRating)
      .function("coordinates", guarded<&Person::coordinates>)
      .function("position", guarded<&Person::position>)
      .function("predict", &Person::predict)
      .function("list", guarded<&Person::list>)
      .function("reasons", guarded<&Person::reasons>)
      .function("neighbours", guarded<&Person::neighbours>)
      .function("likedBy", guarded<&Person::likedBy>);
}

}  // namespace strata::wasm
