// Whether a file of ratings is long or wide, and which columns of a long one are what.

#include <algorithm>

#include "reading/layout.hpp"

namespace strata {
namespace {

bool isOpen(const ColumnChoice& choice) { return choice.index == ColumnChoice::open; }

// Works out the three columns of a long file, and whether the file is one.
class LongLayout {
 public:
  LongLayout(Sample& sample, const ReadingOptions& options)
      : sample_(sample), reading_(sample.reading), options_(options), used_(usedColumns(sample)) {
    if (startsWithIndex()) used_.erase(used_.begin());
    reading_.customer = sample.chosen(options.customer, noColumn);
    reading_.product = sample.chosen(options.product, noColumn);
    reading_.rating = sample.chosen(options.rating, noColumn);
    if (reading_.customer == noColumn)
      reading_.customer = unclaimed(sample.columnOf(Role::Customer));
    if (reading_.product == noColumn) reading_.product = unclaimed(sample.columnOf(Role::Product));
    if (isOpen(options.rating)) reading_.rating = unclaimed(namedRating());
  }

  enum class Verdict { Long, Wide, LongIfRepeating, Unclear };

  [[nodiscard]] Verdict judge() const {
    const bool hasCustomer = reading_.customer != noColumn;
    const bool hasProduct = reading_.product != noColumn;
    const bool hasRating = reading_.rating != noColumn;
    const bool repeats = sample_.repeats(used_[0]);
    const Columns rest(used_.begin() + 1, used_.end());
    const size_t scaled = where(rest, [&](int column) {
                            return tally(column).isWithin(usualScale) || tally(column).isEmpty();
                          }).size();
    const bool allScaled = scaled == rest.size();

    if (hasCustomer && hasProduct) {
      // In "customer, Film, Book, Game" the products are named, not a column of them.
      const int second = std::max(reading_.customer, reading_.product);
      const bool loose = sample_.meanings[second].rank == Rank::Loose;
      const bool wide = loose && !hasRating && !repeats && scaled > 1 && !sample_.isOrderExport() &&
                        tally(second).isWithin(usualScale);
      if (wide) return Verdict::Wide;
      // In "Customer, Product, Service, Price" all may be things that were rated.
      const bool aspects =
          allScaled && !repeats && rest.size() > 2 && isOpen(options_.product) &&
          sample_.meanings[reading_.product].rank == Rank::Exact && reading_.customer == used_[0] &&
          (!hasRating || sample_.meanings[reading_.rating].rank != Rank::Exact) &&
          !where(rest, [&](int column) { return role(column) == Role::Unknown; }).empty();
      return aspects ? Verdict::Unclear : Verdict::Long;
    }
    if (hasRating && sample_.meanings[reading_.rating].rank == Rank::Exact && used_.size() > 2 &&
        (used_.size() == 3 || !allScaled || repeats)) {
      return Verdict::Long;
    }
    if (used_.size() == 2) {
      if (tally(used_[1]).isText()) return Verdict::Long;
      if (!tally(used_[1]).couldBeIds() || (reading_.header && !repeats && allScaled)) {
        return reading_.header && !repeats ? Verdict::Wide : Verdict::Unclear;
      }
      return allScaled ? Verdict::Unclear : Verdict::Long;
    }
    const bool idsFirst = tally(used_[0]).couldBeIds() && tally(used_[1]).couldBeIds();
    const size_t numeric = where(rest, [&](int column) { return !tally(column).isText(); }).size();
    if (used_.size() == 3) {
      if (numeric < 2) return Verdict::Long;
      if (repeats) {
        const auto ids = where(used_, [&](int column) { return tally(column).couldBeIds(); });
        const bool gaps =
            tally(used_[0]).missing + tally(used_[1]).missing > sample_.rows.size() / 5;
        return ids.size() >= 2 && !gaps ? Verdict::Long : Verdict::Unclear;
      }
      if (!sample_.whole() && idsFirst && tally(used_[1]).missing == 0)
        return Verdict::LongIfRepeating;
      return reading_.header ? Verdict::Wide : Verdict::Unclear;
    }
    if (sample_.isOrderExport() && 2 * scaled <= rest.size() &&
        (repeats || (numeric < rest.size() && (hasCustomer || hasProduct)))) {
      return Verdict::Long;
    }
    if (allScaled || !idsFirst || (used_.size() > 8 && 2 * numeric > rest.size())) {
      return Verdict::Wide;
    }
    const bool otherThanRatings = !where(rest, [&](int column) {
                                     return tally(column).isText() || sample_.holdsTimes(column);
                                   }).empty();
    if (!repeats) {
      const bool secondIsId = tally(used_[1]).isText() || tally(used_[1]).reach() > widestScale;
      const bool oneRating = scaled == 1 && secondIsId;
      return oneRating || (!reading_.header && sample_.holdsTimes(used_[3])) ? Verdict::Long
                                                                             : Verdict::Wide;
    }
    return otherThanRatings || scaled == 1 ? Verdict::Long : Verdict::Unclear;
  }

