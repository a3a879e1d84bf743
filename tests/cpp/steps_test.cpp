#include "base/steps.hpp"

#include <doctest/doctest.h>

#include <memory>

#include "base/failure.hpp"

namespace strata::steps_test {

Steps<int> countTo(int last,
                   [[maybe_unused]] std::shared_ptr<int> held = {}) {  // NOLINT(performance-*)
  if (last < 0) throw Failure({.code = "negative"});
  for (int done = 0; done < last; ++done) co_yield static_cast<double>(done) / last;
  co_return last;
}

Steps<int> inSecondHalf(int last) {
  auto part = countTo(last);
  while (part.step()) co_yield part.progress(0.5, 1);
  co_return part.finish();
}

TEST_CASE("a part's progress maps into the whole") {
  auto work = inSecondHalf(2);
  work.step();
  CHECK(work.progress() == 0.5);
  work.step();
  CHECK(work.progress() == 0.75);
  CHECK(work.finish() == 2);
}

TEST_CASE("a part's failure reaches the caller") {
  CHECK_THROWS_WITH_AS(inSecondHalf(-1).finish(), "negative", Failure);
}

TEST_CASE("dropping unfinished work frees what it held") {
  const auto held = std::make_shared<int>();
  countTo(5, held).step();
  CHECK(held.use_count() == 1);
}

}  // namespace strata::steps_test
