#pragma once

#include <string>
#include <vector>

#include "data/labels.hpp"
#include "linalg/matrix.hpp"

namespace strata {

struct TextColumn {
  std::string name{};
  Labels texts{};
  std::vector<uint32_t> textOfRow{};
};

// A plain table. Labels may repeat; rows without one are numbered from 1.
struct Table {
  std::vector<std::string> rowLabels{};
  std::vector<std::string> columnLabels{};
  Matrix values{};  // NaN marks an empty cell.
  std::vector<TextColumn> textColumns{};
  bool labelled = false;  // The row labels are the file's own.
};

}  // namespace strata
