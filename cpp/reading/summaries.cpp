#include "reading/summaries.hpp"

#include <algorithm>

#include "reading/layout.hpp"

namespace strata {
// Allows for rounding to one decimal.
bool Sum::gives(double value) const {
  const auto isNear = [&](double exact) {
    return std::abs(value - exact) <= 0.051 + 0.002 * std::abs(exact);
  };
  return isNear(total) || value == count || (count > 0 && isNear(total / count));
}

bool isOffScale(double value, double reach, bool fractional) {
  return value > 2 * std::max(reach, 5.0) || (!fractional && 2 * value != std::trunc(2 * value));
}

bool Footer::takes(uint32_t line, size_t dataAbove) {
  if (line < earliestLine_ || dataAbove == 0) return false;
  if (!hasBegun(dataAbove)) {
    interrupted_ = dataAbove_ != never;
    dataAbove_ = dataAbove;
    line_ = line;
  }
  return true;
}

bool Footer::settle(size_t data) {
  const bool right = earliestLine_ > 0 || dataAbove_ == never || (hasBegun(data) && !interrupted_);
  if (!right) earliestLine_ = hasBegun(data) ? line_ : UINT32_MAX;
  dataAbove_ = never;
  interrupted_ = false;
  return right;
}

bool SummaryRows::holds(Cells cells, uint32_t line, const std::vector<Tally>& above,
                        ValueReader& valueOf) {
  const std::string_view label = cellAt(cells, sample_.reading.rowLabels);
  Summary summary = summaryOf(label);
  if (summary == Summary::None && !summedUpBy(label).empty()) summary = Summary::Possible;
  const bool found = summary != Summary::None && isSummary(cells, summary, line, above, valueOf);
  dataAbove_ += found ? 0 : 1;
  return found;
}

bool SummaryRows::isSummary(Cells cells, Summary summary, uint32_t line,
                            const std::vector<Tally>& above, ValueReader& valueOf) {
  const Reading& reading = sample_.reading;
  earlier_.resize(above.size());
  double reach = 0;
  bool fractional = false;
  for (const uint32_t column : reading.valueColumns) {
    reach = std::max(reach, above[column].reach());
    fractional |= above[column].fractional;
  }
  size_t numbers = 0;
  size_t agreeing = 0;
  bool offScale = false;
  for (const uint32_t column : reading.valueColumns) {
    const double value = valueOf(cellAt(cells, column));
    const Sum whole{above[column].sum, above[column].numbers};
    const Sum part{whole.total - earlier_[column].total, whole.count - earlier_[column].count};
    // A summary leaves no gap below a column of numbers, as a customer would.
    numbers += isNumber(value) || part.count > 0;
    if (!isNumber(value)) continue;
    agreeing += whole.gives(value) || part.gives(value);
    const bool coded = std::ranges::count(missingCodes, value) > 0;
    offScale |= ofRatings_ && !coded && isOffScale(value, reach, fractional);
  }
  const bool addsUp = dataAbove_ > 1 && numbers > 1 && agreeing == numbers;
  const bool plain = summary == Summary::Total || (ofRatings_ && summary == Summary::Statistic);
  // A total may lead the table, or end each part of it.
  if (addsUp || summary == Summary::Subtotal || (plain && (dataAbove_ == 0 || provenAt_))) {
    provenAt_ = dataAbove_;
    for (size_t column = 0; column < above.size(); ++column) {
      earlier_[column] = {above[column].sum, above[column].numbers};
    }
    return true;
  }
  const bool likely = summary != Summary::Possible || offScale || provenAt_ == dataAbove_ ||
                      footer_.hasBegun(dataAbove_) ||
                      (cells[reading.rowLabels] == "All" && reading.columnNames.back() == "All");
  return likely && footer_.takes(line, dataAbove_);
}

bool SummaryRows::settle() {
  provenAt_.reset();
  earlier_.clear();
  return footer_.settle(std::exchange(dataAbove_, 0));
}

bool isMargin(const Sample& sample, const std::vector<uint32_t>& columns, uint32_t column) {
  if (columns.size() < 3 || summaryOf(sample.reading.columnNames[column]) == Summary::None) {
    return false;
  }
  ValueReader valueOf(sample.reading.decimal[0]);
  size_t rows = 0;
  size_t agreeing = 0;
  for (const SampleRow& row : sample.rows) {
    const double value = valueOf(row[column]);
    if (!isNumber(value) || summaryOf(row[sample.reading.rowLabels]) != Summary::None) continue;
    Sum parts;
    for (const uint32_t other : columns) {
      const double part = valueOf(row[other]);
      if (other != column && isNumber(part)) parts.add(part);
    }
    ++rows;
    agreeing += parts.gives(value);
  }
  return rows > 1 && 10 * agreeing >= 9 * rows;
}

bool looksLikeFooter(Cells cells, double value, const Reading& reading, const Ratings& above,
                     std::span<const double> valuesAbove) {
  if (meansNote(cells[0])) return true;
  if (above.customers.find(cells[reading.customer])) return false;
  const Summary summary = std::max(summaryOf(cells[0]), summaryOf(cells[reading.customer]));
  if (summary == Summary::None && cells[0].find(' ') == std::string::npos) return false;
  Tally recent;
  for (const double other : valuesAbove.last(std::min<size_t>(valuesAbove.size(), 500))) {
    recent.add(other);
  }
  const bool newProduct = !above.products.find(cells[reading.product]);
  if (summary == Summary::None) {
    return newProduct && value > std::max(10 * recent.reach(), widestScale);
  }
  return isOffScale(value, recent.reach(), recent.fractional) ||
         (newProduct && summary != Summary::Possible);
}

}  // namespace strata
