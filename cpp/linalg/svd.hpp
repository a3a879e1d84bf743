#pragma once

#include "base/steps.hpp"
#include "linalg/layers.hpp"
#include "linalg/sparse_rows.hpp"

namespace strata {

// A table of up to this many cells gets every layer, exactly. A larger one gets its first layers.
inline constexpr int64_t kExactCells = 250'000;

// The layers of a sparse table, with rowShifts[r] taken from each filled cell of row r.
Steps<Layers> svd(const SparseRows& table, const Vector& rowShifts, int maxLayers);

Steps<Layers> svd(const Matrix& table, int maxLayers);

}  // namespace strata
