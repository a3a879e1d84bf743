#pragma once

#include <span>

#include "methods/fit.hpp"

// What fit() chooses from, and what the methods have in common.
namespace strata {

using Fitting = Steps<std::unique_ptr<Model>>;

Fitting fitCourseRecipe(const Training& training, FitOptions options);

// What a customer's ratings are centred on: their mean, as in Training. A newcomer whose ratings
// are all equal gets everyone's mean, or their first clicks would say nothing.
double usualRating(const Training& training, std::span<const Rated> ratings, bool known);

// With no offsets, and with each customer's mean as their usual rating if `centred`.
Baseline plainBaseline(const Training& training, bool centred);

}  // namespace strata
