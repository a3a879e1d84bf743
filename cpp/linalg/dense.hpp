#pragma once

// Dense algebra as plain functions, so that Eigen's heavy templates are instantiated once.

#include "linalg/layers.hpp"
#include "linalg/matrix.hpp"

namespace strata {

// A Matrix or a block of one, with no copy. Any other expression is evaluated first.
using MatrixView = Eigen::Ref<const Matrix>;

Matrix product(const MatrixView& a, const MatrixView& b);            // A·B
Matrix transposedProduct(const MatrixView& a, const MatrixView& b);  // Aᵀ·B
Matrix gram(const MatrixView& a);                                    // Aᵀ·A, in half the time
Matrix gramOfRows(const MatrixView& a);                              // A·Aᵀ, likewise

enum class Transpose { Neither, First, Second };

// sum += factor · A·B, with A or B transposed first. `sum` may be a block.
void addProduct(const Eigen::Ref<Matrix>& sum, const MatrixView& a, const MatrixView& b,
                Transpose transpose = Transpose::Neither, double factor = 1);

struct Eigenpairs {
  Vector values{};   // Largest first.
  Matrix vectors{};  // One column a value.
};

// Every value, and the vectors of the largest `count`, or of all. Reads only the lower triangle.
Eigenpairs symmetricEigen(const MatrixView& symmetric, Index count = -1);

// All min(rows, columns) layers, signed. A weight that is only rounding noise is exactly 0.
Layers exactSvd(const MatrixView& table);

// Orthonormal columns that span those of a tall matrix, then columns of 0 if its rank is lower.
Matrix orthonormalised(const MatrixView& tall);

// left·rightᵀ as signed orthogonal layers: as many as they have columns, or rows if fewer.
Layers layersOfProduct(const MatrixView& left, const MatrixView& right);

// Divides each column by its length, and returns the lengths. A column of 0 stays as it is.
Vector normaliseColumns(Matrix& matrix);

// Flips each layer so that its column entry of largest size is positive: the first of them, if
// several are within `tie` of the largest.
void fixSigns(Layers& layers, double tie = 1e-9);

}  // namespace strata
