// Long and wide files of ratings.

#include <algorithm>

#include "reading/collector.hpp"
#include "reading/distinct_parts.hpp"
#include "reading/layout.hpp"
#include "reading/limits.hpp"
#include "reading/orders.hpp"
#include "reading/reader.hpp"
#include "reading/scale.hpp"
#include "reading/summaries.hpp"

namespace strata {
namespace {

constexpr size_t footerBytes = 1024;

class RatingsReader final : public Reader {
 public:
  [[clang::minsize]] RatingsReader(const Head& head, const ReadingOptions& options,
                                   Ratings& ratings)
      : Reader(head, options), ratings_(ratings), layoutSure_(findRatingsLayout(sample_, options)) {
    if (!isWide()) return;
    adopt(findWideScale(sample_, sample_.tallies, options_));
    if (sample_.whole() && !scale_.question.code.empty()) sample_.ask(scale_.question);
  }

  [[clang::minsize]] Steps<Done> finish() override {
    if (isWide()) finishWide();
    accountForUnread(isWide() ? rowCount_ : collector_.size() + unrated_.count());
    if (collector_.size() == 0) {
      throw Failure(badCells_.count() > 0 ? badCells_.remark("unreadable") : Remark{"no-ratings"});
    }
    if (ratings_.purchases) notes_.push_back({.code = "purchases"});
    note("unreadable-cells", badCells_);
    note(isWide() ? (reading_.customersInColumns ? "unrated-products" : "unrated-customers")
                  : "missing-ratings",
         unrated_);
    if (answers_) notes_.push_back({.code = "yes-no"});
    note("guests", guests_);
    note("no-customer", anonymous_);
    note("returns", returns_);
    note("summary-rows", summaries_);

    Steps<uint32_t> collecting = collector_.finish(ratings_);
    while (collecting.step()) co_yield collecting.progress();
    const uint32_t surplus = collecting.finish();
    reading_.merged = surplus > 0;
    if (reading_.merged) {
      notes_.push_back({.code = ratings_.purchases ? "repeated-purchases" : "repeated-pairs",
                        .count = double(surplus)});
    }
    co_return Done{};
  }

 private:
  [[nodiscard]] bool isWide() const { return reading_.layout == "wide"; }

  [[clang::minsize]] void reset() override {
    ratings_ = {.purchases = !isWide() && reading_.rating == noColumn};
    collector_ = {};
    unrated_ = anonymous_ = guests_ = returns_ = badCells_ = summaries_ = {};
    rowCount_ = 0;
    answers_ = reading_.rating != noColumn && sample_.holdsAnswers(reading_.rating);
    if (isWide()) return resetWide();
    orders_ = OrderLines(sample_);
    // A row that lacks a column of numbers has lost a cell, and the others may have shifted.
    leastCells_ = std::max({reading_.customer, reading_.product, reading_.rating}) + 1;
    for (int column = leastCells_; column < sample_.width(); ++column) {
      if (10 * sample_.tallies[column].numbers > 7 * sample_.rows.size()) leastCells_ = column + 1;
    }
  }

  bool readRows(int most) override {
    const bool more = isWide() ? readWideRows(most) : readLongRows(most);
    const auto refuse = [](const char* code, double limit) {
      throw Failure({.code = code, .count = limit});
    };
    if (collector_.size() > limits::ratings) refuse("too-many-ratings", limits::ratings);
    if (std::max(ratings_.customers.size(), ratings_.products.size()) > limits::ids) {
      const bool customers =
          (ratings_.customers.size() > limits::ids) != reading_.customersInColumns;
      refuse(customers ? "too-many-customers" : "too-many-products", limits::ids);
    }
    return more;
  }

  void afterChunk(double shareRead, double shareOfChunk) override {
    collector_.expect(shareRead, shareOfChunk);
  }

  [[clang::minsize]] bool settle() override {
    if (!(isWide() ? summaryRows_.settle() : footer_.settle(collector_.size()))) return false;
    if (!isWide()) {
      if (layoutSure_ || ratings_.customers.size() < collector_.size()) return true;
      if (!reading_.header) throw Failure({.code = "ambiguous-layout"});
      findWideLayout(sample_, options_);
      adopt(findWideScale(sample_, sample_.tallies, options_));
      return false;
    }
    WideScale scale = findWideScale(sample_, tallies_, options_);
    if (!scale.question.code.empty()) throw Failure(scale.question);
    const bool same = scale.columns == scale_.columns && scale.codes == scale_.codes;
    // Which rows count depends on the columns, and the reverse, so the two might never agree.
    if (!same && ++rereadings_ > 2) return true;
    adopt(std::move(scale));
    return same;
  }

