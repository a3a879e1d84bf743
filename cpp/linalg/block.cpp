#include "linalg/block.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "linalg/simd.hpp"

namespace strata {
namespace {

// A stretch of the block stays in cache while the vectors stream past it. Sums also move
// to double after each stretch, so that their error does not grow with the length.
template <class Scalar>
constexpr Index kStretch = 8192 / sizeof(Scalar);

// Both kernels take four vectors against two columns: as much as fits in 16 registers.
constexpr int kVectors = 4;
constexpr int kColumns = 2;
using Shares = std::array<std::array<double, kColumns>, kVectors>;

template <class Scalar>
using Group = std::array<const Scalar*, kVectors>;

template <class Scalar>
[[gnu::noinline]] Shares dotsOfGroup(Group<Scalar> vectors, const Scalar* left, const Scalar* right,
                                     Index length) {
  using S = Simd<Scalar>;
  std::array<std::array<typename S::Lanes, kColumns>, kVectors> sums{};
  Index at = 0;
  for (; at + S::kCount <= length; at += S::kCount) {
    for (int one = 0; one < kVectors; ++one) {
      sums[one][0] += S::load(vectors[one] + at) * S::load(left + at);
      sums[one][1] += S::load(vectors[one] + at) * S::load(right + at);
    }
  }
  Shares shares;
  for (int one = 0; one < kVectors; ++one) {
    shares[one] = {S::sum(sums[one][0]), S::sum(sums[one][1])};
  }
  for (; at < length; ++at) {
    for (int one = 0; one < kVectors; ++one) {
      shares[one][0] += vectors[one][at] * left[at];
      shares[one][1] += vectors[one][at] * right[at];
    }
  }
  return shares;
}

template <class Scalar>
[[gnu::noinline]] void addGroup(Group<Scalar> vectors, const Shares& shares, Scalar* left,
                                Scalar* right, Index length) {
  using S = Simd<Scalar>;
  std::array<std::array<typename S::Lanes, kColumns>, kVectors> lanes;
  for (int one = 0; one < kVectors; ++one) {
    lanes[one] = {S::all(shares[one][0]), S::all(shares[one][1])};
  }
  Index at = 0;
  for (; at + S::kCount <= length; at += S::kCount) {
    auto leftSum = S::load(left + at);
    auto rightSum = S::load(right + at);
    for (int one = 0; one < kVectors; ++one) {
      leftSum += S::load(vectors[one] + at) * lanes[one][0];
      rightSum += S::load(vectors[one] + at) * lanes[one][1];
    }
    S::store(left + at, leftSum);
    S::store(right + at, rightSum);
  }
  for (; at < length; ++at) {
    for (int one = 0; one < kVectors; ++one) {
      left[at] += vectors[one][at] * lanes[one][0][0];
      right[at] += vectors[one][at] * lanes[one][1][0];
    }
  }
}

// The entries from `from` on of four vectors. A group that runs past the last vector repeats it.
template <class Scalar>
Group<Scalar> groupAt(const Scalar* vectors, Index count, Index size, Index first, Index from) {
  Group<Scalar> group;
  for (int one = 0; one < kVectors; ++one) {
    group[one] = vectors + std::min(first + one, count - 1) * size + from;
  }
  return group;
}

// The shares of that group in two columns, with 0 past the edges.
Shares sharesAt(const Matrix& shares, Index first, Index column, double factor) {
  Shares part{};
  for (int one = 0; one < kVectors && first + one < shares.rows(); ++one) {
    for (int side = 0; side < kColumns && column + side < shares.cols(); ++side) {
      part[one][side] = factor * shares(first + one, column + side);
    }
  }
  return part;
}

// Calls visit(group, first vector, first column, from, length) over the whole product.
template <class Scalar, class Visit>
void eachGroup(const Scalar* vectors, Index count, Index size, Visit visit) {
  for (Index from = 0; from < size; from += kStretch<Scalar>) {
    for (Index first = 0; first < count; first += kVectors) {
      const Group<Scalar> group = groupAt(vectors, count, size, first, from);
      for (int column = 0; column < kBlockWidth; column += kColumns) {
        visit(group, first, column, from, std::min(kStretch<Scalar>, size - from));
      }
    }
  }
}

}  // namespace

template <class Scalar>
Matrix dots(const Scalar* vectors, Index count, const Block<Scalar>& block) {
  Matrix result = Matrix::Zero(count, kBlockWidth);
  eachGroup(vectors, count, block.rows(),
            [&](const auto& group, Index first, int column, Index from, Index length) {
              const Shares shares =
                  dotsOfGroup(group, &block(from, column), &block(from, column + 1), length);
              for (int one = 0; one < kVectors && first + one < count; ++one) {
                result(first + one, column) += shares[one][0];
                result(first + one, column + 1) += shares[one][1];
              }
            });
  return result;
}

template <class Scalar>
void addCombinations(const Scalar* vectors, const Matrix& shares, double factor,
                     Block<Scalar>& block) {
  eachGroup(vectors, shares.rows(), block.rows(),
            [&](const auto& group, Index first, int column, Index from, Index length) {
              addGroup(group, sharesAt(shares, first, column, factor), &block(from, column),
                       &block(from, column + 1), length);
            });
}

template <class Scalar>
void recombine(Scalar* vectors, Index size, const Matrix& shares) {
  constexpr Index kEntries = kStretch<Scalar> / 4;  // Of every vector at once.
  std::vector<Scalar> sums((shares.cols() + 1) * kEntries);
  for (Index from = 0; from < size; from += kEntries) {
    const Index length = std::min(kEntries, size - from);
    std::ranges::fill(sums, 0);
    for (Index first = 0; first < shares.rows(); first += kVectors) {
      const Group<Scalar> group = groupAt<Scalar>(vectors, shares.rows(), size, first, from);
      for (Index column = 0; column < shares.cols(); column += kColumns) {
        addGroup(group, sharesAt(shares, first, column, 1), &sums[column * kEntries],
                 &sums[(column + 1) * kEntries], length);
      }
    }
    for (Index column = 0; column < shares.cols(); ++column) {
      std::copy_n(&sums[column * kEntries], length, vectors + column * size + from);
    }
  }
}

template void recombine(float*, Index, const Matrix&);
template void recombine(double*, Index, const Matrix&);
template Matrix dots(const float*, Index, const Block<float>&);
template Matrix dots(const double*, Index, const Block<double>&);
template void addCombinations(const float*, const Matrix&, double, Block<float>&);
template void addCombinations(const double*, const Matrix&, double, Block<double>&);

}  // namespace strata
