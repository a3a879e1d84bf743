#include "reading/collector.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "reading/limits.hpp"

namespace strata {
namespace {

constexpr uint32_t entriesPerStep = 1 << 16;

template <class T>
void release(std::vector<T>& items) {
  std::vector<T>().swap(items);
}

// Calls `work` on runs of entries, with a pause after each.
template <class Work>
Steps<Done> inRuns(uint32_t size, Work work) {
  for (uint32_t first = 0; first < size; first += entriesPerStep) {
    [[clang::noinline]] work(first, std::min(size, first + entriesPerStep));
    co_yield double(first) / size;
  }
  co_return Done{};
}

// Merges the repeated pairs of one row after another, in place, and sums up what is left.
class Merger {
 public:
  explicit Merger(Ratings& ratings)
      : ratings_(ratings), cells_(ratings.cells), endOf_(cells_.columnCount) {}

  [[gnu::noinline]] void mergeRows(uint32_t first, uint32_t last) {
    for (uint32_t row = first; row < last; ++row) {
      const uint32_t from = cells_.starts[row];
      const uint32_t to = cells_.starts[row + 1];
      const uint32_t start = cells_.starts[row] = size_;
      uint32_t entry = from;
      // Up to the first repeat nothing has to move.
      if (from == start) {
        uint32_t* const endOf = endOf_.data();
        const uint32_t* const columns = cells_.columns.data();
        for (; entry < to && endOf[columns[entry]] <= start; ++entry)
          endOf[columns[entry]] = entry + 1;
        size_ = entry;
      }
      if (entry < to) mergeRest(start, entry, to);
      sumUp(start);
    }
  }

  // Closes the gaps that the repeats left in the file's order.
  [[gnu::noinline]] void renumberPlaces(uint32_t first, uint32_t last) {
    for (uint32_t entry = first; entry < last; ++entry) {
      uint32_t& place = ratings_.filePlaces[entry];
      const uint64_t earlier = dropped_[place / 64] & ((uint64_t{1} << (place % 64)) - 1);
      place -= droppedBefore_[place / 64] + std::popcount(earlier);
    }
  }

  // Returns the number of entries that were merged away.
  uint32_t close() {
    const uint32_t surplus = cells_.starts.back() - size_;
    cells_.starts.back() = size_;
    cells_.columns.resize(size_);
    cells_.values.resize(size_);
    if (!ratings_.filePlaces.empty()) ratings_.filePlaces.resize(size_);
    ratings_.min = min_;
    ratings_.max = max_;
    ratings_.mean = std::clamp(sum_ / size_, min_, max_);
    uint32_t before = 0;
    for (const uint64_t word : dropped_) {
      droppedBefore_.push_back(before);
      before += std::popcount(word);
    }
    return surplus;
  }

 private:
  void mergeRest(uint32_t start, uint32_t entry, uint32_t to) {
    std::vector<uint32_t>& places = ratings_.filePlaces;
    if (!places.empty()) dropped_.resize(places.size() / 64 + 1);
    counts_.assign(size_ - start, 1);
    for (; entry < to; ++entry) {
      const uint32_t column = cells_.columns[entry];
      if (endOf_[column] > start) {
        cells_.values[endOf_[column] - 1] += cells_.values[entry];
        ++counts_[endOf_[column] - 1 - start];
        if (!places.empty()) dropped_[places[entry] / 64] |= uint64_t{1} << (places[entry] % 64);
        continue;
      }
      cells_.columns[size_] = column;
      cells_.values[size_] = cells_.values[entry];
      if (!places.empty()) places[size_] = places[entry];
      counts_.push_back(1);
      endOf_[column] = ++size_;
    }
    if (ratings_.purchases) return;
    for (uint32_t kept = start; kept < size_; ++kept) cells_.values[kept] /= counts_[kept - start];
  }

  void sumUp(uint32_t start) {
    double sum = 0;
    double min = min_;
    double max = max_;
    for (uint32_t entry = start; entry < size_; ++entry) {
      const double value = cells_.values[entry];
      sum += value;
      if (value < min) [[unlikely]]
        min_ = min = value;
      if (value > max) [[unlikely]]
        max_ = max = value;
    }
    sum_ += sum;
  }

