#pragma once

#include <memory>
#include <utility>

#include "base/steps.hpp"

namespace strata::wasm {

// Long work as JavaScript drives it. It leaves its result in the object that started it, and
// deleting it cancels it.
class Job {
 public:
  explicit Job(Steps<Done> steps) : steps_(std::move(steps)) {}

  bool step() { return steps_.step(); }
  [[nodiscard]] double progress() const { return steps_.progress(); }

 private:
  Steps<Done> steps_;
};

template <class Result>
Steps<Done> keep(Steps<Result> work, Result& result) {
  while (work.step()) co_yield work.progress();
  result = work.finish();
  co_return {};
}

inline std::unique_ptr<Job> makeJob(Steps<Done> steps) {
  return std::make_unique<Job>(std::move(steps));
}

}  // namespace strata::wasm
