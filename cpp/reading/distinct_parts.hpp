#pragma once

#include <string>
#include <vector>

#include "data/labels.hpp"

namespace strata {

// Survey tools repeat the question in each header, and the rest of each then makes a better name.
// Empty unless the labels share a long start or end.
std::vector<std::string> distinctParts(const Labels& labels);

}  // namespace strata
