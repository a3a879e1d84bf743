// A libFuzzer target. Any bytes are either read or refused, and the chunks change nothing.

#include "reading/reader.hpp"

#include <cstdlib>

#include "data/table.hpp"

namespace strata {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

ReadingOptions optionsFrom(uint8_t bits) {
  ReadingOptions options;
  if ((bits & 3) == 1) options.layout = "long";
  if ((bits & 3) == 2) options.layout = "wide";
  if ((bits & 12) == 4) options.header = "true";
  if ((bits & 12) == 8) options.header = "false";
  if ((bits & 16) != 0) options.customersIn = "columns";
  if ((bits & 32) != 0) options.missingGiven = true;
  if ((bits & 64) != 0) options.rowLabels.index = 1;
  if ((bits & 128) != 0) options.values = {{.index = 2}, {.index = 0}};
  return options;
}

void checkRatings(const Head& head, std::string_view text, const ReadingOptions& options,
                  size_t chunkSize) {
  Ratings ratings;
  Ratings chunked;
  ratingsReader(head, options, ratings)->readAll(text);
  try {
    ratingsReader(head, options, chunked)->readAll(text, chunkSize);
  } catch (const Failure&) {
    require(false);
  }
  const SparseRows& cells = ratings.cells;
  require(cells.values == chunked.cells.values && cells.columns == chunked.cells.columns);
  require(cells.rowCount() == ratings.customers.size());
  require(ratings.min <= ratings.mean && ratings.mean <= ratings.max);
  for (uint32_t row = 0; row < cells.rowCount(); ++row) require(cells.sizeOf(row) > 0);
  for (const uint32_t size : cells.columnSizes()) require(size > 0);
  std::vector<bool> taken(ratings.filePlaces.size());
  for (const uint32_t place : ratings.filePlaces) {
    require(!taken.at(place));
    taken[place] = true;
  }
  namesReader(head, {}, ratings)->readAll(text);
}

void check(std::string_view input) {
  const uint8_t kind = input[0];
  const ReadingOptions options = optionsFrom(input[1]);
  const std::string_view text = input.substr(2);
  // Half a head stands for a large file, whose start can mislead.
  const bool whole = (kind & 4) == 0;
  const Head head{.text = whole ? text : text.substr(0, text.size() / 2), .whole = whole};
  const size_t chunkSize = 1 + kind / 8;
  if ((kind & 3) == 2) {
    Table table;
    tableReader(head, options, table)->readAll(text, chunkSize);
    require(table.values.rows() == Index(table.rowLabels.size()));
    require(table.values.cols() == Index(table.columnLabels.size()));
  } else if ((kind & 3) == 3) {
    TextCells cells;
    textsReader(head, options, cells)->readAll(text, chunkSize);
  } else {
    checkRatings(head, text, options, chunkSize);
  }
}

}  // namespace
}  // namespace strata

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  if (size < 2) return -1;
  try {
    strata::check({reinterpret_cast<const char*>(data), size});
  } catch (const strata::Failure&) {
    return 0;
  }
  return 0;
}