  void complete() {
    reading_.layout = "long";
    const bool idsNamed = reading_.customer != noColumn && reading_.product != noColumn;
    const bool ratingOpen = isOpen(options_.rating) && reading_.rating == noColumn;
    if (ratingOpen && !idsNamed && used_.size() == 3 && !sample_.matrixMarket)
      findRatingOutOfPlace();
    findIds();
    if (ratingOpen && reading_.rating == noColumn) findRating();
    if (reading_.rating != noColumn) {
      sample_.answers = sample_.answers || sample_.holdsAnswers(reading_.rating);
    } else {
      reading_.sign = unclaimed(sample_.columnOf(Role::Quantity));
      if (reading_.sign == noColumn) reading_.sign = unclaimed(sample_.columnOf(Role::Money));
      reading_.status = unclaimed(sample_.columnOf(Role::Status));
    }
    if (idsNamed) findProductName();
    // A list of products, opened without its ratings, would pass for purchases.
    if (!idsNamed && reading_.rating == noColumn && role(reading_.product) == Role::Product &&
        !sample_.repeats(reading_.product) && !sample_.repeats(reading_.customer)) {
      sample_.ask({.code = "ambiguous-columns"});
    }
    if (reading_.customer == reading_.product || reading_.customer == reading_.rating ||
        reading_.product == reading_.rating) {
      sample_.ask({.code = "same-column"});
    }
  }

 private:
  [[nodiscard]] const Tally& tally(int column) const { return sample_.tallies[column]; }
  [[nodiscard]] Role role(int column) const { return sample_.meanings[column].role; }
  [[nodiscard]] bool isNamedId(int column) const {
    return (role(column) == Role::Customer || role(column) == Role::Product) &&
           sample_.meanings[column].rank != Rank::Loose;
  }

  // In a wide file such a column holds the ids, so it is an index only beside other ids.
  [[nodiscard]] bool startsWithIndex() const {
    if (used_.size() < 3) return false;
    const bool indexed = sample_.isRowIndex(used_[0]);
    if (indexed && (isNamedId(used_[1]) || isNamedId(used_[2]) || tally(used_[1]).isText()))
      return true;
    return used_.size() == 4 && (indexed || (!reading_.header && sample_.countsUp(used_[0]))) &&
           sample_.repeats(used_[1]) && tally(used_[1]).couldBeIds() &&
           (tally(used_[2]).isText() || tally(used_[2]).reach() > 2 * usualScale) &&
           tally(used_[3]).isWithin(usualScale);
  }

  [[nodiscard]] int unclaimed(int column) const {
    const bool claimed =
        column == reading_.customer || column == reading_.product || column == reading_.rating;
    return claimed ? noColumn : column;
  }

  [[nodiscard]] Columns freeColumns() const {
    return where(used_, [&](int column) { return unclaimed(column) != noColumn; });
  }

  // The best named column of numbers. An order's "Note" or "Value" is no rating.
  [[nodiscard]] int namedRating() {
    const bool orders = sample_.isOrderExport();
    const Columns named = where(used_, [&](int column) {
      if (role(column) != Role::Rating) return false;
      const Rank rank = sample_.meanings[column].rank;
      if (orders) {
        if (rank == Rank::Named && sample_.columnOf(Role::Quantity) != noColumn &&
            !meansOpinion(reading_.columnNames[column])) {
          return false;
        }
        return tally(column).isWithin(widestScale) && rank != Rank::Loose &&
               !squashed(reading_.columnNames[column]).starts_with("notes");
      }
      return rank == Rank::Exact || tally(column).isNumeric();
    });
    if (named.empty()) return noColumn;
    const auto claim = [&](int column) {
      return std::pair(tally(column).isNumeric(), sample_.meanings[column].rank);
    };
    const int best = *std::ranges::max_element(named, {}, claim);
    ratingRivals_ = where(named, [&](int column) { return claim(column) == claim(best); });
    return best;
  }

  // Three columns whose last cannot be the rating, as in "4.5, ann, tea".
  void findRatingOutOfPlace() {
    const Columns free = freeColumns();
    const Tally& last = tally(free.back());
    if (sample_.holdsTimes(free.back()) || role(free.back()) != Role::Unknown) return;
    if (last.isNumeric() && (!last.couldBeIds() || last.isWithin(usualScale))) return;
    if (sample_.holdsAnswers(free.back())) return;
    const Columns scaled = where(free, [&](int column) {
      return tally(column).isWithin(usualScale) && role(column) == Role::Unknown;
    });
    if (scaled.empty()) return;
    const Columns notIds = where(scaled, [&](int column) { return !tally(column).couldBeIds(); });
    // Small whole numbers may as well be ids, where the last column could be a score out of 100.
    const bool sure = notIds.size() == 1 || (last.isText() && scaled.size() == 1);
    if (!sure && (last.isWithin(widestScale) || last.isText())) return;
    reading_.rating = notIds.empty() ? scaled.back() : notIds[0];
    if (!sure) askWhichRating({reading_.rating, free.back()});
  }

