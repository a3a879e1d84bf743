#pragma once

// How values cross into JavaScript. Sequences are always copied, since growing the memory would
// detach a view: numbers become typed arrays, and anything else an array.

#include <emscripten/bind.h>

#include <string>
#include <type_traits>
#include <vector>

namespace strata::wasm {

// Stands for std::vector<T> in the generated types. registerList names it.
template <class T>
struct List : emscripten::val {
  explicit List(const emscripten::val& value) : emscripten::val(value) {}
};

template <class T>
void registerList(const char* typeScriptType) {
  emscripten::register_type<List<T>>(typeScriptType);
}

}  // namespace strata::wasm

namespace emscripten::internal {

template <class T>
struct TypeID<std::vector<T>> : TypeID<strata::wasm::List<T>> {};
template <class T>
struct TypeID<const std::vector<T>> : TypeID<strata::wasm::List<T>> {};
template <class T>
struct TypeID<const std::vector<T>&> : TypeID<strata::wasm::List<T>> {};

template <class T>
struct BindingType<std::vector<T>> {
  using WireType = BindingType<val>::WireType;

  static WireType toWireType(const std::vector<T>& items, rvp::default_tag policy) {
    if constexpr (std::is_arithmetic_v<T>) {
      const val view(typed_memory_view(items.size(), items.data()));
      return BindingType<val>::toWireType(view.call<val>("slice"), policy);
    } else {
      return BindingType<val>::toWireType(val::array(items), policy);
    }
  }

  static std::vector<T> fromWireType(WireType wire) {
    const val items = BindingType<val>::fromWireType(wire);
    if constexpr (std::is_arithmetic_v<T>) {
      return convertJSArrayToNumberVector<T>(items);
    } else {
      return vecFromJSArray<T>(items);
    }
  }
};

}  // namespace emscripten::internal