  [[gnu::noinline]] bool readLongRows(int most) {
    const size_t width = sample_.width();
    const int customerColumn = reading_.customer;
    const int productColumn = reading_.product;
    const int ratingColumn = reading_.rating;
    const bool mirrored = sample_.mirror != 0;
    for (; most > 0; --most) {
      // The last lines wait until it is known whether they end the file.
      mayBeFooter_ = tokeniser_.bytesWaiting() < footerBytes;
      if ((mayBeFooter_ && !tokeniser_.ended()) || !tokeniser_.next()) return false;
      if (tokeniser_.line() < sample_.firstLine) continue;
      const Cells cells = tokeniser_.row();
      if (cells.size() != width && (cells.size() < leastCells_ || overflows(cells))) {
        leaveUnread(cells);
        continue;
      }
      const std::string_view customer = cellAt(cells, customerColumn);
      const std::string_view product = cellAt(cells, productColumn);
      const double value =
          ratingColumn == noColumn ? missingValue : valueOf_(cellAt(cells, ratingColumn));
      if (customer.empty() || product.empty() || !isNumber(value) || mayBeFooter_ || mirrored) {
        readWithCare(cells, value);
      } else {
        add(cells, customer, product, value);
      }
    }
    return true;
  }

  [[gnu::always_inline]] void add(Cells cells, std::string_view customer, std::string_view product,
                                  double value) {
    const uint32_t number = ratings_.products.internPadded(product);
    collector_.add(ratings_.customers.internPadded(customer), number, value);
    if (reading_.productName != noColumn) nameProduct(number, cells);
  }

  // A purchase, or any line that is not a plain rating.
  [[gnu::noinline]] void readWithCare(Cells cells, double value) {
    const uint32_t line = tokeniser_.line();
    std::string_view customer = cells[reading_.customer];
    std::string_view product = cells[reading_.product];
    if (product.empty() && size_t(reading_.productName) < cells.size()) {
      product = cells[reading_.productName];
    }
    if (ratings_.purchases) {
      // With no rating to give it away, a note or a second header would pass for a purchase.
      const bool header = customer == reading_.columnNames[reading_.customer] &&
                          product == reading_.columnNames[reading_.product];
      if (header || meansNote(cells[0])) return leaveUnread(cells);
      if (orders_.isReturn(cells, valueOf_)) return returns_.add(line);
      customer = orders_.customer(cells);
      if (!customer.empty() && customer.data() != cells[reading_.customer].data())
        guests_.add(line);
      value = 1;
    } else if (answers_ && value == textValue) {
      if (const auto answer = answerOf(cells[reading_.rating])) value = *answer ? 1 : 0;
    }
    if (product.empty() || value == textValue) return leaveUnread(cells);
    if (customer.empty()) return anonymous_.add(line);
    if (!isNumber(value)) return unrated_.add(line);
    if (mayBeFooter_ && looksLikeFooter(cells, value, reading_, ratings_, collector_.values()) &&
        footer_.takes(line, collector_.size())) {
      return summaryOf(cells[0]) == Summary::None ? leaveUnread(cells) : summaries_.add(line);
    }
    const int copies = sample_.mirror != 0 && customer != product ? 2 : 1;
    for (int copy = 0; copy < copies; ++copy) {
      add(cells, customer, product, value);
      std::swap(customer, product);
      value *= sample_.mirror;
    }
  }

  [[gnu::noinline]] void nameProduct(uint32_t product, Cells cells) {
    std::vector<std::string>& names = ratings_.productNames;
    if (product == names.size()) names.emplace_back();
    if (names[product].empty() && size_t(reading_.productName) < cells.size()) {
      names[product] = cells[reading_.productName];
    }
  }

  [[clang::minsize]] void adopt(WideScale scale) {
    scale_ = std::move(scale);
    reading_.valueColumns = scale_.columns;
    reading_.numberColumns = numberColumns(sample_, tallies_.empty() ? sample_.tallies : tallies_);
    reading_.missing = options_.missing;
    for (const int code : scale_.codes) reading_.missing.push_back(std::to_string(code));
  }

  // Until finishWide, the rows of a wide file are the customers, whichever they really are.
  [[clang::minsize]] void resetWide() {
    tallies_.assign(sample_.width(), {});
    numberOfColumn_.assign(sample_.width(), noColumn);
    columnLabels_ = {};
    codedCells_ = 0;
    size_t first = 0;  // Unnamed columns are numbered from the first that holds ratings.
    if (!reading_.header && !scale_.columns.empty()) first = std::ranges::min(scale_.columns);
    for (const uint32_t column : scale_.columns) {
      numberOfColumn_[column] = columnLabels_.intern(
          reading_.header ? columnTitle(reading_, column) : std::to_string(column - first + 1));
    }
    columnRated_.assign(columnLabels_.size(), 0);
  }

