#pragma once

// What the columns of a file are. These functions complete a sample's reading.

#include "reading/sample.hpp"

namespace strata {

using Columns = std::vector<int>;

constexpr double usualScale = 10;
constexpr double widestScale = 100;

template <class Test>
Columns where(const Columns& columns, const Test& test) {
  Columns kept;
  for (const int column : columns) {
    if (test(column)) kept.push_back(column);
  }
  return kept;
}

// The columns that have a name or hold something.
Columns usedColumns(const Sample& sample);
void requireRows(const Sample& sample);

// Long or wide, and which column is what. Returns false if the file is long only provided that its
// first column repeats somewhere below the sample.
bool findRatingsLayout(Sample& sample, const ReadingOptions& options);

void findWideLayout(Sample& sample, const ReadingOptions& options);
// Returns a column that is no variable only because it counts the rows, or noColumn.
int findTableLayout(Sample& sample, const ReadingOptions& options);

// Finds the columns of a file of product names, and says how much it looks like one, from 0.
int findNamesLayout(Sample& sample);

// The columns beside the row labels that hold numbers, or nothing yet, and are no row index.
std::vector<uint32_t> numberColumns(const Sample& sample, const std::vector<Tally>& tallies);

// A column's name, or else its number from 1.
std::string columnTitle(const Reading& reading, int column);

}  // namespace strata
