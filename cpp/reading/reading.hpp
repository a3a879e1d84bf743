#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace strata {

inline constexpr int noColumn = -1;

// How a file is read. Columns count from 0.
struct Reading {
  std::string separator{};  // " " stands for any run of spaces.
  std::string decimal{};
  uint32_t skippedLines = 0;  // Above the header, or above the first row.
  bool header = false;
  bool shortHeader = false;  // The header has no cell above the row labels, as R writes it.
  std::vector<std::string> columnNames{};  // One a column; empty where it has none.
  std::string layout{};                    // "long", "wide", "table", "texts" or "names".
  std::vector<std::string> missing{};      // Beside the usual spellings.

  // A long file. With no rating it holds purchases, of which returns are told by a negative `sign`
  // or by their `status`.
  int customer = noColumn;
  int product = noColumn;
  int rating = noColumn;
  int productName = noColumn;
  int sign = noColumn;
  int status = noColumn;

  // The other layouts.
  int rowLabels = noColumn;
  std::vector<uint32_t> valueColumns{};
  std::vector<uint32_t> numberColumns{};  // Those that could be among the values.
  bool customersInColumns = false;

  bool merged = false;  // Some pair was repeated.
};

struct ColumnChoice {
  static constexpr int open = -2;
  static constexpr int byName = -3;

  int index = open;  // Or a column, or noColumn.
  std::string name{};
};

// What the user has settled. Whatever is empty or open is worked out from the file.
struct ReadingOptions {
  std::string separator{};
  std::string decimal{};
  std::string header{};  // "true" or "false".
  std::string layout{};
  std::string customersIn{};
  int skippedLines = -1;
  bool missingGiven = false;
  std::vector<std::string> missing{};
  ColumnChoice customer{};
  ColumnChoice product{};
  ColumnChoice rating{};
  ColumnChoice rowLabels{};
  std::vector<ColumnChoice> values{};
};

}  // namespace strata
