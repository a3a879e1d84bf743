#pragma once

#include "reading/collector.hpp"

namespace strata {

// The ids of a long file that stand for totals or means, wherever their lines are. A label such as
// "Total", "All" or "Ann Total" is one if the numbers on its lines sum up others.
class Subtotals {
 public:
  // Looks through a whole pass, once. True if the file has to be read again without some ids.
  bool findIn(const Ratings& ratings, const Collector& collector);

  [[nodiscard]] bool any() const { return customers_.size() + products_.size() > 0; }
  [[nodiscard]] bool holds(const std::string_view& customer,
                           const std::string_view& product) const {
    return any() && (customers_.find(customer) || products_.find(product));
  }

 private:
  Labels customers_;
  Labels products_;
  bool searched_ = false;
};

}  // namespace strata
