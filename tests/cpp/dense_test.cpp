#include "linalg/dense.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <numbers>

#include "svd_checks.hpp"

namespace strata::dense_test {

using namespace svd_checks;

Matrix withWeights(Index rows, Index columns, const Vector& weights) {
  const auto count = weights.size();
  return productTransposed(cosines(rows, count) * weights.asDiagonal(), cosines(columns, count));
}

void checkExact(const Matrix& table, const Layers& layers) {
  REQUIRE(layers.count() == std::min(table.rows(), table.cols()));
  CHECK(layers.complete);
  CHECK(largest(rebuilt(layers, layers.count()) - table) <= 1e-12 * layers.weights[0]);
  checkProfiles(layers, 1e-10, 1e-9);
}

TEST_CASE("products agree with their definition, across every edge of a tile and a panel") {
  for (const auto& [rows, depth, columns] :
       {std::array{1, 1, 1}, {3, 0, 2}, {7, 5, 6}, {9, 200, 3}, {5, 3, 167}}) {
    const Matrix a = randomMatrix(rows, depth, 1);
    const Matrix b = randomMatrix(depth, columns, 2);
    const Matrix expected = a.lazyProduct(b);
    CHECK(largest(product(a, b) - expected) < 1e-12);
    CHECK(largest(transposedProduct(a.transpose(), b) - expected) < 1e-12);
    CHECK(largest(productTransposed(a, b.transpose()) - expected) < 1e-12);
    CHECK(largest(gram(b) - b.transpose().lazyProduct(b)) < 1e-12);
    CHECK(largest(gramOfRows(a) - a.lazyProduct(a.transpose())) < 1e-12);
    Matrix framed = Matrix::Zero(rows + 2, columns + 2);
    addProduct(framed.block(1, 1, rows, columns), a, b, Transpose::Neither, -2);
    framed.block(1, 1, rows, columns) += 2 * expected;
    CHECK(largest(framed) < 1e-12);
  }
}

TEST_CASE("the eigenpairs of a path are cosines, whether few or all are asked for") {
  constexpr Index kSize = 60;
  Matrix path = Matrix::Zero(kSize, kSize);
  path.diagonal(1).setOnes();
  path.diagonal(-1).setOnes();
  const Matrix turn = cosines(kSize, kSize);
  const Matrix mixed = product(turn, productTransposed(path, turn));
  for (const Index count : {Index{5}, kSize}) {
    const auto [values, vectors] = symmetricEigen(mixed, count);
    for (Index pair = 0; pair < kSize; ++pair) {
      CHECK(std::abs(values[pair] - 2 * std::cos(std::numbers::pi * (pair + 1) / 61)) < 1e-13);
    }
    CHECK(largest(product(mixed, vectors) - vectors * values.head(count).asDiagonal()) < 1e-13);
    CHECK(largest(gram(vectors) - Matrix::Identity(count, count)) < 1e-12);
  }
}

TEST_CASE("the exact SVD of any shape is orthonormal, and k layers leave the Eckart–Young error") {
  for (const auto& [rows, columns] :
       {std::pair{1, 1}, {1, 9}, {9, 1}, {30, 30}, {70, 20}, {13, 50}}) {
    const Matrix table = randomMatrix(rows, columns, rows);
    const Layers layers = exactSvd(table);
    checkExact(table, layers);
    CHECK(layers.totalSquares == doctest::Approx(layers.weights.squaredNorm()).epsilon(1e-12));
    const int k = layers.count() / 2;
    CHECK((table - rebuilt(layers, k)).squaredNorm() ==
          doctest::Approx(layers.weights.tail(layers.count() - k).squaredNorm()).epsilon(1e-11));
  }
}

TEST_CASE("the exact SVD keeps light, close and repeated weights, at any scale") {
  const Vector weights{
      {1, 1, 1, 0.5, 0.5 - 1e-13, 0.3, 0.3 - 1e-9, 1e-2, 1e-3, 1e-5, 1e-5, 1e-8, 1e-10, 1e-12}};
  for (const double scale : {1.0, 1e-30, 1e30, 1e-200}) {
    const Matrix table = withWeights(40, 25, scale * weights);
    const Layers layers = exactSvd(table);
    checkExact(table, layers);
    CHECK(largest(layers.weights.head(14) / scale - weights) < 1e-13);
    CHECK(layers.weights.tail(11).isZero(0));
  }
}

TEST_CASE("rows and columns of zeros have coordinates of exactly 0") {
  Matrix table = randomMatrix(12, 8, 5);
  table.row(3).setZero();
  table.col(2).setZero();
  for (const bool flat : {false, true}) {
    const Layers layers = flat ? exactSvd(table.transpose()) : exactSvd(table);
    CHECK((flat ? layers.columns : layers.rows).row(3).isZero(0));
    CHECK((flat ? layers.rows : layers.columns).row(2).isZero(0));
    CHECK(layers.weights[7] == 0);
  }
  checkExact(Matrix::Zero(3, 4), exactSvd(Matrix::Zero(3, 4)));
  CHECK(exactSvd(Matrix(0, 4)).count() == 0);
}

TEST_CASE("small tables worked by hand") {
  const auto hasWeights = [](const Matrix& table, const Vector& weights) {
    const Layers layers = exactSvd(table);
    checkExact(table, layers);
    return largest(layers.weights - weights) < 1e-13;
  };
  CHECK(hasWeights(Matrix{{3, 6, 6}, {4, 8, 8}}, Vector{{15.0, 0.0}}));
  CHECK(hasWeights(Matrix{{1, -1, 0}, {0, -1, 1}}, Vector{{std::sqrt(3), 1.0}}));
  CHECK(hasWeights(Matrix{{1, 1, 0}, {0, 1, 1}, {1, 0, 1}}, Vector{{2, 1, 1}}));
  CHECK(hasWeights(Matrix{{3, 3, 0}, {3, 3, 0}, {0, 0, 2}}, Vector{{6, 2, 0}}));

  const Layers tied = exactSvd(Matrix{{2, -2}, {-2, 2}, {1, -1}, {-1, 1}});
  CHECK(tied.weights[0] == doctest::Approx(std::sqrt(20)));
  CHECK(largest(tied.columns - std::sqrt(0.5) * Matrix{{1, 0}, {-1, 0}}) < 1e-15);
}

TEST_CASE("a product of two factors turns into orthogonal layers") {
  const Matrix left = randomMatrix(30, 6, 6);
  Matrix right = randomMatrix(20, 6, 7);
  right.col(5) = right.col(0);
  const Layers layers = layersOfProduct(left, right);
  REQUIRE(layers.count() == 6);
  CHECK(layers.weights[5] == 0);
  CHECK(largest(rebuilt(layers, 6) - productTransposed(left, right)) < 1e-12);
  checkProfiles(layers, 1e-12, 1e-9);
}

}  // namespace strata::dense_test
