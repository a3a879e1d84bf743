#include "data/split.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <memory>
#include <numeric>
#include <random>
#include <utility>

#include "data/twister.hpp"

namespace strata {
namespace {

constexpr uint32_t kRun = 4096;  // Places a call, so that the engine can optimise between calls.

// A bit for each place.
class Marks {
 public:
  explicit Marks(uint32_t total) : words_(total / 32 + 1) {}

  [[nodiscard]] bool operator[](uint32_t place) const {
    return (words_[place / 32] >> place % 32 & 1) != 0;
  }
  void set(uint32_t place) { words_[place / 32] |= 1U << place % 32; }

  // To a place that has no mark.
  void move(uint32_t from, uint32_t to) {
    const uint32_t mark = words_[from / 32] >> from % 32 & 1;
    words_[from / 32] ^= mark << from % 32;
    words_[to / 32] |= mark << to % 32;
  }

 private:
  std::vector<uint32_t> words_;
};

std::vector<uint32_t> allPlaces(uint32_t total) {
  std::vector<uint32_t> places(total);
  std::iota(places.begin(), places.end(), 0U);
  return places;
}

// NumPy's shuffle swaps each place, from the last down to `least`, with the one given here.
class Swaps {
 public:
  Swaps(uint32_t total, uint32_t least, uint32_t seed)
      : partners_(std::make_unique_for_overwrite<uint32_t[]>(total)), twister_(seed) {
    for (uint32_t place = total - 1; place >= least;) {
      place = draw(place, std::max(least, std::bit_floor(place)));
    }
  }

  [[nodiscard]] uint32_t partnerOf(uint32_t place) const { return partners_[place]; }

 private:
  // Random::upTo for places with one mask, without its branch that no processor can predict.
  [[gnu::noinline]] uint32_t draw(uint32_t place, uint32_t least) {
    const uint32_t mask = UINT32_MAX >> std::countl_zero(place);
    uint32_t* partners = partners_.get();
    const uint32_t* next = twister_.unused().data();
    const uint32_t* end = next + twister_.unused().size();
    while (place >= least && next != end) {
      const uint32_t drawn = *next++ & mask;
      partners[place] = drawn;
      place -= drawn <= place ? 1 : 0;
    }
    twister_.leave(end - next);
    return place;
  }

  std::unique_ptr<uint32_t[]> partners_;
  Twister twister_;
};

std::vector<uint32_t> sampleAsPandas(uint32_t total, uint32_t count, uint32_t seed) {
  std::vector<uint32_t> places = allPlaces(total);
  const Swaps swaps(total, 1, seed);
  for (uint32_t last = total - 1; last > 0; --last) {
    std::swap(places[last], places[swaps.partnerOf(last)]);
  }
  return {places.begin(), places.begin() + count};
}

[[gnu::noinline]] void undoSwaps(const Swaps& swaps, uint32_t first, uint32_t end, Marks& marks) {
  for (uint32_t place = first; place < end; ++place) marks.move(swaps.partnerOf(place), place);
}

// The same sample, as a set. Marks on the first places go back through the shuffle to where their
// ratings began, and marks fit in the cache where ratings' numbers would not.
Marks markAsPandas(uint32_t total, uint32_t count, uint32_t seed) {
  Marks marks(total);
  for (uint32_t place = 0; place < count; ++place) marks.set(place);
  const Swaps swaps(total, count, seed);
  for (uint32_t place = count; place < total; place += kRun) {
    undoSwaps(swaps, place, std::min(total, place + kRun), marks);
  }
  return marks;
}

// R fills the Mersenne Twister's state from a congruential generator, after 51 draws of it.
struct RSeed {
  using result_type = uint32_t;
  uint32_t state;

