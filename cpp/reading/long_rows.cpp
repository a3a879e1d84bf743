#include "reading/long_rows.hpp"

#include <algorithm>

#include "reading/scale.hpp"

namespace strata {
namespace {

std::vector<std::string> spelled(const std::vector<int>& codes) {
  std::vector<std::string> texts;
  texts.reserve(codes.size());
  for (const int code : codes) texts.push_back(std::to_string(code));
  return texts;
}

}  // namespace

bool LongRows::mayAssumeCodes() const {
  return pass_.reading.rating != noColumn && !pass_.options.missingGiven && codedCells_ == 0;
}

[[clang::minsize]] void LongRows::guessCodes() {
  if (!mayAssumeCodes()) return;
  pass_.reading.missing = spelled(findLongCodes(pass_.sample.tallies[pass_.reading.rating]));
}

bool LongRows::findsCodes() {
  if (!mayAssumeCodes()) return false;
  pass_.reading.missing.clear();
  const auto values = collector_.values();
  if (std::ranges::all_of(values, [](double value) { return value >= 0 && value <= 10; })) {
    return false;
  }
  Tally tally;
  for (const double value : values) tally.add(value);
  const std::vector<int> codes = findLongCodes(tally);
  for (const int code : codes) codedCells_ += std::ranges::count(values, code);
  pass_.options.missing = pass_.reading.missing = spelled(codes);
  return !codes.empty();
}

[[clang::minsize]] void LongRows::reset() {
  const Sample& sample = pass_.sample;
  const Reading& reading = sample.reading;
  ratings_.purchases = reading.rating == noColumn;
  for (LeftOut* rows : {&unrated_, &anonymous_, &guests_, &returns_, &summaries_}) rows->clear();
  orders_.reset(sample);
  // A row that lacks a column of numbers has lost a cell, and the others may have shifted.
  leastCells_ = std::max({reading.customer, reading.product, reading.rating}) + 1;
  for (int column = leastCells_; column < sample.width(); ++column) {
    if (10 * sample.tallies[column].numbers > 7 * sample.rows.size()) leastCells_ = column + 1;
  }
}

bool LongRows::read(int most) {
  constexpr size_t footerBytes = 1024;
  const Sample& sample = pass_.sample;
  const Reading& reading = sample.reading;
  Tokeniser& tokeniser = pass_.tokeniser;
  const size_t width = sample.width();
  const bool careful = ratings_.purchases || sample.mirror != 0 || subtotals_.any();
  for (; most > 0; --most) {
    // The last lines wait until it is known whether they end the file.
    const bool mayBeFooter = tokeniser.bytesWaiting() < footerBytes;
    if ((mayBeFooter && !tokeniser.ended()) || !tokeniser.next()) return false;
    if (tokeniser.line() < sample.firstLine) continue;
    const Cells cells = tokeniser.row();
    if (cells.size() != width && (cells.size() < leastCells_ || pass_.overflows(cells))) {
      pass_.leaveUnread(cells);
      continue;
    }
    Entry entry{cellAt(cells, reading.customer), cellAt(cells, reading.product),
                pass_.valueOf(cellAt(cells, reading.rating))};
    if (careful || mayBeFooter || entry.customer.empty() || entry.product.empty() ||
        !isNumber(entry.value)) {
      Entry completed = entry;  // A copy, so that `entry` can stay in registers.
      if (!completes(completed, cells, mayBeFooter)) continue;
      entry = completed;
    }
    const uint32_t product = ratings_.products.internPadded(entry.product);
    collector_.add(ratings_.customers.internPadded(entry.customer), product, entry.value);
    if (reading.productName != noColumn) nameProduct(product, cells);
    if (careful && sample.mirror != 0) addMirrored({entry.product, entry.customer, entry.value});
  }
  return true;
}

// For any line that is not a plain rating. False if it is left out.
[[gnu::noinline]] bool LongRows::completes(Entry& entry, Cells cells, bool mayBeFooter) {
  const Reading& reading = pass_.reading;
  if (entry.product.empty()) entry.product = cellAt(cells, reading.productName);
  if (ratings_.purchases && !completesPurchase(entry, cells)) return false;
  const uint32_t line = pass_.line();
  if (subtotals_.holds(entry.customer, entry.product)) {
    summaries_.add(line);
  } else if (entry.product.empty() || entry.value == textValue) {
    pass_.leaveUnread(cells);
  } else if (entry.customer.empty()) {
    anonymous_.add(line);
  } else if (!isNumber(entry.value)) {
    unrated_.add(line);
  } else if (mayBeFooter &&
             looksLikeFooter(cells, entry.value, reading, ratings_, collector_.values()) &&
             footer_.takes(line, collector_.size())) {
    summaryOf(cells[0]) == Summary::None ? pass_.leaveUnread(cells) : summaries_.add(line);
  } else {
    return true;
  }
  return false;
}

bool LongRows::completesPurchase(Entry& entry, Cells cells) {
  const Reading& reading = pass_.reading;
  // With no rating to give it away, a note or a second header would pass for a purchase.
  const bool header = entry.customer == reading.columnNames[reading.customer] &&
                      entry.product == reading.columnNames[reading.product];
  if (header || meansNote(cells[0])) {
    pass_.leaveUnread(cells);
    return false;
  }
  if (orders_.isReturn(cells, pass_.valueOf)) {
    returns_.add(pass_.line());
    return false;
  }
  const std::string_view customer = orders_.customer(cells);
  if (!customer.empty() && customer.data() != entry.customer.data()) guests_.add(pass_.line());
  entry.customer = customer;
  entry.value = 1;
  return true;
}

[[gnu::noinline, clang::minsize]] void LongRows::addMirrored(const Entry& entry) {
  if (entry.customer == entry.product) return;
  const uint32_t product = ratings_.products.intern(entry.product);
  collector_.add(ratings_.customers.intern(entry.customer), product,
                 pass_.sample.mirror * entry.value);
}

[[gnu::noinline, clang::minsize]] void LongRows::nameProduct(uint32_t product, Cells cells) {
  std::vector<std::string>& names = ratings_.productNames;
  if (product >= names.size()) names.resize(product + 1);
  if (names[product].empty()) names[product] = cellAt(cells, pass_.reading.productName);
}

[[clang::minsize]] bool LongRows::settle() {
  return footer_.settle(collector_.size()) && !subtotals_.findIn(ratings_, collector_);
}

[[clang::minsize]] void LongRows::finish() {
  pass_.accountForUnread(collector_.size() + unrated_.count());
  if (ratings_.purchases) pass_.note("purchases");
  if (codedCells_ > 0) {
    pass_.note("missing-assumed", codedCells_);
    pass_.notes.back().values = pass_.reading.missing;
  }
  if (unrated_.count() > codedCells_) pass_.note("missing-ratings", unrated_);
  pass_.note("guests", guests_);
  pass_.note("no-customer", anonymous_);
  pass_.note("returns", returns_);
  pass_.note("summary-rows", summaries_);
}

}  // namespace strata