  [[gnu::noinline]] bool readWideRows(int most) {
    for (most = 1 + 4 * most / sample_.width(); most > 0; --most) {
      if (!nextRow()) return false;
      const Cells cells = tokeniser_.row();

      const bool labelled = reading_.rowLabels != noColumn;
      const size_t labels = reading_.rowLabels;
      const bool lacksLabel = labelled && (labels >= cells.size() || cells[labels].empty());
      if (overflows(cells) || lacksLabel || isFootnote(cells) || isRemark(cells)) {
        leaveUnread(cells);
      } else if (!labelled) {
        readWideRow(cells, std::to_string(rowCount_ + 1));
      } else if (summaryRows_.holds(cells, tokeniser_.line(), tallies_, valueOf_)) {
        summaries_.add(tokeniser_.line(), cells[labels]);
      } else {
        readWideRow(cells, cells[labels]);
      }
    }
    return true;
  }

  // A line of words, such as a note below the table: its empty cells say nothing about the others.
  bool isRemark(Cells cells) {
    bool words = false;
    for (size_t column = 0; column < std::min(cells.size(), numberOfColumn_.size()); ++column) {
      if (numberOfColumn_[column] == noColumn) continue;
      const double value = valueOf_(cells[column]);
      if (isNumber(value)) return false;
      words |= value == textValue;
    }
    return words || (cells.size() == 1 && sample_.width() > 1);
  }

  void readWideRow(Cells cells, std::string_view label) {
    ++rowCount_;
    const size_t size = std::min(cells.size(), tallies_.size());
    if (reading_.rowLabels == 0 && isBlank(cells.subspan(1))) {
      return unrated_.add(tokeniser_.line(), label);
    }
    for (size_t column = size; column < tallies_.size() && size > 1; ++column) {
      ++tallies_[column].missing;
    }
    uint32_t row = UINT32_MAX;
    for (size_t column = 0; column < size; ++column) {
      const double value = valueOf_(cells[column]);
      tallies_[column].add(value);
      const int number = numberOfColumn_[column];
      if (number == noColumn) continue;
      if (!isNumber(value)) {
        if (value == textValue) badCells_.add(tokeniser_.line(), cells[column]);
      } else if (std::ranges::count(scale_.codes, value) > 0) {
        ++codedCells_;
      } else {
        if (row == UINT32_MAX) row = ratings_.customers.intern(label);
        collector_.add(row, number, value);
        columnRated_[number] = 1;
      }
    }
    if (row == UINT32_MAX) unrated_.add(tokeniser_.line(), label);
  }

  [[clang::minsize]] void finishWide() {
    std::vector<uint32_t> numbers(columnLabels_.size());
    for (uint32_t number = 0; number < numbers.size(); ++number) {
      if (columnRated_[number] != 0)
        numbers[number] = ratings_.products.intern(columnLabels_[number]);
    }
    const uint32_t unratedColumns = numbers.size() - ratings_.products.size();
    if (unratedColumns > 0) {
      collector_.renumberColumns(numbers);
      notes_.push_back(
          {.code = reading_.customersInColumns ? "unrated-customers" : "unrated-products",
           .count = double(unratedColumns)});
    }
    if (reading_.customersInColumns) {
      collector_.transpose();
      std::swap(ratings_.customers, ratings_.products);
    }
    ratings_.productNames = distinctParts(ratings_.products);

    std::vector<uint32_t> texts;
    for (int column = 0; column < sample_.width(); ++column) {
      const bool used = column == reading_.rowLabels || numberOfColumn_[column] != noColumn;
      if (tallies_[column].isText() && !used) texts.push_back(column);
    }
    noteColumns("text-columns", texts);
    noteColumns("off-scale-columns", scale_.otherNumbers);
    if (!scale_.codes.empty()) {
      notes_.push_back(
          {.code = "missing-assumed", .values = reading_.missing, .count = codedCells_});
    }
  }

  Ratings& ratings_;
  bool layoutSure_;
  Collector collector_;
  LeftOut unrated_, anonymous_, guests_, returns_, badCells_, summaries_;
  size_t leastCells_ = 0;
  bool answers_ = false;
  bool mayBeFooter_ = false;
  OrderLines orders_;
  Footer footer_;

  SummaryRows summaryRows_{sample_, true};
  WideScale scale_;
  std::vector<Tally> tallies_;
  Labels columnLabels_;
  std::vector<int> numberOfColumn_;
  std::vector<uint8_t> columnRated_;
  uint32_t rowCount_ = 0;
  int rereadings_ = 0;
  double codedCells_ = 0;
};

}  // namespace

std::unique_ptr<Reader> ratingsReader(const Head& head, const ReadingOptions& options,
                                      Ratings& ratings) {
  return std::make_unique<RatingsReader>(head, options, ratings);
}

Ratings readRatings(std::string_view text, const ReadingOptions& options) {
  Ratings ratings;
  ratingsReader({.text = text}, options, ratings)->readAll(text);
  return ratings;
}

}  // namespace strata
