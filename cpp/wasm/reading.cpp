// Reading files, and the ratings and tables that come of it.

#include <algorithm>

#include "data/table.hpp"
#include "guard.hpp"
#include "job.hpp"
#include "reading/layout.hpp"
#include "reading/reader.hpp"
#include "values.hpp"

namespace strata::wasm {
namespace {

using Bytes = List<uint8_t>;
using Texts = std::vector<std::string>;

size_t sizeOf(const Bytes& bytes) { return bytes["length"].as<size_t>(); }

void copyInto(char* room, const Bytes& bytes) {
  const auto view = emscripten::typed_memory_view(sizeOf(bytes), reinterpret_cast<uint8_t*>(room));
  emscripten::val(view).call<void>("set", bytes);
}

std::string textOf(const Bytes& bytes) {
  std::string text(sizeOf(bytes), 0);
  copyInto(text.data(), bytes);
  return text;
}

template <class Target>
std::unique_ptr<Target> makeEmpty() {
  return std::make_unique<Target>();
}

template <class Target, auto make>
std::unique_ptr<Reader> readerInto(Target& target, const Bytes& head, bool whole,
                                   const ReadingOptions& options) {
  return make({.text = textOf(head), .whole = whole}, options, target);
}

int namesLikeness(const Bytes& head, bool whole) {
  Sample sample({.text = textOf(head), .whole = whole}, {});
  return findNamesLayout(sample);
}

void feed(Reader& reader, const Bytes& chunk) {
  copyInto(reader.extend(sizeOf(chunk)), chunk);
  reader.read();
}

std::unique_ptr<Job> finishing(Reader& reader) { return makeJob(reader.finish()); }
Reading readingOf(const Reader& reader) { return reader.sample().reading; }
Remark questionOf(const Reader& reader) { return reader.sample().question; }
std::vector<Remark> readerNotes(const Reader& reader) { return reader.notes(); }
uint32_t sampleSize(const Reader& reader) { return reader.sample().rows.size(); }

Texts sampleRow(const Reader& reader, uint32_t row, uint32_t mostCells) {
  const auto& cells = reader.sample().rows[row].cells;
  return {cells.begin(), cells.begin() + std::min<size_t>(cells.size(), mostCells)};
}

Texts textsOf(const Labels& labels) {
  Texts texts;
  texts.reserve(labels.size());
  for (uint32_t number = 0; number < labels.size(); ++number) texts.emplace_back(labels[number]);
  return texts;
}

struct RatingsSummary {
  uint32_t customers = 0;
  uint32_t products = 0;
  uint32_t ratings = 0;
  double min = 0;
  double max = 0;
  double mean = 0;
  bool purchases = false;
};

RatingsSummary summaryOf(const Ratings& ratings) {
  return {ratings.customers.size(),
          ratings.products.size(),
          ratings.cells.size(),
          ratings.min,
          ratings.max,
          ratings.mean,
          ratings.purchases};
}

Texts customersOf(const Ratings& ratings) { return textsOf(ratings.customers); }
Texts productsOf(const Ratings& ratings) { return textsOf(ratings.products); }

Texts productNamesOf(const Ratings& ratings) {
  Texts names;
  for (uint32_t product = 0; product < ratings.products.size(); ++product) {
    names.emplace_back(ratings.productName(product));
  }
  return names;
}

Texts takeTexts(TextCells& cells) { return std::move(cells.texts); }
Texts takeLabels(TextCells& cells) { return std::move(cells.labels); }

}  // namespace

EMSCRIPTEN_BINDINGS(reading) {
  using namespace emscripten;
  value_object<ColumnChoice>("ColumnChoice")
      .field("index", &ColumnChoice::index)
      .field("name", &ColumnChoice::name);
  registerList<ColumnChoice>("ColumnChoice[]");

  value_object<ReadingOptions>("ReadingOptions")
      .field("separator", &ReadingOptions::separator)
      .field("decimal", &ReadingOptions::decimal)
      .field("header", &ReadingOptions::header)
      .field("layout", &ReadingOptions::layout)
      .field("customersIn", &ReadingOptions::customersIn)
      .field("skippedLines", &ReadingOptions::skippedLines)
      .field("missingGiven", &ReadingOptions::missingGiven)
      .field("missing", &ReadingOptions::missing)
      .field("customer", &ReadingOptions::customer)
      .field("product", &ReadingOptions::product)
      .field("rating", &ReadingOptions::rating)
      .field("rowLabels", &ReadingOptions::rowLabels)
      .field("values", &ReadingOptions::values);

  value_object<Reading>("Reading")
      .field("separator", &Reading::separator)
      .field("decimal", &Reading::decimal)
      .field("skippedLines", &Reading::skippedLines)
      .field("header", &Reading::header)
      .field("shortHeader", &Reading::shortHeader)
      .field("columnNames", &Reading::columnNames)
      .field("layout", &Reading::layout)
      .field("missing", &Reading::missing)
      .field("customer", &Reading::customer)
      .field("product", &Reading::product)
      .field("rating", &Reading::rating)
      .field("productName", &Reading::productName)
      .field("sign", &Reading::sign)
      .field("status", &Reading::status)
      .field("rowLabels", &Reading::rowLabels)
      .field("valueColumns", &Reading::valueColumns)
      .field("numberColumns", &Reading::numberColumns)
      .field("customersInColumns", &Reading::customersInColumns)
      .field("merged", &Reading::merged);

  class_<Reader>("Reader")
      .function("begin", guarded<&Reader::begin>)
      .function("feed", guarded<&feed>)
      .function("end", guarded<&Reader::end>)
      .function("finishing", guarded<&finishing>)
      .function("reading", guarded<&readingOf>)
      .function("question", guarded<&questionOf>)
      .function("notes", guarded<&readerNotes>)
      .function("sampleSize", &sampleSize)
      .function("sampleRow", guarded<&sampleRow>);
  function("namesLikeness", guarded<&namesLikeness>);

  value_object<RatingsSummary>("RatingsSummary")
      .field("customers", &RatingsSummary::customers)
      .field("products", &RatingsSummary::products)
      .field("ratings", &RatingsSummary::ratings)
      .field("min", &RatingsSummary::min)
      .field("max", &RatingsSummary::max)
      .field("mean", &RatingsSummary::mean)
      .field("purchases", &RatingsSummary::purchases);

  class_<Ratings>("Ratings")
      .function("reader", guarded<&readerInto<Ratings, ratingsReader>>)
      .function("namesReader", guarded<&readerInto<Ratings, namesReader>>)
      .function("summary", &summaryOf)
      .function("customers", guarded<&customersOf>)
      .function("products", guarded<&productsOf>)
      .function("productNames", guarded<&productNamesOf>);
  function("emptyRatings", guarded<&makeEmpty<Ratings>>);

  class_<Table>("Table").function("reader", guarded<&readerInto<Table, tableReader>>);
  function("emptyTable", guarded<&makeEmpty<Table>>);

  class_<TextCells>("TextCells")
      .function("reader", guarded<&readerInto<TextCells, textsReader>>)
      .function("takeTexts", guarded<&takeTexts>)
      .function("takeLabels", guarded<&takeLabels>);
  function("emptyTextCells", guarded<&makeEmpty<TextCells>>);
}

}  // namespace strata::wasm
