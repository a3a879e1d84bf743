// Chooses how each table is solved. docs/solver.md gives the reasons.

#include "linalg/svd.hpp"

#include <algorithm>
#include <utility>

#include "linalg/packed_gram.hpp"

namespace strata {
namespace {

// The share of the work that finds the short side's profiles.
constexpr double kSolved = 0.85;

class DenseTable final : public Operator, public Gram<double> {
 public:
  explicit DenseTable(const Matrix& table) : table_(table) {}

  [[nodiscard]] bool shortRows() const { return table_.rows() < table_.cols(); }
  [[nodiscard]] Index size() const override { return std::min(table_.rows(), table_.cols()); }
  [[nodiscard]] double passCost() const override { return static_cast<double>(table_.size()); }

  [[nodiscard]] Matrix times(const Matrix& x) const override { return product(table_, x); }
  [[nodiscard]] Matrix transposedTimes(const Matrix& y) const override {
    return transposedProduct(table_, y);
  }

  void multiply(Block<double>& block) override {
    Block<double> sum = Block<double>::Zero(table_.cols(), kBlockWidth);
    if (shortRows()) {
      addCombinations(table_.data(), block, 1, sum);
      block = dots(table_.data(), table_.rows(), sum);
      return;
    }
    constexpr Index kCachedRows = 8;
    for (Index row = 0; row < table_.rows(); row += kCachedRows) {
      const Index count = std::min(kCachedRows, table_.rows() - row);
      addCombinations(&table_(row, 0), dots(&table_(row, 0), count, block), 1, sum);
    }
    block = std::move(sum);
  }

  // Forming G and solving it, against the passes that Lanczos would need, in flops a cell.
  [[nodiscard]] bool betterWhole(Index count) const {
    const double side = size();
    return size() <= largestWholeGram(count) ||
           side + 4 * side * side * side / table_.size() < 8 * count + 400;
  }

  [[nodiscard]] Steps<ShortSide> solveWholeGram(Index count) const {
    constexpr Index kLines = 1024;
    const Index lines = table_.size() / size();
    Matrix sum = Matrix::Zero(size(), size());
    for (Index line = 0; line < lines; line += kLines) {
      const Index length = std::min(kLines, lines - line);
      sum += shortRows() ? gramOfRows(table_.middleCols(line, length))
                         : gram(table_.middleRows(line, length));
      co_yield 0.9 * (line + length) / lines;
    }
    co_return solveWhole(sum, count);
  }

 private:
  const Matrix& table_;
};

template <class Scalar>
Steps<ShortSide> solvePacked(const ShiftedRows& table, const Packing& packing, Index count) {
  constexpr double kFilled = 0.07;
  PackedGram<Scalar> packed(packing);
  auto filling = packed.fill(table);
  while (filling.step()) co_yield filling.progress(0, kFilled);
  if (packed.size() <= largestWholeGram(count)) {
    auto summing = packed.whole();
    while (summing.step()) co_yield summing.progress(kFilled, 1);
    co_return solveWhole(summing.finish(), count);
  }
  auto solving = lanczos(packed, count);
  while (solving.step()) co_yield solving.progress(kFilled, 1);
  co_return solving.finish();
}

}  // namespace

Steps<Layers> svd(const SparseRows& table, const Vector& rowShifts, int maxLayers) {
  const ShiftedRows shifted(table, rowShifts);
  if (int64_t{table.rowCount()} * table.columnCount <= kExactCells) {
    co_return exactSvd(shifted.dense());
  }
  const Index count = std::min<Index>(maxLayers, std::min(table.rowCount(), table.columnCount));
  const Packing packing(shifted.census(count));
  ShortSide side{.outcome = ShortSide::Outcome::NeedsDouble};
  double done = 0;
  if (packing.shortSide.size() > largestWholeGram(count)) {
    auto solving = solvePacked<float>(shifted, packing, count);
    while (solving.step()) co_yield done = solving.progress(0, kSolved);
    side = solving.finish();
  }
  if (side.outcome == ShortSide::Outcome::NeedsDouble) {
    auto solving = solvePacked<double>(shifted, packing, count);
    while (solving.step()) co_yield solving.progress(done, kSolved);
    side = solving.finish();
  }
  side.profiles = packing.unpack(side.profiles);
  auto finishing = layersFrom(std::move(side), packing.shortRows, shifted, count);
  while (finishing.step()) co_yield finishing.progress(kSolved, 1);
  Layers layers = finishing.finish();
  layers.totalSquares = packing.census.squares;
  co_return layers;
}

Steps<Layers> svd(const Matrix& table, int maxLayers) {
  if (table.size() <= kExactCells) co_return exactSvd(table);
  DenseTable dense(table);
  const Index count = std::min<Index>(maxLayers, dense.size());
  auto solving = dense.betterWhole(count) ? dense.solveWholeGram(count) : lanczos(dense, count);
  while (solving.step()) co_yield solving.progress(0, kSolved);
  auto finishing = layersFrom(solving.finish(), dense.shortRows(), dense, count);
  while (finishing.step()) co_yield finishing.progress(kSolved, 1);
  Layers layers = finishing.finish();
  layers.totalSquares = table.squaredNorm();
  co_return layers;
}

}  // namespace strata
