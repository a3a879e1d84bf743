#pragma once

// The readings of plain tables. docs/tables.md gives their formulas.

#include "base/steps.hpp"
#include "data/table.hpp"
#include "modes/decomposition.hpp"

namespace strata {

struct TableSettings {
  Indexes columns{};  // The active ones. Empty for all.
  bool transposed = false;
  bool centreRows = false;
  bool centreColumns = false;
  bool scale = false;
  bool principal = false;  // As PCA reports it: eigenvalues σ²/n, and columns at VΣ/√n.
  int fillLayers = 2;
  int maxLayers = 50;
};

Steps<Done> decomposeTable(const Table& table, TableSettings settings, Decomposition& into);

// Correspondence analysis.
Steps<Done> decomposeCounts(const Table& table, TableSettings settings, Decomposition& into);

// The layers of the covariances between two tables: its rows are the columns of the first.
struct SharedPatterns : Decomposition {
  std::vector<std::string> matched{};  // The labels of the rows that both have.
  Matrix firstScores{};                // XU
  Matrix secondScores{};               // YV
  std::vector<double> correlations{};  // Between the two scores of each layer.

  // Of the rows from `first` up to `end`, row after row: 0 past the last layer.
  [[nodiscard]] std::vector<double> scores(bool ofFirst, uint32_t first, uint32_t end, int k) const;

  // One layer's scores with deviation 1, since a map has the same unit on both axes.
  [[nodiscard]] std::vector<float> standardScores(bool ofFirst, int layer) const;
};

Steps<Done> decomposeCross(const Table& first, const Table& second, TableSettings settings,
                           Indexes secondColumns, SharedPatterns& into);

}  // namespace strata
