#pragma once

#include "insight/fitted.hpp"

namespace strata {

// Finds the quarter of a customer's ranked products in which each of their hidden purchases falls.
// It ranks them among a sample of rivals, evenly spaced by popularity, less those already bought.
class PurchaseQuarters {
 public:
  PurchaseQuarters(const Fitted& fitted, const std::vector<uint32_t>& byPopularity, int layerCount);

  // `purchases` must last until the next turn.
  void turnTo(uint32_t customer, std::span<const uint32_t> purchases);

  // Each adds 1 for every purchase to four counts, lowest first. Within a turn, k must not fall.
  void addByPopularity(std::vector<double>& counts);
  void addByScore(int k, std::vector<double>& counts);

 private:
  void add(std::vector<double>& counts) const;

  const Fitted& fitted_;
  const Matrix& profiles_;
  int layerCount_;
  std::vector<uint32_t> rivals_;
  std::vector<int> placeOfRival_;  // For each product; −1 if it is none.
  Matrix rivalProfiles_;           // A row a layer.

  std::span<const uint32_t> purchases_;
  Taste taste_;
  int layersAdded_ = 0;
  int rivalsLeft_ = 0;
  // The rivals, then the purchases. A rival that was bought is NaN, and so neither below nor level.
  std::vector<double> scores_;
  std::vector<float> keys_;
};

}  // namespace strata
