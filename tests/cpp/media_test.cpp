#include <doctest/doctest.h>

#include <cmath>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "modes/image.hpp"
#include "modes/texts.hpp"

namespace strata::media_test {

TEST_CASE("all the layers give an image back, at any width and by any path") {
  Random random(3);
  for (const Index width : {1, 3, 4, 15, 16, 17, 33}) {
    CAPTURE(width);
    constexpr Index kHeight = 5;
    Pixels pixels(4 * width * kHeight, 255);
    for (size_t at = 0; at < pixels.size(); ++at) {
      if (at % 4 < 3) pixels[at] = random.upTo(255);
    }
    const Image image(width, kHeight, pixels);
    ImageLayers layers;
    layers.fit(image, {.maxLayers = 9}).finish();
    const int count = layers.overall().count();
    for (const int k : {count, count - 1, count, 0, 1}) layers.rebuilt(k, true);
    CHECK(layers.rebuilt(count, true) == pixels);
    CHECK(layers.errors().back() == 0);
    const Pixels first = layers.alone(0, 1);
    CHECK(first == layers.rebuilt(1, false));
    CHECK(layers.alone(count - 1, 2).size() == 4 * 3 * ((width + 1) / 2));
  }
}

TEST_CASE("terms are weighed by count and rarity") {
  Corpus corpus;
  for (const char* text : {"", "fox, a fox é hen", "hen 猫"}) corpus.add(text);
  Decomposition result;
  Lsa lsa(corpus, result);
  lsa.fit(1, 9).finish();
  CHECK(result.columns.labels == std::vector<std::string>{"fox", "hen", "猫"});
  const double fox = 2 * (1 + std::log(4.0 / 2));
  const double hen = 1 + std::log(4.0 / 3);
  const Query query = lsa.query("fox wolf");
  CHECK(query.unknown == std::vector<std::string>{"wolf"});
  CHECK(lsa.wordCosines(query)[1] == doctest::Approx(fox / std::hypot(fox, hen)));
  CHECK(lsa.layerCosines(query, 1) == Vector{{0, 1, 1}});
  CHECK(lsa.layerCosines(lsa.query(""), 9).isZero(0));
  CHECK(lsa.sharedTerms(query, 0).empty());
}

}  // namespace strata::media_test
