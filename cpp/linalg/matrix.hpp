#pragma once

#include <Eigen/Core>

#ifdef __EMSCRIPTEN__
#ifndef EIGEN_VECTORIZE
static_assert(false, "Eigen must vectorise: compile with -msimd128 -msse4.2");
#endif
#endif

namespace strata {

using Eigen::Index;  // 32 bits in WebAssembly: count cells in int64_t.

// Row-major, because most work reads all the layers of one row or column of the table at once.
using Matrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using Floats = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using Vector = Eigen::VectorXd;

}  // namespace strata
