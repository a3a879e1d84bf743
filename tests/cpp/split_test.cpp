#include "data/split.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <random>

#include "data/twister.hpp"

namespace strata::split_test {

std::vector<uint32_t> firstFour(uint32_t total, Sampler sampler) {
  auto places = samplePlaces(total, total / 10, 42, sampler);
  places.resize(4);
  return places;
}

TEST_CASE("the twister draws what the standard one does") {
  Twister twister(7);
  std::mt19937 standard(7);
  for (int batch = 0; batch < 3; ++batch) {
    CHECK(std::ranges::all_of(twister.unused(), [&](uint32_t draw) { return draw == standard(); }));
    twister.leave(0);
  }
}

TEST_CASE("the sample is that of pandas") {
  CHECK(firstFour(11'000, Sampler::Python) == std::vector<uint32_t>{107, 5484, 6998, 3984});
}

TEST_CASE("the sample is that of R, which counts from 1") {
  CHECK(firstFour(11'000, Sampler::R) == std::vector<uint32_t>{10800, 2368, 5272, 9289});
}

SparseRows oneRow(uint32_t size, double value) {
  SparseRows cells{.columnCount = size, .starts = {0, size}, .values = std::vector(size, value)};
  for (uint32_t column = 0; column < size; ++column) cells.columns.push_back(column);
  return cells;
}

TEST_CASE("the hidden ratings are the sample") {
  for (const Sampler sampler : {Sampler::Python, Sampler::R}) {
    for (const uint32_t total : {2U, 33U, 11'000U}) {
      auto places = samplePlaces(total, total / 2, 42, sampler);
      std::ranges::sort(places);
      CHECK(split(oneRow(total, 1), {}, {.holdout = 0.5, .sampler = sampler}).hidden.columns ==
            places);
    }
  }
}

TEST_CASE("the number hidden is rounded half to even") {
  CHECK(split(oneRow(5, 1), {}, {}).hidden.size() == 0);
  CHECK(split(oneRow(15, 1), {}, {}).hidden.size() == 2);
  CHECK(split(oneRow(25, 1), {}, {}).hidden.size() == 2);
}

TEST_CASE("equal ratings have exactly that mean") {
  CHECK(split(oneRow(3, 0.1), {}, {.holdout = 0}).training.customerMeans[0] == 0.1);
}

TEST_CASE("a customer with every rating hidden gets the overall training mean") {
  // NumPy's permutation of 3 with seed 42 starts with 0, which here is the second customer's
  // rating.
  const SparseRows cells{
      .columnCount = 2, .starts = {0, 2, 3}, .columns = {0, 1, 0}, .values = {1, 2, 5}};
  const Split result = split(cells, {1, 2, 0}, {.holdout = 0.34});
  CHECK(result.hidden.values == std::vector<double>{5});
  CHECK(result.training.customerMeans[1] == 1.5);
}

}  // namespace strata::split_test
