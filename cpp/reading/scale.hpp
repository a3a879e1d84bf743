#pragma once

#include <cstdint>
#include <vector>

#include "reading/sample.hpp"

namespace strata {

// Which cells of a wide table are ratings.
struct WideScale {
  std::vector<uint32_t> columns{};
  std::vector<int> codes{};              // The numbers taken to mean "not rated".
  std::vector<uint32_t> otherNumbers{};  // Columns of numbers that are no ratings.
  Remark question{};
};

// `tallies` are those of the sample, or of the whole file.
WideScale findWideScale(const Sample& sample, const std::vector<Tally>& tallies,
                        const ReadingOptions& options);

// The numbers that mean "not rated" in a long file's column of ratings.
std::vector<int> findLongCodes(const Tally& ratings);

}  // namespace strata
