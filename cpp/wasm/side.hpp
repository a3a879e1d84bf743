#pragma once

#include "linalg/layers.hpp"

namespace strata::wasm {

// In a ratings table, customers are the rows and products the columns.
enum class Side { Rows, Columns };

inline const Matrix& profilesOf(const Layers& layers, Side side) {
  return side == Side::Rows ? layers.rows : layers.columns;
}

}  // namespace strata::wasm
