#pragma once

#include "data/ratings.hpp"

namespace strata {

// The highest rating, leaving out a few slips far above the others, such as 55 for 5.
double topOfScale(const Ratings& ratings);

// The lowest rating that counts as liked: 4 out of 5, and the like on other scales.
double usualLiked(const Ratings& ratings);

// Whether the values thin out far above most of them, as play counts do and ratings do not.
bool hasLongTail(const Ratings& ratings);

}  // namespace strata
