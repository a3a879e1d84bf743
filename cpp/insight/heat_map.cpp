#include "insight/heat_map.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numeric>

namespace strata {
namespace {

constexpr float kEmptyBin = std::numeric_limits<float>::quiet_NaN();
constexpr uint32_t kOutside = UINT32_MAX;
// A table this small is read cell by cell, which is easier in its own order.
constexpr Index kMostKeptInOrder = 12;

std::vector<uint32_t> orderByAngle(const Matrix& profiles, const Vector& weights, bool keepOrder) {
  // The angle's bits above the index, so that plain integers sort.
  std::vector<uint64_t> keys(profiles.rows());
  for (uint32_t index = 0; index < keys.size(); ++index) {
    const double x = weights.size() > 0 ? profiles(index, 0) * weights[0] : 0;
    const double y = weights.size() > 1 ? profiles(index, 1) * weights[1] : 0;
    const double cosine = x == 0 && y == 0 ? -2 : x / (std::abs(x) + std::abs(y));
    // Rises from −2 to 2 with the angle; what is at the origin comes last, at 3.
    const double turn = y < 0 ? cosine - 1 : 1 - cosine;
    keys[index] = (keepOrder ? 0 : static_cast<uint64_t>((turn + 2) * 0x1p28) << 32) | index;
  }
  std::ranges::sort(keys);
  return {keys.begin(), keys.end()};
}

double offsetAt(const Vector* offsets, uint32_t index) { return offsets ? (*offsets)[index] : 0; }

Matrix meansOfBins(const Stretch& stretch, const std::vector<uint32_t>& order,
                   const Vector* offsets, const Matrix& profiles) {
  Matrix means = Matrix::Zero(stretch.bins, profiles.cols() + 1);
  for (uint32_t bin = 0; bin < stretch.bins; ++bin) {
    const uint32_t end = stretch.startOfBin(bin + 1);
    for (uint32_t place = stretch.startOfBin(bin); place < end; ++place) {
      means(bin, 0) += offsetAt(offsets, order[place]);
      means.row(bin).tail(profiles.cols()) += profiles.row(order[place]);
    }
    means.row(bin) /= end - stretch.startOfBin(bin);
  }
  return means;
}

// Empty bins come at random, so they are masked out and not branched on.
Tile tileOf(std::vector<float> values) {
  constexpr uint32_t kInfinityBits = 0x7F800000;
  double squares = 0;
  uint32_t count = 0;
  uint32_t largest = 0;
  for (const float value : values) {
    const auto bits = std::bit_cast<uint32_t>(std::abs(value));
    const uint32_t filled = bits <= kInfinityBits;
    const double size = std::bit_cast<float>(bits * filled);
    squares += size * size;
    count += filled;
    largest = std::max(largest, bits * filled);
  }
  return {std::move(values), count > 0 ? std::sqrt(squares / count) : 0,
          std::bit_cast<float>(largest)};
}

// Adds each layer's share of `profiles`, four layers to a visit of the sums.
[[gnu::noinline]] void addLayers(float* sums, Index size, const float* profiles,
                                 std::span<const float> shares) {
  auto row = Eigen::ArrayXf::Map(sums, size);
  const auto term = [&](size_t layer) {
    return shares[layer] * Eigen::ArrayXf::Map(profiles + layer * size, size);
  };
  size_t layer = 0;
  for (; layer + 4 <= shares.size(); layer += 4) {
    row += term(layer) + term(layer + 1) + term(layer + 2) + term(layer + 3);
  }
  for (; layer < shares.size(); ++layer) row += term(layer);
}

}  // namespace

// Sums the cells of one bin of rows into the bins of columns.
struct HeatMap::Binner {
  const HeatSource& source;
  const Layers& layers;
  Offsets offsets;
  std::vector<uint32_t> binOfColumn;
  Floats columnTerms;  // A row a column: its offset, then its profile.
  Eigen::VectorXd sums;
  Eigen::VectorXi counts;
  Floats termSums;
  Eigen::RowVectorXf rowTerms{};

  [[gnu::noinline]] double addRow(uint32_t row) {
    const RowCells cells = source.row(row);
    const auto rowOffset = static_cast<float>(offsetAt(offsets.rows, row));
    const bool withTerms = termSums.cols() > 0;
    if (withTerms) {
      rowTerms.resize(columnTerms.cols());
      rowTerms << 1, layers.rows.row(row).cwiseProduct(layers.weights.transpose()).cast<float>();
    }
    for (uint32_t cell = 0; cell < cells.values.size(); ++cell) {
      const uint32_t column = source.full ? cell : cells.columns[cell];
      const uint32_t bin = binOfColumn[column];
      if (bin == kOutside) continue;
      sums[bin] += cells.values[cell] - cells.shift;
      ++counts[bin];
      if (!withTerms) continue;
      termSums.row(bin) += rowTerms.cwiseProduct(columnTerms.row(column));
      termSums(bin, 0) += rowOffset;
    }
    return cells.shift;
  }

