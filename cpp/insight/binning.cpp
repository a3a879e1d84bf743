#include "insight/binning.hpp"

#include <algorithm>
#include <limits>

#include "linalg/simd.hpp"

namespace strata {
namespace {

using Four = Simd<float>;

constexpr uint32_t kOutside = UINT32_MAX;
// Bin by bin, the sums stay in the cache but each row misses it. More rows than this are visited as
// they lie in memory.
constexpr uint32_t kMostVisitedByBin = 200'000;

// The rows or the columns of the window.
struct BinnedSide {
  BinnedSide(const Stretch& stretch, std::span<const uint32_t> order, const Vector* offsets,
             const Matrix& profiles)
      : stretch(stretch), offsets(offsets), profiles(profiles), binOf(order.size(), kOutside) {
    for (uint32_t bin = 0, place = stretch.first; bin < stretch.bins; ++bin) {
      for (const uint32_t end = stretch.startOfBin(bin + 1); place < end; ++place) {
        binOf[order[place]] = bin;
      }
    }
  }

  [[nodiscard]] double offsetAt(uint32_t index) const { return offsets ? (*offsets)[index] : 0; }

  [[nodiscard]] double sizeOfBin(uint32_t bin) const {
    return stretch.startOfBin(bin + 1) - stretch.startOfBin(bin);
  }

  [[gnu::noinline]] void addProfile(uint32_t index, double* sums) const {
    using Two = Simd<double>;
    const Index count = profiles.cols();
    const double* profile = profiles.data() + index * count;
    *sums++ += offsetAt(index);
    for (Index at = 0; at + 2 <= count; at += 2) Two::add(sums + at, Two::load(profile + at));
    if (count % 2 == 1) sums[count - 1] += profile[count - 1];
  }

  [[nodiscard]] Floats means() const {
    Matrix sums = Matrix::Zero(stretch.bins, profiles.cols() + 1);
    for (uint32_t index = 0; index < binOf.size(); ++index) {
      if (binOf[index] != kOutside) addProfile(index, &sums(binOf[index], 0));
    }
    Floats means(sums.cols(), sums.rows());
    for (uint32_t bin = 0; bin < stretch.bins; ++bin) {
      const double size = sizeOfBin(bin);
      for (Index term = 0; term < sums.cols(); ++term) {
        means(term, bin) = static_cast<float>(sums(bin, term) / size);
      }
    }
    return means;
  }

  // A cell's rebuilt value is the sum of its row's terms times its column's: two terms for the
  // offsets, which take turns at being 1, then one a layer.
  [[gnu::noinline]] void writeTerms(uint32_t index, int offsetTerm, const Vector& weights,
                                    float* terms) const {
    terms[offsetTerm] = static_cast<float>(offsetAt(index));
    terms[1 - offsetTerm] = 1;
    const double* profile = profiles.data() + index * profiles.cols();
    const double* factors = weights.data();
    for (Index layer = 0, count = weights.size(); layer < count; ++layer) {
      terms[layer + 2] = static_cast<float>(profile[layer] * factors[layer]);
    }
  }

  const Stretch& stretch;
  const Vector* offsets;
  const Matrix& profiles;
  std::vector<uint32_t> binOf;
};

struct CellSums {
  const BinnedSide& columns;
  bool full;
  std::vector<double> sums;
  std::vector<uint32_t> counts;
  Floats termSums;     // A row a bin.
  Floats columnTerms;  // A row a column.
  std::vector<float> rowTerms;

  [[gnu::noinline]] void addRow(const RowCells& cells, uint32_t firstBin) {
    const Index width = termSums.cols();
    const uint32_t* binOf = columns.binOf.data();
    const float* ofRow = rowTerms.data();
    for (uint32_t cell = 0; cell < cells.values.size(); ++cell) {
      const uint32_t column = full ? cell : cells.columns[cell];
      if (binOf[column] == kOutside) continue;
      const uint32_t bin = firstBin + binOf[column];
      sums[bin] += cells.values[cell] - cells.shift;
      ++counts[bin];
      float* ofBin = termSums.data() + bin * width;
      const float* ofColumn = columnTerms.data() + column * width;
#pragma unroll 4
      for (Index at = 0; at < width; at += Four::kCount) {
        Four::add(ofBin + at, Four::load(ofRow + at) * Four::load(ofColumn + at));
      }
    }
  }

  // Also turns the bin's sums of terms into running means.
  [[gnu::noinline]] float finishBin(uint32_t bin) {
    if (counts[bin] == 0) return std::numeric_limits<float>::quiet_NaN();
    const float share = 1.0F / counts[bin];
    float running = 0;
    for (float& term : std::span(termSums.data() + bin * termSums.cols(), termSums.cols())) {
      running += term;
      term = running * share;
    }
    return static_cast<float>(sums[bin] / counts[bin]);
  }
};

}  // namespace

Bins binTable(const HeatSource& source, const Layers& layers, const Window& window,
              std::span<const uint32_t> rowOrder, std::span<const uint32_t> columnOrder) {
  const Offsets offsets = source.offsetsBeside(layers);
  const BinnedSide rows(window.rows, rowOrder, offsets.rows, layers.rows);
  const BinnedSide columns(window.columns, columnOrder, offsets.columns, layers.columns);
  const uint32_t binCount = window.rows.bins * window.columns.bins;
  const bool single =
      window.rows.count == window.rows.bins && window.columns.count == window.columns.bins;
  const Index terms = source.full || single ? 0 : (layers.count() + 2 + 3) / 4 * 4;
  CellSums cells{columns,
                 source.full,
                 std::vector<double>(binCount),
                 std::vector<uint32_t>(binCount),
                 Floats::Zero(binCount, terms),
                 Floats::Zero(columnOrder.size(), terms),
                 std::vector<float>(terms)};
  const Vector ones = Vector::Ones(layers.count());
  for (uint32_t column = 0; terms > 0 && column < columnOrder.size(); ++column) {
    if (columns.binOf[column] == kOutside) continue;
    columns.writeTerms(column, 0, ones, &cells.columnTerms(column, 0));
  }
  std::vector<double> shifts(window.rows.bins);
  const bool byBin = window.rows.count <= kMostVisitedByBin;
  for (uint32_t visit = 0; visit < (byBin ? window.rows.count : rowOrder.size()); ++visit) {
    const uint32_t row = byBin ? rowOrder[window.rows.first + visit] : visit;
    const uint32_t bin = rows.binOf[row];
    if (bin == kOutside) continue;
    const RowCells own = source.row(row);
    if (terms > 0) rows.writeTerms(row, 1, layers.weights, cells.rowTerms.data());
    cells.addRow(own, bin * window.columns.bins);
    shifts[bin] += own.shift;
  }

  Bins bins{std::vector<float>(binCount), std::vector<float>(shifts.size()), rows.means(),
            columns.means()};
  for (uint32_t bin = 0; bin < shifts.size(); ++bin) {
    bins.rowShifts[bin] = static_cast<float>(shifts[bin] / rows.sizeOfBin(bin));
  }
  for (uint32_t bin = 0; bin < binCount; ++bin) bins.means[bin] = cells.finishBin(bin);
  bins.modelled = std::move(cells.termSums);
  return bins;
}

}  // namespace strata
