#pragma once

#include <coroutine>
#include <exception>
#include <optional>
#include <utility>
#include <variant>

namespace strata {

using Done = std::monostate;

// Long work as a coroutine. It does `co_yield fractionDone` every few tens of milliseconds, so that
// its caller can show progress, and cancel by dropping it. What it takes by reference must outlive
// it.
//
// Hot loops belong in plain functions that it calls often: WebAssembly engines swap in optimised
// code only between calls.
template <class Result>
class [[nodiscard]] Steps {
 public:
  struct promise_type {
    std::optional<Result> result;
    std::exception_ptr failure;
    double progress = 0;

    Steps get_return_object() { return Steps(Handle::from_promise(*this)); }
    static std::suspend_always initial_suspend() { return {}; }
    static std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(double fraction) {
      progress = fraction;
      return {};
    }
    void return_value(Result value) {
      result.emplace(std::move(value));
      progress = 1;
    }
    void unhandled_exception() { failure = std::current_exception(); }
  };

  Steps(Steps&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  Steps& operator=(Steps&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Steps() {
    if (handle_) handle_.destroy();
  }

  // Does a little work, and says whether any is left.
  bool step() {
    if (!handle_.done()) handle_.resume();
    if (handle_.promise().failure) std::rethrow_exception(handle_.promise().failure);
    return !handle_.done();
  }

  [[nodiscard]] double progress() const { return handle_.promise().progress; }

  // The progress of a part that takes the whole from `from` to `to`.
  [[nodiscard]] double progress(double from, double to) const {
    return from + (to - from) * progress();
  }

  // Does whatever is left, and gives the result away.
  Result finish() {
    while (step()) {
    }
    return std::move(*handle_.promise().result);  // NOLINT(bugprone-unchecked-optional-access)
  }

 private:
  using Handle = std::coroutine_handle<promise_type>;
  explicit Steps(Handle handle) : handle_(handle) {}

  Handle handle_;
};

}  // namespace strata
