#include "insight/leaders.hpp"

#include <algorithm>

namespace strata {

void Leaders::keep(Entry entry) {
  entries_.push_back(entry);
  if (entries_.size() / 2 > count_) trim();
}

void Leaders::trim() {
  const auto end = entries_.begin() + std::min<size_t>(count_, entries_.size());
  std::partial_sort(entries_.begin(), end, entries_.end(), [](Entry one, Entry other) {
    return one.value != other.value ? one.value > other.value : one.place < other.place;
  });
  if (end != entries_.end()) least_ = end->value;
  entries_.erase(end, entries_.end());
}

std::vector<uint32_t> Leaders::places() {
  trim();
  std::vector<uint32_t> places(entries_.size());
  std::ranges::transform(entries_, places.begin(), &Entry::place);
  return places;
}

std::vector<uint32_t> placesOfLargest(
    const Eigen::Ref<const Vector, 0, Eigen::InnerStride<>>& values, int count, double factor) {
  Leaders leaders(count);
  for (uint32_t place = 0; place < values.size(); ++place) {
    leaders.offer(place, factor * values[place]);
  }
  return leaders.places();
}

}  // namespace strata
