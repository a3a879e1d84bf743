#include "insight/advice.hpp"

#include "insight/leaders.hpp"
#include "linalg/simd.hpp"

namespace strata {
namespace {

bool allScoresEqual(const Fitted& fitted, const Taste& taste, std::span<const uint32_t> rated,
                    double score) {
  std::vector<bool> isRated(fitted.ratings.products.size());
  for (const uint32_t product : rated) isRated[product] = true;
  for (uint32_t product = 0; product < isRated.size(); ++product) {
    if (!isRated[product] && fitted.score(taste, product) != score) return false;
  }
  return true;
}

[[gnu::noinline]] double cosineTo(const double* profile, const Vector& weights,
                                  const Vector& unit) {
  using S = Simd<double>;
  S::Lanes squares{};
  S::Lanes along{};
  Index layer = 0;
  for (; layer + S::kCount <= unit.size(); layer += S::kCount) {
    const S::Lanes point = S::load(profile + layer) * S::load(weights.data() + layer);
    squares += point * point;
    along += point * S::load(unit.data() + layer);
  }
  if (layer < unit.size()) {
    const double point = profile[layer] * weights[layer];
    squares[0] += point * point;
    along[0] += point * unit[layer];
  }
  const double length = std::sqrt(S::sum(squares));
  if (!(length > 1e-12 * weights[0])) return kNoFigure;
  return std::clamp(S::sum(along) / length, -1.0, 1.0);
}

}  // namespace

TopList recommend(const Fitted& fitted, ProductRanker& ranker, const Taste& taste,
                  std::span<const uint32_t> rated, size_t count) {
  const int k = taste.coordinates.size();
  const std::vector<Scored>& best = ranker.rank(taste, {&k, 1}, rated, count)[0];
  TopList list;
  for (const auto [product, score] : best) {
    list.items.push_back({product, score, fitted.rating(taste, score)});
  }
  if (best.empty() || fitted.settle(taste.coordinates.norm()) == 0) return list;
  const bool oneLeft = rated.size() + 1 == fitted.ratings.products.size();
  list.personalised = oneLeft || best.front().score != best.back().score ||
                      !allScoresEqual(fitted, taste, rated, best.front().score);
  return list;
}

Explanation explain(const Fitted& fitted, const Taste& taste, const FoldIn& folded,
                    std::span<const Rated> ratings, uint32_t product, int count) {
  const int k = taste.coordinates.size();
  const Vector profile = fitted.model.layers(k).columns.row(product).head(k);
  const Vector byLayer = taste.coordinates.cwiseProduct(profile);
  const Vector adds = folded.offsetTerms + folded.coordinateTerms.leftCols(k).lazyProduct(profile);
  Explanation result{.score = fitted.score(taste, product),
                     .offsets = taste.offset + fitted.model.baseline().productOffsets[product],
                     .byLayer = {byLayer.begin(), byLayer.end()}};
  result.baseline = fitted.settle(result.score - adds.sum());
  for (size_t index = 0; index < ratings.size(); ++index) {
    result.byProduct.push_back({ratings[index].product, ratings[index].rating, adds[index]});
  }
  const auto end = result.byProduct.begin() + std::min<size_t>(count, ratings.size());
  std::ranges::partial_sort(result.byProduct, end, std::greater(), &Reason::adds);
  result.byProduct.erase(end, result.byProduct.end());
  return result;
}

std::vector<Neighbour> nearest(const Matrix& profiles, const Vector& weights,
                               const Vector& coordinates, int count, int except) {
  if (coordinates.size() == 0 || !(coordinates.norm() > 1e-12 * weights[0])) return {};
  const Vector unit = coordinates.normalized();
  const auto cosineAt = [&](Index row) {
    return cosineTo(profiles.row(row).data(), weights, unit);
  };
  Leaders closest(count);
  for (Index row = 0; row < profiles.rows(); ++row) {
    if (row != except) closest.offer(row, cosineAt(row) + 2);
  }
  std::vector<Neighbour> neighbours;
  for (const uint32_t row : closest.places()) neighbours.push_back({row, cosineAt(row)});
  return neighbours;
}

std::vector<NeighbourPick> likedByNeighbours(const Ratings& ratings,
                                             const std::vector<Neighbour>& neighbours,
                                             std::span<const uint32_t> rated, double liked,
                                             int count) {
  const SparseRows& cells = ratings.cells;
  Vector support = Vector::Zero(cells.columnCount);
  Vector likers = support;
  Vector sums = support;
  for (const auto [customer, cosine] : neighbours) {
    if (cosine <= 0) break;
    for (uint32_t entry = cells.starts[customer]; entry < cells.starts[customer + 1]; ++entry) {
      if (cells.values[entry] < liked) continue;
      support[cells.columns[entry]] += cosine;
      likers[cells.columns[entry]] += 1;
      sums[cells.columns[entry]] += cells.values[entry];
    }
  }
  for (const uint32_t product : rated) support[product] = 0;
  std::vector<NeighbourPick> picks;
  for (const uint32_t product : placesOfLargest(support, count)) {
    picks.push_back({product, likers[product], sums[product] / likers[product]});
  }
  return picks;
}

uint32_t notableCustomer(const Fitted& fitted, int k) {
  const SparseRows& cells = fitted.ratings.cells;
  const Layers& layers = fitted.model.layers(k);
  Leaders notable(1);
  for (uint32_t customer = 0; customer < cells.rowCount(); ++customer) {
    const double left = std::min(10U, cells.columnCount - cells.sizeOf(customer));
    // Heavy raters lie far out for that reason alone, and are not typical.
    const double typical = std::pow(std::min(1.0, 60.0 / cells.sizeOf(customer)), 2);
    notable.offer(customer, left * typical * layers.rows.row(customer).head(std::min(k, 2)).norm());
  }
  const auto best = notable.places();
  return best.empty() ? 0 : best[0];
}

std::vector<uint32_t> tellingProducts(const Fitted& fitted, int k, int count) {
  const std::vector<uint32_t>& popularity = fitted.split.training.popularity;
  const Vector fame =
      Eigen::VectorX<uint32_t>::Map(popularity.data(), popularity.size()).cast<double>();
  const Matrix& profiles = fitted.model.layers(k).columns;
  std::vector<std::vector<uint32_t>> ends;
  for (int layer = 0; layer < std::min(k, 4); ++layer) {
    const Vector pulls = profiles.col(layer).cwiseProduct(fame);
    for (const double side : {1.0, -1.0}) ends.push_back(placesOfLargest(pulls, count, side));
  }
  if (ends.empty()) return placesOfLargest(fame, count);
  std::vector<uint32_t> telling;
  for (size_t depth = 0; depth < count; ++depth) {
    for (const auto& end : ends) {
      const bool isNew =
          depth < end.size() && std::ranges::find(telling, end[depth]) == telling.end();
      if (isNew && telling.size() < count) telling.push_back(end[depth]);
    }
  }
  return telling;
}

}  // namespace strata
