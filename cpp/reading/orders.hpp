#pragma once

#include <string>

#include "reading/sample.hpp"

namespace strata {

// What the lines of an order export say beside their customer and product.
class OrderLines {
 public:
  void reset(const Sample& sample);

  // Call for each line in turn.
  bool isReturn(Cells cells, ValueReader& valueOf);
  // A guest is known by an email, or else not at all.
  [[nodiscard]] std::string_view customer(Cells cells) const;

 private:
  bool saysReturned(std::string_view status);

  int customer_ = noColumn;
  int sign_ = noColumn;
  int status_ = noColumn;
  int order_ = noColumn;
  int email_ = noColumn;
  bool hasGuests_ = false;
  std::string returnedOrder_;
  Labels statuses_;
  std::vector<uint8_t> returned_;  // For each of those.
};

}  // namespace strata
