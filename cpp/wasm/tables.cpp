// Bindings of the readings of plain tables.

#include "modes/tables.hpp"

#include "guard.hpp"
#include "job.hpp"
#include "side.hpp"
#include "values.hpp"

namespace strata::wasm {
namespace {

using Texts = std::vector<std::string>;

Texts tableLabels(const Table& table, Side side) {
  return side == Side::Rows ? table.rowLabels : table.columnLabels;
}

uint32_t tableRowCount(const Table& table) { return table.values.rows(); }
bool tableIsLabelled(const Table& table) { return table.labelled; }

std::vector<double> tableValues(const Table& table) {
  return {table.values.data(), table.values.data() + table.values.size()};
}

// For a table that another session read.
void setTable(Table& table, const Texts& rows, const Texts& columns,
              const std::vector<double>& values, bool labelled) {
  table = {.rowLabels = rows, .columnLabels = columns, .labelled = labelled};
  table.values.resize(rows.size(), columns.size());
  std::ranges::copy(values, table.values.data());
}

Texts textColumnNames(const Table& table) {
  Texts names;
  for (const TextColumn& column : table.textColumns) names.push_back(column.name);
  return names;
}

// None, if there are more than `most`.
Texts textColumnTexts(const Table& table, uint32_t column, uint32_t most) {
  const Labels& labels = table.textColumns.at(column).texts;
  Texts texts;
  for (uint32_t text = 0; labels.size() <= most && text < labels.size(); ++text) {
    texts.emplace_back(labels[text]);
  }
  return texts;
}

// The number of its text in that column, for each row that was analysed.
Indexes textColumnGroups(const Table& table, uint32_t column, const Decomposition& of, Side side) {
  Indexes groups = (side == Side::Rows ? of.rows : of.columns).origins;
  for (uint32_t& row : groups) row = table.textColumns.at(column).textOfRow.at(row);
  return groups;
}

std::unique_ptr<Job> tableJob(const Table& table, const TableSettings& settings, bool ofCounts,
                              Decomposition& into) {
  return makeJob((ofCounts ? decomposeCounts : decomposeTable)(table, settings, into));
}

std::unique_ptr<Job> crossJob(const Table& first, const Table& second,
                              const TableSettings& settings, const Indexes& secondColumns,
                              SharedPatterns& into) {
  return makeJob(decomposeCross(first, second, settings, secondColumns, into));
}

// The inertia, χ², and the sum of the counts.
std::vector<double> association(const Decomposition& of) {
  return {of.layers.totalSquares, of.layers.totalSquares * of.total, of.total};
}

std::unique_ptr<SharedPatterns> emptyPatterns() { return std::make_unique<SharedPatterns>(); }
std::vector<double> correlations(const SharedPatterns& of) { return of.correlations; }
uint32_t matchedCount(const SharedPatterns& of) { return of.matched.size(); }
std::string matchedLabel(const SharedPatterns& of, uint32_t row) { return of.matched.at(row); }

std::vector<double> scores(const SharedPatterns& of, Side side, uint32_t first, uint32_t end,
                           int k) {
  return of.scores(side == Side::Rows, first, end, k);
}

std::vector<float> standardScores(const SharedPatterns& of, Side side, int layer) {
  return of.standardScores(side == Side::Rows, layer);
}

}  // namespace

EMSCRIPTEN_BINDINGS(tables) {
  using namespace emscripten;
  value_object<TableSettings>("TableSettings")
      .field("columns", &TableSettings::columns)
      .field("transposed", &TableSettings::transposed)
      .field("centreRows", &TableSettings::centreRows)
      .field("centreColumns", &TableSettings::centreColumns)
      .field("scale", &TableSettings::scale)
      .field("principal", &TableSettings::principal)
      .field("fillLayers", &TableSettings::fillLayers)
      .field("maxLayers", &TableSettings::maxLayers);
  function("tableLabels", guarded<&tableLabels>);
  function("tableRowCount", &tableRowCount);
  function("tableIsLabelled", &tableIsLabelled);
  function("tableValues", guarded<&tableValues>);
  function("setTable", guarded<&setTable>);
  function("textColumnNames", guarded<&textColumnNames>);
  function("textColumnTexts", guarded<&textColumnTexts>);
  function("textColumnGroups", guarded<&textColumnGroups>);
  function("tableJob", guarded<&tableJob>);
  function("crossJob", guarded<&crossJob>);
  function("association", guarded<&association>);

  class_<SharedPatterns, base<Decomposition>>("SharedPatterns")
      .function("correlations", guarded<&correlations>)
      .function("matchedCount", &matchedCount)
      .function("matchedLabel", guarded<&matchedLabel>)
      .function("scores", guarded<&scores>)
      .function("standardScores", guarded<&standardScores>);
  function("emptyPatterns", guarded<&emptyPatterns>);
}

}  // namespace strata::wasm
