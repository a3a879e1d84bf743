#include "insight/quartiles.hpp"

#include <array>
#include <bit>

#include "insight/fitted.hpp"

namespace strata {
namespace {

struct Tally {
  double count = 0;
  double sum = 0;
  double squares = 0;
  double liked = 0;

  void add(const Tally& other, double share) {
    count += share * other.count;
    sum += share * other.sum;
    squares += share * other.squares;
    liked += share * other.liked;
  }
};

constexpr int kBucketBits = 14;

// The leading bits of a float, turned so that they rise with it. Adding 0 makes −0 into +0.
uint32_t bucketOf(double key) {
  const auto bits = std::bit_cast<int32_t>(static_cast<float>(key) + 0.0F);
  return static_cast<uint32_t>(bits ^ ((bits >> 31) | INT32_MIN)) >> (32 - kBucketBits);
}

// Counting into buckets first leaves few keys to select from: several times faster than selecting.
std::array<double, 3> keysAtRanks(std::span<const double> keys, std::array<uint32_t, 3> ranks) {
  std::vector<uint32_t> sizes(1 << kBucketBits);
  for (const double key : keys) ++sizes[bucketOf(key)];
  std::array<uint32_t, 3> buckets{};
  for (int cut = 0; cut < 3; ++cut) {
    while (ranks[cut] >= sizes[buckets[cut]]) ranks[cut] -= sizes[buckets[cut]++];
  }
  std::array<std::vector<double>, 3> near;
  for (const double key : keys) {
    const uint32_t bucket = bucketOf(key);
    for (int cut = 0; cut < 3; ++cut) {
      if (bucket == buckets[cut]) near[cut].push_back(key);
    }
  }
  std::array<double, 3> found{};
  for (int cut = 0; cut < 3; ++cut) {
    std::nth_element(near[cut].begin(), near[cut].begin() + ranks[cut], near[cut].end());
    found[cut] = near[cut][ranks[cut]];
  }
  return found;
}

// Seven groups in rising order: below the first cut, at it, between it and the second, and so on.
std::array<Tally, 7> tallyAround(std::span<const double> keys, std::span<const double> ratings,
                                 const std::array<double, 3>& cuts, double liked) {
  std::array<Tally, 7> groups{};
  for (size_t index = 0; index < keys.size(); ++index) {
    int group = 0;
    for (const double cut : cuts) group += (keys[index] >= cut) + (keys[index] > cut);
    const double rating = ratings[index];
    groups[group].add({1, rating, rating * rating, static_cast<double>(rating >= liked)}, 1);
  }
  return groups;
}

// A normal interval for the mean, and Wilson's for the share.
Quartile describe(const Tally& tally, double count) {
  if (count == 0) return {0, kNoFigure, kNoFigure, kNoFigure, kNoFigure, kNoFigure, kNoFigure};
  const double mean = tally.sum / count;
  const double variance =
      count > 1 ? std::max(0.0, tally.squares - count * mean * mean) / (count - 1) : kNoFigure;
  const double meanMargin = kZ95 * std::sqrt(variance / count);
  const double share = std::min(1.0, tally.liked / count);
  const double pull = kZ95 * kZ95 / count;
  const double centre = (share + pull / 2) / (1 + pull);
  const double margin = std::sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
  return {count,
          mean,
          mean - meanMargin,
          mean + meanMargin,
          share,
          std::clamp(centre - margin, 0.0, share),
          std::clamp(centre + margin, share, 1.0)};
}

}  // namespace

std::vector<Quartile> quartiles(std::span<const double> keys, std::span<const double> ratings,
                                double liked) {
  if (keys.empty()) return {};
  const auto lastRankOf = [&](uint64_t quarter) -> uint32_t {
    return (keys.size() - 1) * (quarter + 1) / 4;
  };
  const auto cuts = keysAtRanks(keys, {lastRankOf(0), lastRankOf(1), lastRankOf(2)});
  const auto groups = tallyAround(keys, ratings, cuts, liked);

  std::vector<Quartile> result;
  double first = 0;
  for (int quarter = 0; quarter < 4; ++quarter) {
    const double end = lastRankOf(quarter) + 1.0;
    Tally tally;
    double groupFirst = 0;
    for (const Tally& group : groups) {
      const double overlap = std::min(end, groupFirst + group.count) - std::max(first, groupFirst);
      if (overlap > 0) tally.add(group, overlap / group.count);
      groupFirst += group.count;
    }
    result.push_back(describe(tally, end - first));
    first = end;
  }
  return result;
}

}  // namespace strata
