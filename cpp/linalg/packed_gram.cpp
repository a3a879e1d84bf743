#include "linalg/packed_gram.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numeric>
#include <utility>

namespace strata {
namespace {

// A counting sort. Busy slots end up sharing the cache, and lines of one length follow each other,
// so that the processor predicts where each ends. Among the fullest, order no longer matters.
std::vector<uint32_t> fullestFirst(const std::vector<uint32_t>& sizes) {
  static constexpr uint32_t kFull = 4096;
  const auto rankOf = [](uint32_t size) { return kFull - std::min(size, kFull); };
  std::vector<uint32_t> next(kFull + 1);
  for (const uint32_t size : sizes) ++next[rankOf(size)];
  std::exclusive_scan(next.begin(), next.end(), next.begin(), 0U);
  std::vector<uint32_t> order(next[kFull]);
  for (uint32_t index = 0; index < sizes.size(); ++index) {
    if (sizes[index] > 0) order[next[rankOf(sizes[index])]++] = index;
  }
  return order;
}

}  // namespace

Packing::Packing(Census counted)
    : census(std::move(counted)),
      shortSide(fullestFirst(census.columnSizes)),
      lines(fullestFirst(census.rowSizes)) {
  shortRows = lines.size() < shortSide.size();
  if (shortRows) std::swap(shortSide, lines);
}

Matrix Packing::unpack(const Matrix& profiles) const {
  const auto size = static_cast<Index>((shortRows ? census.rowSizes : census.columnSizes).size());
  Matrix result = Matrix::Zero(size, profiles.cols());
  for (Index row = 0; row < profiles.rows(); ++row) result.row(shortSide[row]) = profiles.row(row);
  return result;
}

template <class Scalar>
PackedGram<Scalar>::PackedGram(const Packing& packing)
    : packing_(packing), slots_(packing.shortSide.size() + 4), starts_(packing.lines.size() + 1) {
  const auto& sizes = packing.shortRows ? packing.census.columnSizes : packing.census.rowSizes;
  for (uint32_t line = 0; line < packing.lines.size(); ++line) {
    starts_[line + 1] = starts_[line] + (sizes[packing.lines[line]] + 3) / 4;
  }
  quads_ = std::make_unique_for_overwrite<Quad[]>(starts_.back());
}

template <class Scalar>
Steps<Done> PackedGram<Scalar>::fill(const ShiftedRows& table) {
  const auto& rowSizes = packing_.census.rowSizes;
  const size_t longest = std::max(rowSizes.size(), packing_.census.columnSizes.size());
  std::vector<Slot*> slotOf(longest);
  std::vector<uint32_t> nextOf(longest);  // Counted in cells.
  Slot* spare = &slots_[size()];
  for (uint32_t slot = 0; slot < size(); ++slot) {
    slotOf[packing_.shortSide[slot]] = &slots_[slot];
  }
  for (uint32_t line = 0; line < packing_.lines.size(); ++line) {
    nextOf[packing_.lines[line]] = 4 * starts_[line];
    quads_[starts_[line + 1] - 1] = {.slots = {spare, spare + 1, spare + 2, spare + 3}};
  }
  for (uint32_t row = 0, done = 0; row < rowSizes.size(); ++row) {
    if (rowSizes[row] > 0) fillRow(table, row, slotOf.data(), nextOf.data());
    const uint32_t before = std::exchange(done, done + rowSizes[row]);
    if (before >> 21 != done >> 21) co_yield 0.25 * done / starts_.back();
  }
  co_return {};
}

// Scaled so that G's trace is 1, which keeps any table within the range of floats.
template <class Scalar>
void PackedGram<Scalar>::fillRow(const ShiftedRows& table, uint32_t row, Slot* const* slotOf,
                                 uint32_t* nextOf) {
  const double scale = 1 / std::sqrt(packing_.census.squares);
  const auto put = [scale, quads = quads_.get()](uint32_t cell, Slot* slot, double value) {
    quads[cell / 4].values[cell % 4] = static_cast<Scalar>(value * scale);
    quads[cell / 4].slots[cell % 4] = slot;
  };
  if (packing_.shortRows) {
    Slot* slot = slotOf[row];
    table.eachCell(row, [&](uint32_t column, double value) { put(nextOf[column]++, slot, value); });
  } else {
    uint32_t next = nextOf[row];
    table.eachCell(row, [&](uint32_t column, double value) { put(next++, slotOf[column], value); });
  }
}

template <class Scalar>
double PackedGram<Scalar>::passCost() const {
  return 1.2 * sizeof(Scalar) * starts_.back() + 3.0 * starts_.size();
}

template <class Scalar>
void PackedGram<Scalar>::multiply(Block<Scalar>& block) {
  for (Index row = 0; row < size(); ++row) {
    slots_[row] = {.factor = {block(row, 0), block(row, 1), block(row, 2), block(row, 3)}};
  }
  block.setZero();
  // Summing in batches keeps the rounding error of a very full slot small.
  constexpr uint32_t kLinesACall = 512;
  const uint32_t lines = starts_.size() - 1;
  const uint32_t batch = std::max<uint32_t>(1 << 16, 64 * size());
  for (uint32_t line = 0; line < lines;) {
    for (const uint32_t from = starts_[line]; line < lines && starts_[line] - from < batch;) {
      const uint32_t end = std::min(lines, line + kLinesACall);
      multiplyLines(std::exchange(line, end), end);
    }
    for (Index row = 0; row < size(); ++row) {
      const Lanes sum = slots_[row].sum;
      slots_[row].sum = Lanes{};
      for (int column = 0; column < kBlockWidth; ++column) block(row, column) += sum[column];
    }
  }
}

template <class Scalar>
void PackedGram<Scalar>::multiplyLines(uint32_t firstLine, uint32_t endLine) {
  const Quad* quads = quads_.get();
  const uint32_t* starts = starts_.data();
  for (uint32_t line = firstLine; line < endLine; ++line) {
    const Quad* first = quads + starts[line];
    const Quad* end = quads + starts[line + 1];
    Lanes total{};
    for (const Quad* quad = first; quad != end; ++quad) {
      Lanes values;
      std::memcpy(&values, &quad->values, sizeof values);
      const auto& slots = quad->slots;
      total += (values[0] * slots[0]->factor + values[1] * slots[1]->factor) +
               (values[2] * slots[2]->factor + values[3] * slots[3]->factor);
    }
    for (const Quad* quad = first; quad != end; ++quad) {
      Lanes values;
      std::memcpy(&values, &quad->values, sizeof values);
      const auto [a, b, c, d] = quad->slots;
      a->sum += values[0] * total;
      b->sum += values[1] * total;
      c->sum += values[2] * total;
      d->sum += values[3] * total;
    }
  }
}

template <class Scalar>
Steps<Matrix> PackedGram<Scalar>::whole() const {
  Matrix gram = Matrix::Zero(size() + 4, size() + 4);
  for (uint32_t line = 0; line + 1 < starts_.size(); ++line) {
    addOuterProduct(line, gram);
    if (line % 1024 == 1023) co_yield static_cast<double>(starts_[line]) / starts_.back();
  }
  // Each pair of slots met in either order.
  for (Index row = 1; row < size(); ++row) {
    gram.row(row).head(row) += gram.col(row).head(row).transpose();
  }
  co_return gram.topLeftCorner(size(), size());
}

template <class Scalar>
void PackedGram<Scalar>::addOuterProduct(uint32_t line, Matrix& gram) const {
  const Slot* slots = slots_.data();
  const Quad* end = quads_.get() + starts_[line + 1];
  for (const Quad* quad = quads_.get() + starts_[line]; quad != end; ++quad) {
    for (int one = 0; one < 4; ++one) {
      double* sums = &gram(quad->slots[one] - slots, 0);
      const double value = quad->values[one];
      const auto addFrom = [&](const Quad& others, int first) {
        for (int other = first; other < 4; ++other) {
          sums[others.slots[other] - slots] += value * others.values[other];
        }
      };
      addFrom(*quad, one);
      for (const Quad* later = quad + 1; later != end; ++later) addFrom(*later, 0);
    }
  }
}

template class PackedGram<float>;
template class PackedGram<double>;

}  // namespace strata
