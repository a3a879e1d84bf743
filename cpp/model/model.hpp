#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/steps.hpp"
#include "linalg/layers.hpp"

namespace strata {

// What a prediction starts from. For customer u and product i, with k layers:
//   score  = customerOffsets[u] + productOffsets[i] + layers(k).cell(u, i, k)
//   rating = usual[u] + score, clipped to the file's range
struct Baseline {
  Vector usual{};  // The customer's training mean, or 0 where nothing is centred.
  Vector customerOffsets{};
  Vector productOffsets{};
};

struct Rated {
  uint32_t product;
  double rating;
};

// A customer placed by their ratings alone. Their offset and coordinates are sums of one term a
// rated product and a remainder that no rating explains, which is what gives the reasons for a
// score.
struct FoldIn {
  double usual = 0;
  double offset = 0;
  Vector coordinates{};      // On the scale of UΣ, one for each of layers(k).
  Vector offsetTerms{};      // One a rated product.
  Matrix coordinateTerms{};  // One row a rated product.
};

// A fitted method. Views use nothing else. It may refer to the Training that it was fitted on.
class Model {
 public:
  virtual ~Model() = default;

  // Only the customers' offsets depend on k, and only for NMF: its parts add up to the whole
  // rating, so the offset takes `usual` away again, except at k = 0, where there is no part.
  [[nodiscard]] virtual const Baseline& baseline(int k = 1) const = 0;

  // The largest k.
  [[nodiscard]] virtual int layerCount() const = 0;

  // At least k layers, of which the first k count. Call prepare(k) first. They stay where they are
  // until the next prepare.
  [[nodiscard]] virtual const Layers& layers(int k) const = 0;

  // A known customer's training ratings land on that customer. `known` says that they are such, so
  // that ratings that are all equal keep their own mean; a newcomer's are centred on everyone's.
  [[nodiscard]] virtual FoldIn foldIn(std::span<const Rated> ratings, int k, bool known) const = 0;

  [[nodiscard]] virtual bool predictsRatings() const { return true; }

  // Where layers do not nest, each k is a fit of its own: these are the ks, in rising order, from
  // which to choose the best. Empty where one set of layers serves every k.
  [[nodiscard]] virtual std::vector<int> ladder() const { return {}; }
  [[nodiscard]] virtual bool isPrepared(int /*k*/) const { return true; }
  virtual Steps<Done> prepare(int /*k*/) { co_return {}; }
};

}  // namespace strata
