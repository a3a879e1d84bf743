#include "reading/subtotals.hpp"

#include <algorithm>

#include "reading/summaries.hpp"

namespace strata {
namespace {

// What speaks for a label being a summary. Those like "Ann Total" have a line each, so they pool
// it.
struct Evidence {
  Summary summary = Summary::Total;
  uint32_t lines = 0;
  uint32_t agreeing = 0;
  uint32_t offScale = 0;
  // Some line sums up several others in a way that a rating would not, as 5 is the mean of 5 and 5.
  bool telling = false;
  // It does so with a value that no rating has, where 2 + 3 = 5 may be chance.
  bool decisive = false;

  [[nodiscard]] bool convinces() const {
    if (summary == Summary::Subtotal) return true;
    const bool agrees = telling && 10 * uint64_t{agreeing} >= 9 * uint64_t{lines};
    if (summary == Summary::Possible) return agrees && (lines > 2 || offScale > 0);
    return (agrees && (lines > 2 || decisive)) || (offScale > 0 && 2 * offScale >= lines);
  }
};

// The customers, or the products.
struct Ids {
  struct Id {
    uint32_t evidence = none;
    uint32_t stem = none;  // Ann, for "Ann Total".
    Sum sum{};
  };
  static constexpr uint32_t none = UINT32_MAX;

  Ids(const Labels& labels, bool withStems) : labels(labels) {
    for (uint32_t number = 0; number < labels.size(); ++number) {
      const std::string_view label = labels[number];
      if (const Summary summary = summaryOf(label); summary != Summary::None) {
        (*this)[number].evidence = evidence.size();
        evidence.push_back({.summary = summary});
      } else if (const std::string_view stem = summedUpBy(label); withStems && !stem.empty()) {
        if (const auto known = labels.find(stem)) (*this)[number] = {.evidence = 0, .stem = *known};
      }
    }
  }

  // Most files have no suspect, and then nothing is allocated.
  Id& operator[](uint32_t number) {
    if (ids.empty()) ids.resize(labels.size());
    return ids[number];
  }

  void keepSummaries(Labels& kept) const {
    for (uint32_t number = 0; number < ids.size(); ++number) {
      const uint32_t found = ids[number].evidence;
      if (found != none && evidence[found].convinces()) kept.intern(labels[number]);
    }
  }

  const Labels& labels;
  std::vector<Id> ids;
  std::vector<Evidence> evidence{1};
};

// Follows the file line by line, and weighs each suspect line against the sums so far.
class Audit {
 public:
  // "Colgate Total" may be bought beside "Colgate", and a purchase has no number to tell by.
  explicit Audit(const Ratings& ratings)
      : customers(ratings.customers, true),
        products(ratings.products, !ratings.purchases),
        purchases_(ratings.purchases) {}

  void learnScale(uint32_t customer, uint32_t product, double value) {
    if (customers[customer].evidence != Ids::none || products[product].evidence != Ids::none)
      return;
    reach_ = std::max(reach_, std::abs(value));
    while (step_ > 0 && !isMultiple(value)) step_ = step_ == 1 ? 0.5 : 0;
  }

  void weigh(uint32_t customer, uint32_t product, double value) {
    Ids::Id& who = customers[customer];
    Ids::Id& what = products[product];
    // Bitwise, since "All, All" is evidence on both sides.
    const int summary =
        int{suspects(customers, who, what, value)} | int{suspects(products, what, who, value)};
    if (summary == 0 && afterSummary_) part_ = {};
    afterSummary_ = summary != 0;
    if (afterSummary_) return;
    for (Sum* sum : {&who.sum, &what.sum, &part_, &whole_}) sum->add(value);
  }

  Ids customers;
  Ids products;

 private:
  [[nodiscard]] bool isMultiple(double value) const {
    return step_ > 0 && value / step_ == std::trunc(value / step_);
  }

  bool suspects(Ids& side, const Ids::Id& id, const Ids::Id& other, double value) {
    if (id.evidence == Ids::none) return false;
    Evidence& evidence = side.evidence[id.evidence];
    const bool stemmed = id.stem != Ids::none;
    const Sum& own = stemmed ? side[id.stem].sum : other.sum;
    uint32_t parts = 0;
    if (!purchases_) {
      for (const Sum& sum : {own, part_, whole_}) {
        if (!sum.gives(value)) continue;
        parts = std::max(parts, sum.count);
        const bool total = evidence.summary == Summary::Total && value == sum.total && value != 0;
        evidence.telling |= sum.count > 1 && (total || value > reach_ || !isMultiple(value));
        evidence.decisive |=
            sum.count > 1 && (value > std::max(reach_, 5.0) || (step_ > 0 && !isMultiple(value)));
      }
    } else if (stemmed || (&side == &products && evidence.summary == Summary::Total)) {
      parts = afterSummary_ ? 0 : own.count;
      evidence.decisive = evidence.telling |= parts > 1;
    }
    ++evidence.lines;
    evidence.agreeing += parts > 0;
    evidence.offScale += isOffScale(value, reach_, step_ == 0);
    return evidence.summary != Summary::Possible || parts > 0;
  }

  bool purchases_;
  double reach_ = 0;
  double step_ = 1;  // Of the ratings: 1, a half, or 0 for any finer.
  Sum part_;         // Since the last summary.
  Sum whole_;
  bool afterSummary_ = false;
};

}  // namespace

bool Subtotals::findIn(const Ratings& ratings, const Collector& collector) {
  if (std::exchange(searched_, true)) return false;
  Audit audit(ratings);
  if (audit.customers.ids.empty() && audit.products.ids.empty()) return false;
  for (const auto step : {&Audit::learnScale, &Audit::weigh}) {
    collector.forEach([&](auto... entry) { (audit.*step)(entry...); });
  }
  audit.customers.keepSummaries(customers_);
  audit.products.keepSummaries(products_);
  return any();
}

}  // namespace strata