  template <class Iterator>
  void generate(Iterator first, Iterator last) {
    const auto next = [this] { return state = 69069 * state + 1; };
    for (int skipped = 0; skipped < 51; ++skipped) next();
    std::generate(first, last, next);
  }
};

// Below `bound`, by rejection, from the top 16 bits of each draw.
uint32_t drawAsR(std::mt19937& engine, uint32_t bound) {
  const int bits = std::bit_width(bound - 1);
  uint64_t draw = 0;
  do {
    draw = 0;
    for (int drawn = 0; drawn <= bits; drawn += 16) draw = draw << 16 | engine() >> 16;
    draw &= (uint64_t{1} << bits) - 1;
  } while (draw >= bound);
  return draw;
}

std::vector<uint32_t> sampleAsR(uint32_t total, uint32_t count, uint32_t seed) {
  RSeed state{seed};
  std::mt19937 engine(state);
  std::vector<uint32_t> sample(count);
  // Past ten million, R draws from all places and rejects repeats.
  if (total > 10'000'000 && count <= total / 2) {
    std::vector<bool> taken(total);
    for (uint32_t& place : sample) {
      do {
        place = drawAsR(engine, total);
      } while (taken[place]);
      taken[place] = true;
    }
    return sample;
  }
  std::vector<uint32_t> left = allPlaces(total);
  for (uint32_t& place : sample) {
    const uint32_t drawn = drawAsR(engine, total);
    place = std::exchange(left[drawn], left[total - 1]);
    --total;
  }
  return sample;
}

Marks markHidden(uint32_t total, uint32_t count, SplitOptions options) {
  if (count > 0 && options.sampler == Sampler::Python) {
    return markAsPandas(total, count, options.seed);
  }
  Marks marks(total);
  for (const uint32_t place : samplePlaces(total, count, options.seed, options.sampler)) {
    marks.set(place);
  }
  return marks;
}

SparseRows withRoomFor(const SparseRows& shape, uint32_t entries) {
  return {.columnCount = shape.columnCount,
          .starts = std::vector<uint32_t>(shape.starts.size()),
          .columns = std::vector<uint32_t>(entries),
          .values = std::vector<double>(entries)};
}

// Not inlined, so that the engine optimises it after a few rows.
[[gnu::noinline]] void dealRow(const SparseRows& cells, uint32_t row,
                               const std::vector<uint32_t>& filePlaces, const Marks& isHidden,
                               Split& result) {
  SparseRows& training = result.training.cells;
  SparseRows& hidden = result.hidden;
  uint32_t nextTraining = training.starts[row];
  uint32_t nextHidden = hidden.starts[row];
  double sum = 0;
  for (uint32_t entry = cells.starts[row]; entry < cells.starts[row + 1]; ++entry) {
    const uint32_t column = cells.columns[entry];
    const double value = cells.values[entry];
    if (isHidden[filePlaces.empty() ? entry : filePlaces[entry]]) {
      hidden.columns[nextHidden] = column;
      hidden.values[nextHidden++] = value;
    } else {
      training.columns[nextTraining] = column;
      training.values[nextTraining++] = value;
      ++result.training.popularity[column];
      sum += value;
    }
  }
  training.starts[row + 1] = nextTraining;
  hidden.starts[row + 1] = nextHidden;
  result.training.customerMeans[row] = sum;
}

// The sum of equal values, divided, can miss them by a rounding, which would make a layer of noise.
double meanOfRow(const SparseRows& cells, uint32_t row, double sum) {
  const auto first = cells.values.begin() + cells.starts[row];
  const auto last = cells.values.begin() + cells.starts[row + 1];
  const bool constant = std::all_of(first, last, [&](double value) { return value == *first; });
  return constant ? *first : sum / cells.sizeOf(row);
}

void turnSumsIntoMeans(Training& training) {
  const SparseRows& cells = training.cells;
  Vector& means = training.customerMeans;
  training.mean = cells.size() > 0 ? means.sum() / cells.size() : 0;
  for (uint32_t row = 0; row < cells.rowCount(); ++row) {
    means[row] = cells.sizeOf(row) > 0 ? meanOfRow(cells, row, means[row]) : training.mean;
  }
}

}  // namespace

std::vector<uint32_t> samplePlaces(uint32_t total, uint32_t count, uint32_t seed, Sampler sampler) {
  if (count == 0) return {};
  return sampler == Sampler::R ? sampleAsR(total, count, seed) : sampleAsPandas(total, count, seed);
}

Split split(const SparseRows& cells, const std::vector<uint32_t>& filePlaces,
            SplitOptions options) {
  const uint32_t total = cells.size();
  // Half to even, as Python and R round. One rating always stays to learn from.
  const auto rounded = static_cast<uint32_t>(std::nearbyint(options.holdout * total));
  const uint32_t count = std::min(rounded, std::max(total, 1U) - 1);
  const Marks isHidden = markHidden(total, count, options);
  Split result{.training = {.cells = withRoomFor(cells, total - count),
                            .customerMeans = Vector(cells.rowCount()),
                            .popularity = std::vector<uint32_t>(cells.columnCount)},
               .hidden = withRoomFor(cells, count)};
  for (uint32_t row = 0; row < cells.rowCount(); ++row) {
    dealRow(cells, row, filePlaces, isHidden, result);
  }
  turnSumsIntoMeans(result.training);
  return result;
}

}  // namespace strata