  Ratings& ratings_;
  SparseRows& cells_;
  std::vector<uint32_t> endOf_;  // One past each column's latest entry.
  std::vector<uint32_t> counts_;
  std::vector<uint64_t> dropped_;  // A bit a place in the file.
  std::vector<uint32_t> droppedBefore_;
  uint32_t size_ = 0;
  double sum_ = 0;
  double min_ = 1e300;
  double max_ = -1e300;
};

}  // namespace

void Collector::changeRow(uint32_t row) {
  openRow_ = row;
  if (row == starts_.size()) {
    starts_.push_back(size());
  } else {
    ungroup();
  }
}

void Collector::ungroup() {
  if (!grouped_) return;
  grouped_ = false;
  rows_.reserve(values_.capacity());
  starts_.push_back(size());
  for (uint32_t row = 0; row + 1 < starts_.size(); ++row) rows_.resize(starts_[row + 1], row);
  release(starts_);
}

void Collector::expect(double shareRead, double shareOfNextChunk) {
  if (shareRead <= 0) return;
  const double whole = size() / std::min(shareRead, 1.0);
  const double soon = std::min(whole, size() + 2 * whole * shareOfNextChunk);
  const double most = limits::ratings + double(1 << 20);
  if (std::min(soon, most) <= values_.capacity()) return;
  const auto room = size_t(std::min(size() + (whole - size()) * 1.05 + 4096, most));
  values_.reserve(room);
  columns_.reserve(room);
  if (!grouped_) rows_.reserve(room);
}

void Collector::renumberColumns(const std::vector<uint32_t>& numbers) {
  for (uint32_t& column : columns_) column = numbers[column];
}

void Collector::transpose() {
  ungroup();
  rows_.swap(columns_);
}

// A counting sort, one array at a time, so that each new one can take the place of an old one.
Steps<Done> Collector::group(Ratings& ratings) {
  SparseRows& cells = ratings.cells;
  const uint32_t count = size();
  std::vector<uint32_t> next(ratings.customers.size() + 1);
  uint32_t* const rows = rows_.data();
  auto counting = inRuns(count, [rows, sizes = next.data() + 1](uint32_t first, uint32_t last) {
    for (uint32_t entry = first; entry < last; ++entry) ++sizes[rows[entry]];
  });
  while (counting.step()) co_yield counting.progress(0, 0.1);
  std::inclusive_scan(next.begin(), next.end(), next.begin());
  cells.starts = next;

  // Each entry's row gives way to its destination.
  cells.values.resize(count);
  auto values = inRuns(count, [rows, next = next.data(), from = values_.data(),
                               to = cells.values.data()](uint32_t first, uint32_t last) {
    for (uint32_t entry = first; entry < last; ++entry) {
      rows[entry] = next[rows[entry]]++;
      to[rows[entry]] = from[entry];
    }
  });
  while (values.step()) co_yield values.progress(0.1, 0.5);
  release(values_);

  cells.columns.resize(count);
  ratings.filePlaces.resize(count);
  auto columns = inRuns(count, [rows, from = columns_.data(), to = cells.columns.data(),
                                places = ratings.filePlaces.data()](uint32_t first, uint32_t last) {
    for (uint32_t entry = first; entry < last; ++entry) {
      to[rows[entry]] = from[entry];
      places[rows[entry]] = entry;
    }
  });
  while (columns.step()) co_yield columns.progress(0.5, 1);
  release(columns_);
  release(rows_);
  co_return Done{};
}

Steps<uint32_t> Collector::finish(Ratings& ratings) {
  SparseRows& cells = ratings.cells;
  cells.columnCount = ratings.products.size();
  if (grouped_) {
    starts_.push_back(size());
    cells.starts = std::move(starts_);
    cells.columns = std::move(columns_);
    cells.values = std::move(values_);
  } else {
    Steps<Done> grouping = group(ratings);
    while (grouping.step()) co_yield grouping.progress(0, 0.7);
  }

  Merger merger(ratings);
  for (uint32_t row = 0; row < cells.rowCount();) {
    const uint32_t end = cells.endOfRun(row, entriesPerStep);
    merger.mergeRows(row, end);
    row = end;
    co_yield 0.7 + 0.2 * row / cells.rowCount();
  }
  const uint32_t surplus = merger.close();
  if (surplus > 0) {
    auto renumbering = inRuns(ratings.filePlaces.size(), [&](uint32_t first, uint32_t last) {
      merger.renumberPlaces(first, last);
    });
    while (renumbering.step()) co_yield renumbering.progress(0.9, 1);
  }
  co_return surplus;
}

}  // namespace strata
