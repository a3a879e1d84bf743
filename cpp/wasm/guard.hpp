#pragma once

// An exception that crosses into JavaScript leaks stack. So bind `guarded<&function>`: it catches,
// returns an empty value, and leaves the failure for web/engine/session/core.ts, which checks after
// each call.

#include <type_traits>
#include <utility>

namespace strata::wasm {

// Call while handling an exception.
void keepFailure();

template <class Result, class Work>
Result attempt(const Work& work) {
  try {
    return work();
  } catch (...) {
    keepFailure();
    if constexpr (std::is_reference_v<Result>) {
      static const std::remove_cvref_t<Result> empty{};
      return empty;
    } else if constexpr (!std::is_void_v<Result>) {
      return {};
    }
  }
}

template <auto function>
struct Guard;

template <class Result, class... Arguments, Result (*function)(Arguments...)>
struct Guard<function> {
  static Result call(Arguments... arguments) {
    return attempt<Result>(
        [&]() -> Result { return function(std::forward<Arguments>(arguments)...); });
  }
};

template <class Self, class Result, class... Arguments, Result (Self::*method)(Arguments...)>
struct Guard<method> {
  static Result call(Self& self, Arguments... arguments) {
    return attempt<Result>(
        [&]() -> Result { return (self.*method)(std::forward<Arguments>(arguments)...); });
  }
};

template <class Self, class Result, class... Arguments, Result (Self::*method)(Arguments...) const>
struct Guard<method> {
  static Result call(const Self& self, Arguments... arguments) {
    return attempt<Result>(
        [&]() -> Result { return (self.*method)(std::forward<Arguments>(arguments)...); });
  }
};

template <auto function>
inline constexpr auto guarded = &Guard<function>::call;

}  // namespace strata::wasm
