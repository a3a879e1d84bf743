#include "insight/purchase_quarters.hpp"

namespace strata {

PurchaseQuarters::PurchaseQuarters(const Fitted& fitted, const std::vector<uint32_t>& byPopularity,
                                   int layerCount)
    : fitted_(fitted),
      profiles_(fitted.model.layers(layerCount).columns),
      layerCount_(layerCount),
      placeOfRival_(byPopularity.size(), -1) {
  constexpr size_t kMostRivals = 400;
  rivals_.resize(std::min(kMostRivals, byPopularity.size()));
  rivalProfiles_.resize(layerCount, static_cast<Index>(rivals_.size()));
  for (int place = 0; place < rivals_.size(); ++place) {
    const uint32_t product = byPopularity[(place + 0.5) * byPopularity.size() / rivals_.size()];
    rivals_[place] = product;
    placeOfRival_[product] = place;
    for (int layer = 0; layer < layerCount; ++layer) {
      rivalProfiles_(layer, place) = profiles_(product, layer);
    }
  }
}

void PurchaseQuarters::turnTo(uint32_t customer, std::span<const uint32_t> purchases) {
  purchases_ = purchases;
  taste_ = fitted_.taste(customer, layerCount_);
  layersAdded_ = 0;
  const Vector& offsets = fitted_.model.baseline().productOffsets;
  scores_.clear();
  for (const uint32_t product : rivals_) scores_.push_back(offsets[product]);
  for (const uint32_t product : purchases) scores_.push_back(offsets[product]);
  keys_.resize(scores_.size());
  rivalsLeft_ = static_cast<int>(rivals_.size());
  for (const uint32_t product : columnsOf(fitted_.split.training.cells, customer)) {
    if (placeOfRival_[product] < 0) continue;
    scores_[placeOfRival_[product]] = kNoFigure;
    --rivalsLeft_;
  }
}

void PurchaseQuarters::addByPopularity(std::vector<double>& counts) {
  const size_t rivals = rivals_.size();
  for (size_t place = 0; place < keys_.size(); ++place) {
    const uint32_t product = place < rivals ? rivals_[place] : purchases_[place - rivals];
    const auto ratings = static_cast<float>(fitted_.split.training.popularity[product]);
    keys_[place] = std::isnan(scores_[place]) ? NAN : ratings;
  }
  add(counts);
}

void PurchaseQuarters::addByScore(int k, std::vector<double>& counts) {
  const auto rivals = static_cast<Index>(rivals_.size());
  for (; layersAdded_ < k; ++layersAdded_) {
    const double coordinate = taste_.coordinates[layersAdded_];
    Vector::Map(scores_.data(), rivals) += coordinate * rivalProfiles_.row(layersAdded_);
    double* own = scores_.data() + rivals;
    for (const uint32_t product : purchases_)
      *own++ += coordinate * profiles_(product, layersAdded_);
  }
  std::ranges::transform(scores_, keys_.begin(),
                         [&](double score) { return static_cast<float>(fitted_.settle(score)); });
  add(counts);
}

// Each purchase takes up a stretch of the ranking, with its ties, and the quarters share it by
// overlap.
[[gnu::noinline]] void PurchaseQuarters::add(std::vector<double>& counts) const {
  const std::span keys(keys_);
  for (const float key : keys.subspan(rivals_.size())) {
    int below = 0;
    int notAbove = 0;
    for (const float rival : keys.first(rivals_.size())) {
      below += rival < key;
      notAbove += rival <= key;
    }
    // A purchase that the sample of rivals missed still takes a place of its own.
    const int own = below == notAbove;
    const double scale = 4.0 / (rivalsLeft_ + own);
    const double from = below * scale;
    const double to = (notAbove + own) * scale;
    for (int quarter = 0; quarter < 4; ++quarter) {
      const double overlap = std::min(to, quarter + 1.0) - std::max(from, quarter + 0.0);
      counts[quarter] += std::max(0.0, overlap) / (to - from);
    }
  }
}

}  // namespace strata
