// Files that are read for their words: the names of products, and a column of texts.

#include <algorithm>

#include "reading/layout.hpp"
#include "reading/reader.hpp"

namespace strata {
namespace {

class NamesReader final : public Reader {
 public:
  NamesReader(const Head& head, const ReadingOptions& options, Ratings& ratings)
      : Reader(head, options), ratings_(ratings) {
    findNamesLayout(pass_.sample);
    if (reading_.productName == noColumn) throw Failure({.code = "no-names"});
    // A header matches no product, so nothing is lost by reading it, in case it is none.
    pass_.sample.firstLine = 1;
    pass_.sample.question = {};
    pass_.sample.notes.clear();
  }

  Steps<Done> finish() override {
    const size_t unnamed = std::ranges::count(ratings_.productNames, "");
    if (unnamed > 0) {
      const bool none = unnamed == ratings_.products.size();
      pass_.note(none ? "names-unmatched" : "unnamed-products", unnamed);
    }
    co_return Done{};
  }

 private:
  void reset() override { ratings_.productNames.resize(ratings_.products.size()); }

  bool readRows(int most) override {
    for (; most > 0; --most) {
      if (!pass_.nextRow()) return false;
      const Cells cells = pass_.tokeniser.row();
      if (cells.size() <= size_t(std::max(reading_.product, reading_.productName))) continue;
      const auto product = ratings_.products.find(cells[reading_.product]);
      if (!product) continue;
      std::string& name = ratings_.productNames[*product];
      name = cells[reading_.productName];
      // A last column may hold separators without quotes.
      if (reading_.productName + 1 != pass_.sample.width() || !pass_.overflows(cells)) continue;
      for (const std::string_view rest : cells.subspan(pass_.sample.width())) {
        name += reading_.separator == "," ? ", " : reading_.separator;
        name += rest;
      }
    }
    return true;
  }

  Reading& reading_ = pass_.reading;
  Ratings& ratings_;
};

class TextsReader final : public Reader {
 public:
  TextsReader(const Head& head, const ReadingOptions& options, TextCells& cells)
      : Reader(head, options), cells_(cells) {
    Sample& sample = pass_.sample;
    reading_.layout = "texts";
    sample.question = {};
    int longest = 0;
    for (int column = 1; column < sample.width(); ++column) {
      if (sample.meanLength(column) > sample.meanLength(longest)) longest = column;
    }
    const int chosen = options.values.empty() ? longest : sample.chosen(options.values[0], longest);
    column_ = std::max(chosen, 0);
    reading_.valueColumns = {column_};
    int labels = sample.columnOf(Role::Name);
    if (labels == noColumn || labels == int(column_)) labels = 0;
    const bool usable = labels != int(column_) && !sample.repeats(labels);
    reading_.rowLabels = sample.chosen(options.rowLabels, usable ? labels : noColumn);
  }

  Steps<Done> finish() override {
    pass_.accountForUnread(cells_.texts.size());
    if (cells_.texts.empty()) throw Failure({.code = "header-only"});
    pass_.note("empty-texts", empty_);
    co_return Done{};
  }

 private:
  void reset() override {
    cells_ = {};
    empty_.clear();
  }

  bool readRows(int most) override {
    for (; most > 0; --most) {
      if (!pass_.nextRow()) return false;
      const Cells cells = pass_.tokeniser.row();
      if (pass_.overflows(cells) ||
          int(cells.size()) <= std::max<int>(column_, reading_.rowLabels)) {
        pass_.leaveUnread(cells);
      } else if (!cells[column_].empty()) {
        cells_.texts.emplace_back(cells[column_]);
        if (reading_.rowLabels != noColumn) cells_.labels.emplace_back(cells[reading_.rowLabels]);
      } else {
        empty_.add(pass_.line());
      }
    }
    return true;
  }

  Reading& reading_ = pass_.reading;
  TextCells& cells_;
  uint32_t column_ = 0;
  LeftOut empty_;
};

}  // namespace

std::unique_ptr<Reader> namesReader(const Head& head, const ReadingOptions& options,
                                    Ratings& ratings) {
  return std::make_unique<NamesReader>(head, options, ratings);
}

std::unique_ptr<Reader> textsReader(Head head, const ReadingOptions& options, TextCells& cells) {
  head.prose = true;
  return std::make_unique<TextsReader>(head, options, cells);
}

}  // namespace strata
