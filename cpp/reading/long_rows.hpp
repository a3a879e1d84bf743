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

  // Numbers such as 99 that mean "not rated". The guess, from the first rows, is for a preview. If
  // the whole file has any, it must be read again.
  void guessCodes();
  bool findsCodes();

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
  [[nodiscard]] bool mayAssumeCodes() const;

  Pass& pass_;
  Ratings& ratings_;
  Collector& collector_;
  size_t leastCells_ = 0;
  size_t codedCells_ = 0;
  OrderLines orders_;
  Footer footer_;
  Subtotals subtotals_;
  LeftOut unrated_, anonymous_, guests_, returns_, summaries_;
};

}  // namespace strata