  void findIds() {
    const bool guessed = reading_.customer == noColumn || reading_.product == noColumn;
    Columns ids = where(freeColumns(), [&](int column) {
      const Role meaning = role(column);
      return meaning == Role::Unknown || meaning == Role::Name || meaning == Role::Id;
    });
    const size_t wanted = (reading_.customer == noColumn) + (reading_.product == noColumn);
    // A plain "id" that never repeats numbers the lines.
    if (ids.size() > wanted && role(ids[0]) == Role::Id && !sample_.repeats(ids[0]) &&
        (reading_.rating != noColumn || ids.size() > wanted + 1)) {
      ids.erase(ids.begin());
    }
    const size_t rivals =
        where(ids, [&](int column) {
          return tally(column).couldBeIds() && !sample_.holdsTimes(column) &&
                 (reading_.rating != noColumn || !tally(column).isWithin(widestScale));
        }).size();
    if (guessed &&
        (ids.size() < wanted || (reading_.header && rivals > wanted && used_.size() > 3))) {
      sample_.ask({.code = "ambiguous-columns"});
    }
    if (ids.size() < wanted) ids = freeColumns();
    ids.resize(std::max(ids.size(), wanted), used_[0]);
    if (reading_.customer == noColumn) reading_.customer = ids[0];
    if (reading_.product == noColumn) reading_.product = ids[wanted - 1];
    if (isOpen(options_.rating) && ratingRivals_.size() > 1) askWhichRating(ratingRivals_);
  }

  void findRating() {
    if (sample_.isOrderExport()) return;
    const Columns unknown = where(freeColumns(), [&](int column) {
      return role(column) == Role::Unknown && !sample_.holdsTimes(column);
    });
    const auto within = [&](double size) {
      return where(unknown, [&](int column) { return tally(column).isWithin(size); });
    };
    Columns candidates = within(usualScale);
    if (candidates.empty()) candidates = within(used_.size() == 3 ? textValue : widestScale);
    if (candidates.empty()) {
      candidates = where(unknown, [&](int column) { return sample_.holdsAnswers(column); });
    }
    // Without a header, a third column of words is more likely bad ratings than none.
    if (candidates.empty() && !reading_.header && used_.size() == 3) candidates = unknown;
    if (candidates.empty()) return;
    reading_.rating = candidates[0];
    // Hundreds with decimals may be money, and one yes or no among other columns may be anything.
    const Tally& values = tally(reading_.rating);
    const bool doubtful =
        values.isText() ? used_.size() > 3
                        : reading_.header && values.fractional && values.reach() > widestScale;
    if (candidates.size() > 1 || doubtful) askWhichRating(candidates);
  }

  void findProductName() {
    for (const int column : freeColumns()) {
      const std::string name = squashed(reading_.columnNames[column]);
      const bool ofProduct = role(column) == Role::Product;
      const bool plainName = role(column) == Role::Name && !name.starts_with("n") &&
                             name != "prenom" && name != "姓名" &&
                             (column == reading_.product + 1 || reading_.rating == noColumn ||
                              name.starts_with("tit"));
      const bool ids = sample_.meanings[column].rank == Rank::WithId;
      if (!tally(column).isText() || ids || !(ofProduct || plainName)) continue;
      if (reading_.productName == noColumn || ofProduct) reading_.productName = column;
    }
  }

  void askWhichRating(const Columns& candidates) {
    Remark doubt{.code = "ambiguous-rating"};
    for (const int column : candidates) {
      if (doubt.values.size() < 6) doubt.values.push_back(columnTitle(reading_, column));
    }
    sample_.ask(doubt);
  }

  Sample& sample_;
  Reading& reading_;
  const ReadingOptions& options_;
  Columns used_;
  Columns ratingRivals_;
};

}  // namespace

bool findRatingsLayout(Sample& sample, const ReadingOptions& options) {
  using Verdict = LongLayout::Verdict;
  requireRows(sample);
  if (sample.width() < 2) throw Failure({.code = "one-column"});
  const bool idsChosen = !isOpen(options.customer) && !isOpen(options.product);
  const bool saysLong =
      options.layout == "long" || sample.matrixMarket || idsChosen || !isOpen(options.rating);
  const bool saysWide = options.layout == "wide" || (!saysLong && !isOpen(options.rowLabels));
  Verdict verdict = Verdict::Wide;
  if (!saysWide && usedColumns(sample).size() > 1) {
    LongLayout layout(sample, options);
    verdict = saysLong ? Verdict::Long : layout.judge();
    if (verdict == Verdict::Unclear && !options.customersIn.empty()) verdict = Verdict::Wide;
    if (verdict == Verdict::Unclear) sample.ask({.code = "ambiguous-layout"});
    if (verdict != Verdict::Wide) layout.complete();
  }
  if (verdict == Verdict::Wide) findWideLayout(sample, options);
  return verdict != Verdict::LongIfRepeating;
}

}  // namespace strata
