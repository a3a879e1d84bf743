#pragma once

#include <string>

#include "reading/sample.hpp"

namespace strata {

// What the lines of an order export say beside their customer and product.
class OrderLines {
 public:
  OrderLines() = default;
  explicit OrderLines(const Sample& sample);

  // Call for each line in turn.
  bool isReturn(Cells cells, ValueReader& valueOf);
  // A guest is known by an email, or else not at all.
  [[nodiscard]] std::string_view customer(Cells cells) const;

 private:
  int customer_ = noColumn;
  int sign_ = noColumn;
  int status_ = noColumn;
  int order_ = noColumn;
  int email_ = noColumn;
  bool hasGuests_ = false;
  std::string returnedOrder_;
};

}  // namespace strata
