// Files of ratings. A long one may turn out to be wide.

#include <algorithm>

#include "reading/layout.hpp"
#include "reading/limits.hpp"
#include "reading/long_rows.hpp"
#include "reading/reader.hpp"
#include "reading/wide_rows.hpp"

namespace strata {
namespace {

class RatingsReader final : public Reader {
 public:
  RatingsReader(const Head& head, const ReadingOptions& options, Ratings& ratings)
      : Reader(head, options),
        ratings_(ratings),
        layoutSure_(findRatingsLayout(pass_.sample, options)) {
    isWide() ? wide_.chooseColumns() : long_.guessCodes();
  }

  Steps<Done> finish() override {
    isWide() ? wide_.finish() : long_.finish();
    if (collector_.size() == 0) throw Failure({.code = "no-ratings"});
    if (ratings_.customers.respelled() || ratings_.products.respelled() ||
        (isWide() && wide_.respelledHeader())) {
      pass_.note("odd-spaces");
    }
    Steps<uint32_t> collecting = collector_.finish(ratings_);
    while (collecting.step()) co_yield collecting.progress();
    const uint32_t surplus = collecting.finish();
    pass_.reading.merged = surplus > 0;
    if (surplus > 0)
      pass_.note(ratings_.purchases ? "repeated-purchases" : "repeated-pairs", surplus);
    co_return Done{};
  }

 private:
  [[nodiscard]] bool isWide() const { return pass_.reading.layout == "wide"; }

  void reset() override {
    ratings_ = {};
    collector_ = {};
    isWide() ? wide_.reset() : long_.reset();
  }

  bool readRows(int most) override {
    const bool more = isWide() ? wide_.read(most) : long_.read(most);
    const auto refuse = [](const char* code, double limit) {
      throw Failure({.code = code, .count = limit});
    };
    if (collector_.size() > limits::ratings) refuse("too-many-ratings", limits::ratings);
    if (std::max(ratings_.customers.size(), ratings_.products.size()) > limits::ids) {
      const bool customers =
          (ratings_.customers.size() > limits::ids) != pass_.reading.customersInColumns;
      refuse(customers ? "too-many-customers" : "too-many-products", limits::ids);
    }
    return more;
  }

  void afterChunk(double shareRead, double shareOfChunk) override {
    collector_.expect(shareRead, shareOfChunk);
  }

  bool settle() override {
    if (isWide()) return wide_.settle();
    if (!long_.settle()) return false;
    if (layoutSure_ || ratings_.customers.size() < collector_.size()) return !long_.findsCodes();
    if (!pass_.reading.header) throw Failure({.code = "ambiguous-layout"});
    findWideLayout(pass_.sample, pass_.options);
    wide_.chooseColumns();
    return false;
  }

  Ratings& ratings_;
  bool layoutSure_;
  Collector collector_;
  LongRows long_{pass_, ratings_, collector_};
  WideRows wide_{pass_, ratings_, collector_};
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
