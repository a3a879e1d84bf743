#include "reading/orders.hpp"

namespace strata {

[[clang::minsize]] void OrderLines::reset(const Sample& sample) {
  customer_ = sample.reading.customer;
  sign_ = sample.reading.sign;
  status_ = sample.reading.status;
  order_ = sample.columnOf(Role::Order);
  hasGuests_ = sample.isOrderExport();
  returnedOrder_.clear();
  // Shopify calls an order's number its "Name".
  const Role first = sample.meanings[0].role;
  if (order_ == noColumn && (first == Role::Name || first == Role::Id)) order_ = 0;
  for (int column = sample.width() - 1; column >= 0; --column) {
    const bool emails =
        sample.tallies[column].isText() && meansEmail(sample.reading.columnNames[column]);
    if (emails && column != customer_) email_ = column;
  }
}

bool OrderLines::saysReturned(std::string_view status) {
  const uint32_t number = statuses_.intern(status);
  if (number == returned_.size()) returned_.push_back(meansReturned(status) ? 1 : 0);
  return returned_[number] != 0;
}

bool OrderLines::isReturn(Cells cells, ValueReader& valueOf) {
  if (status_ != noColumn) {
    // The status may stand on an order's first line alone.
    const std::string_view status = cellAt(cells, status_);
    const std::string_view order = cellAt(cells, order_);
    if (status.empty() ? !order.empty() && order == returnedOrder_ : saysReturned(status)) {
      returnedOrder_ = order;
      return true;
    }
    returnedOrder_.clear();
  }
  return valueOf(cellAt(cells, sign_)) < 0;
}

std::string_view OrderLines::customer(Cells cells) const {
  const std::string_view id = cells[customer_];
  if (!hasGuests_) return id;
  // WooCommerce gives its guests the id 0, which elsewhere may be the first customer's.
  const bool guest = id == "0" ? email_ != noColumn || cellAt(cells, status_).starts_with("wc-")
                               : id.empty() || meansGuest(id);
  if (!guest) return id;
  const std::string_view email = cellAt(cells, email_);
  return email.find('@') == std::string::npos ? std::string_view() : email;
}

}  // namespace strata
