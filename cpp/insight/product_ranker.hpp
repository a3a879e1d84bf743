#pragma once

#include "insight/fitted.hpp"

namespace strata {

struct Scored {
  uint32_t product = 0;
  double score = 0;
};

// Finds a customer's best products without scoring them all. It goes through the products from the
// most rated down, which also settles ties, and stops once none of the rest can make the list.
class ProductRanker {
 public:
  // Serves any k up to `layerCount`, from the model's layers(layerCount).
  ProductRanker(const Fitted& fitted, int layerCount);

  // For each of `ks`, which rise by 1, the best `count` products outside `excluded`, best first.
  // The lists last until the next call. Where only the places of some products are `wanted`, a list
  // is left unfinished once none of them can make it.
  const std::vector<std::vector<Scored>>& rank(const Taste& taste, std::span<const int> ks,
                                               std::span<const uint32_t> excluded, size_t count,
                                               std::span<const uint32_t> wanted = {});

  [[nodiscard]] const std::vector<uint32_t>& byPopularity() const { return byPopularity_; }

 private:
  static constexpr int kWidth = 8;        // Products in a block, which is scored at once.
  static constexpr int kGroupBlocks = 8;  // Blocks between two checks of whether to stop.
  using Block = Eigen::Array<double, kWidth, 1>;

  void findHopes(const Taste& taste, std::span<const int> ks, std::span<const uint32_t> wanted);
  void scoreGroup(Index group, const Taste& taste, int firstK, size_t open);
  void offer(const Block& scores, Index block, size_t list);

  const Fitted& fitted_;
  int layerCount_;
  std::vector<uint32_t> byPopularity_;
  // A column a block and term: its offsets, then its profiles layer by layer.
  Eigen::Array<double, kWidth, Eigen::Dynamic> blocks_;
  // A row a group, over it and all after it: the largest offset, then the largest ‖v‖ at each k.
  Matrix reach_;

  std::vector<uint8_t> isExcluded_;
  size_t count_ = 0;
  std::vector<std::vector<Scored>> lists_;
  std::vector<double> toBeat_;
  std::vector<double> hopes_;  // The best score of a wanted product.
};

}  // namespace strata