  // Writes the running sums of each bin's mean terms down a column, from column `first` on.
  [[gnu::noinline]] void drainInto(Floats& modelled, Index first) {
    for (Index bin = 0; bin < termSums.rows(); ++bin) {
      const float share = 1.0F / std::max(1, counts[bin]);
      float sum = 0;
      for (Index term = 0; term < termSums.cols(); ++term) {
        sum += termSums(bin, term);
        modelled(term, first + bin) = sum * share;
      }
    }
    termSums.setZero();
  }
};

HeatMap::HeatMap(HeatSource source, const Layers& layers) : source_(std::move(source)) {
  const bool keepOrder = std::max(layers.rows.rows(), layers.columns.rows()) <= kMostKeptInOrder;
  rowOrder_ = orderByAngle(layers.rows, layers.weights, keepOrder);
  columnOrder_ = orderByAngle(layers.columns, layers.weights, keepOrder);
}

void HeatMap::frame(const Window& window, const Layers& layers) {
  const auto& [rows, columns] = window;
  const Offsets offsets = source_.offsetsBeside(layers);
  weights_ = layers.weights.cast<float>();
  rowMeans_ = meansOfBins(rows, rowOrder_, offsets.rows, layers.rows).transpose().cast<float>();
  columnMeans_ =
      meansOfBins(columns, columnOrder_, offsets.columns, layers.columns).transpose().cast<float>();

  // Where every bin is full or empty, the mean of its filled cells needs no sums of its own.
  const bool single = rows.count == rows.bins && columns.count == columns.bins;
  const Index terms = source_.full || single ? 0 : layers.count() + 1;
  Binner binner{source_,
                layers,
                offsets,
                std::vector(columnOrder_.size(), kOutside),
                Floats(columnOrder_.size(), terms),
                {},
                {},
                Floats::Zero(columns.bins, terms)};
  for (uint32_t bin = 0; bin < columns.bins; ++bin) {
    for (uint32_t place = columns.startOfBin(bin); place < columns.startOfBin(bin + 1); ++place) {
      const uint32_t column = columnOrder_[place];
      binner.binOfColumn[column] = bin;
      if (terms == 0) continue;
      binner.columnTerms.row(column) << static_cast<float>(offsetAt(offsets.columns, column)),
          layers.columns.row(column).cast<float>();
    }
  }

  std::vector<float> means(rows.bins * columns.bins, kEmptyBin);
  rowShifts_.assign(rows.bins, 0);
  modelled_.resize(terms, means.size());
  for (uint32_t rowBin = 0; rowBin < rows.bins; ++rowBin) {
    binner.sums.setZero(columns.bins);
    binner.counts.setZero(columns.bins);
    const uint32_t first = rows.startOfBin(rowBin);
    const uint32_t end = rows.startOfBin(rowBin + 1);
    for (uint32_t place = first; place < end; ++place) {
      rowShifts_[rowBin] += binner.addRow(rowOrder_[place]) / (end - first);
    }
    for (uint32_t bin = 0; bin < columns.bins; ++bin) {
      if (binner.counts[bin] == 0) continue;
      means[rowBin * columns.bins + bin] = binner.sums[bin] / binner.counts[bin];
    }
    binner.drainInto(modelled_, rowBin * columns.bins);
  }
  observed_ = tileOf(std::move(means));
}

// The mean of a block of rebuilt cells is the product of the blocks' mean profiles.
Tile HeatMap::sumOfLayers(int first, int end, bool withOffsets) const {
  std::vector<float> values(observed_.values.size());
  auto sums = Floats::Map(values.data(), rowMeans_.cols(), columnMeans_.cols());
  std::vector<float> shares(end - first);
  for (Index bin = 0; bin < sums.rows(); ++bin) {
    if (withOffsets) sums.row(bin) = columnMeans_.row(0).array() + rowMeans_(0, bin);
    for (int layer = first; layer < end; ++layer) {
      shares[layer - first] = rowMeans_(layer + 1, bin) * weights_[layer];
    }
    addLayers(&sums(bin, 0), sums.cols(), columnMeans_.data() + (first + 1) * sums.cols(), shares);
  }
  return tileOf(std::move(values));
}

Tile HeatMap::rebuilt(int k) const { return sumOfLayers(0, k, true); }

Tile HeatMap::layerAlone(int layer) const { return sumOfLayers(layer, layer + 1, false); }

Tile HeatMap::residual(int k) const {
  std::vector<float> values = observed_.values;
  if (modelled_.rows() == 0) {
    std::ranges::transform(values, rebuilt(k).values, values.begin(), std::minus());
  } else {
    Eigen::RowVectorXf::Map(values.data(), modelled_.cols()) -= modelled_.row(k);
  }
  return tileOf(std::move(values));
}

std::vector<float> HeatMap::rowProfile(int layer) const {
  return {rowMeans_.row(layer + 1).begin(), rowMeans_.row(layer + 1).end()};
}

std::vector<float> HeatMap::columnProfile(int layer) const {
  return {columnMeans_.row(layer + 1).begin(), columnMeans_.row(layer + 1).end()};
}

}  // namespace strata
