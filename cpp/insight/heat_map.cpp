#include "insight/heat_map.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>

namespace strata {
namespace {

// A table this small is read cell by cell, which is easier in its own order.
constexpr Index kMostKeptInOrder = 12;

// A number of 30 bits that rises with the angle in the first two layers. The origin comes last.
[[gnu::noinline]] uint32_t angleOf(const double* profile, const Vector& weights) {
  const double x = weights.size() > 0 ? profile[0] * weights[0] : 0;
  const double y = weights.size() > 1 ? profile[1] * weights[1] : 0;
  const double cosine = x == 0 && y == 0 ? -2 : x / (std::abs(x) + std::abs(y));
  const double turn = y < 0 ? cosine - 1 : 1 - cosine;  // From −2 to 2, or 3.
  return static_cast<uint32_t>((turn + 2) * 0x1p27);
}

// A radix sort, which keeps equal angles in the table's order.
std::vector<uint32_t> orderByAngle(const Matrix& profiles, const Vector& weights, bool keepOrder) {
  constexpr int kDigitBits = 10;
  std::vector<uint64_t> keys(profiles.rows());  // The angle above the index.
  for (uint32_t index = 0; index < keys.size(); ++index) {
    keys[index] = uint64_t{angleOf(profiles.row(index).data(), weights)} << 32 | index;
  }
  std::vector<uint64_t> sorted(keys.size());
  for (int shift = 32; shift < 62 && !keepOrder; shift += kDigitBits) {
    const auto digitOf = [shift](uint64_t key) { return (key >> shift) % (1 << kDigitBits); };
    std::array<uint32_t, 1 << kDigitBits> next{};
    for (const uint64_t key : keys) ++next[digitOf(key)];
    std::exclusive_scan(next.begin(), next.end(), next.begin(), 0U);
    for (const uint64_t key : keys) sorted[next[digitOf(key)]++] = key;
    keys.swap(sorted);
  }
  return {keys.begin(), keys.end()};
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

HeatMap::HeatMap(HeatSource source, const Layers& layers) : source_(std::move(source)) {
  const bool keepOrder = std::max(layers.rows.rows(), layers.columns.rows()) <= kMostKeptInOrder;
  rowOrder_ = orderByAngle(layers.rows, layers.weights, keepOrder);
  columnOrder_ = orderByAngle(layers.columns, layers.weights, keepOrder);
}

void HeatMap::frame(const Window& window, const Layers& layers) {
  bins_ = {};  // So that two are never held at once.
  bins_ = binTable(source_, layers, window, rowOrder_, columnOrder_);
  observed_ = tileOf(std::move(bins_.means));
  weights_ = layers.weights.cast<float>();
}

// The mean of a block of rebuilt cells is the product of the blocks' mean profiles.
Tile HeatMap::sumOfLayers(int first, int end, bool withOffsets) const {
  std::vector<float> values(observed_.values.size());
  auto sums = Floats::Map(values.data(), bins_.rowMeans.cols(), bins_.columnMeans.cols());
  std::vector<float> shares(end - first);
  for (Index bin = 0; bin < sums.rows(); ++bin) {
    if (withOffsets) sums.row(bin) = bins_.columnMeans.row(0).array() + bins_.rowMeans(0, bin);
    for (int layer = first; layer < end; ++layer) {
      shares[layer - first] = bins_.rowMeans(layer + 1, bin) * weights_[layer];
    }
    addLayers(&sums(bin, 0), sums.cols(), bins_.columnMeans.data() + (first + 1) * sums.cols(),
              shares);
  }
  return tileOf(std::move(values));
}

Tile HeatMap::layerAlone(int layer) const { return sumOfLayers(layer, layer + 1, false); }

Tiles HeatMap::tiles(int k) const {
  Tile rebuilt = sumOfLayers(0, k, true);
  const bool ownSums = bins_.modelled.size() > 0;
  const float* modelled = ownSums ? &bins_.modelled(0, k + 1) : rebuilt.values.data();
  const Index stride = ownSums ? bins_.modelled.cols() : 1;
  std::vector<float> left = observed_.values;
  for (size_t bin = 0; bin < left.size(); ++bin) left[bin] -= modelled[bin * stride];
  return {std::move(rebuilt), tileOf(std::move(left))};
}

std::vector<float> HeatMap::rowProfile(int layer) const {
  return {bins_.rowMeans.row(layer + 1).begin(), bins_.rowMeans.row(layer + 1).end()};
}

std::vector<float> HeatMap::columnProfile(int layer) const {
  return {bins_.columnMeans.row(layer + 1).begin(), bins_.columnMeans.row(layer + 1).end()};
}

}  // namespace strata
