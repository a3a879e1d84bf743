// Bindings that every part of the module shares: sequences, failures and jobs.

#include <emscripten/heap.h>

#include <new>
#include <stdexcept>

#include "base/failure.hpp"
#include "guard.hpp"
#include "job.hpp"
#include "values.hpp"

namespace strata::wasm {
namespace {

Remark failure;

bool hasFailure() { return !failure.code.empty(); }
Remark takeFailure() { return std::exchange(failure, {}); }
double memoryBytes() { return emscripten_get_heap_size(); }

}  // namespace

void keepFailure() {
  try {
    throw;
  } catch (Failure& caught) {
    failure = std::move(caught.remark);
  } catch (const std::bad_alloc&) {
    failure = {.code = "memory"};
  } catch (const std::length_error&) {
    failure = {.code = "memory"};
  } catch (const std::exception& caught) {
    failure = {.code = "crashed", .values = {caught.what()}};
  }
}

EMSCRIPTEN_BINDINGS(common) {
  using namespace emscripten;
  registerList<double>("Float64Array");
  registerList<float>("Float32Array");
  registerList<uint32_t>("Uint32Array");
  registerList<uint8_t>("Uint8Array");
  registerList<std::string>("string[]");
  registerList<Remark>("Remark[]");

  value_object<Remark>("Remark")
      .field("code", &Remark::code)
      .field("values", &Remark::values)
      .field("count", &Remark::count)
      .field("line", &Remark::line);
  function("hasFailure", &hasFailure);
  function("takeFailure", &takeFailure);
  function("memoryBytes", &memoryBytes);

  class_<Job>("Job").function("step", guarded<&Job::step>).function("progress", &Job::progress);
}

}  // namespace strata::wasm
