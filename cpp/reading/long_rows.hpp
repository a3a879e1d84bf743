#pragma once

#include "reading/collector.hpp"
#include "reading/orders.hpp"
#include "reading/pass.hpp"
#include "reading/subtotals.hpp"
#include "reading/summaries.hpp"

namespace strata {

// The lines of a long file: a customer, a product, and a rating or a purchase.
class LongRows {
 public:
  LongRows(Pass& pass, Ratings& ratings, Collector& collector)
      : pass_(pass), ratings_(ratings), collector_(collector) {}

  // As in Reader.
  void reset();
  bool read(int most);
  bool settle();
  void finish();

 private:
  struct Entry {
    std::string_view customer;
    std::string_view product;
    double value;
  };

  bool completes(Entry& entry, Cells cells, bool mayBeFooter);
  bool completesPurchase(Entry& entry, Cells cells);
  void addMirrored(const Entry& entry);
  void nameProduct(uint32_t product, Cells cells);

  Pass& pass_;
  Ratings& ratings_;
  Collector& collector_;
  size_t leastCells_ = 0;
  OrderLines orders_;
  Footer footer_;
  Subtotals subtotals_;
  LeftOut unrated_, anonymous_, guests_, returns_, summaries_;
};

}  // namespace strata
