#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "linalg/block.hpp"
#include "linalg/shifted_rows.hpp"

namespace strata {

// The rows and columns that are not all 0, fullest first. The side with fewer is the short one.
// A row or column of the long side is a *line*.
struct Packing {
  explicit Packing(Census counted);

  Census census;
  bool shortRows = false;
  std::vector<uint32_t> shortSide;
  std::vector<uint32_t> lines;

  // Profiles of the packed short side, back in the table's order.
  [[nodiscard]] Matrix unpack(const Matrix& profiles) const;
};

// The Gram matrix of a sparse table's short side, as Σ aaᵀ over its lines a, in a copy made for
// speed. G·B is one pass: each line gathers aᵀB, then scatters a times that.
template <class Scalar>
class PackedGram final : public Gram<Scalar> {
 public:
  explicit PackedGram(const Packing& packing);

  // Copies the table in. Nothing else may be called before it is done.
  Steps<Done> fill(const ShiftedRows& table);

  [[nodiscard]] Index size() const override {
    return static_cast<Index>(packing_.shortSide.size());
  }
  [[nodiscard]] double passCost() const override;
  void multiply(Block<Scalar>& block) override;

  // The lower triangle of G.
  [[nodiscard]] Steps<Matrix> whole() const;

 private:
  using Lanes [[gnu::vector_size(kBlockWidth * sizeof(Scalar))]] = Scalar;

  // A row of B beside its row of G·B, so that gathering fetches what scattering needs.
  struct alignas(2 * sizeof(Lanes)) Slot {
    Lanes factor;
    Lanes sum;
  };
  // Four cells of a line. A line's last quad is filled up with zeros in the spare slots.
  struct Quad {
    std::array<Scalar, 4> values;
    std::array<Slot*, 4> slots;
  };

  // Not inlined, so that the engine optimises them after a few calls.
  [[gnu::noinline]] void fillRow(const ShiftedRows& table, uint32_t row, Slot* const* slotOf,
                                 uint32_t* nextOf);
  [[gnu::noinline]] void multiplyLines(uint32_t first, uint32_t end);
  [[gnu::noinline]] void addOuterProduct(uint32_t line, Matrix& gram) const;

  const Packing& packing_;
  std::vector<Slot> slots_;       // One for each of the short side, and four spare.
  std::vector<uint32_t> starts_;  // Each line's first quad.
  std::unique_ptr<Quad[]> quads_;
};

}  // namespace strata
