#pragma once

// Where the alternating methods start.

#include "methods/sides.hpp"

namespace strata {

// A mean over a line counts this many extra entries of 0, so that short lines say little.
inline constexpr float kPhantomEntries = 5;

// Rough leading singular vectors of the table, or of its pattern of filled cells, by subspace
// iteration on means. Over the products' ratings, each factor has a mean square of about 1.
enum class Reading { Values, Pattern };
Steps<Both<Factors>> leadingDirections(const Both<Side>& sides, Reading reading, int count,
                                       int rounds);

// A start for a fit: the products along the leading directions, times `size`, and the customers at
// 0.
Steps<Both<Factors>> startingFactors(const Both<Side>& sides, int count, int rounds, float size);

}  // namespace strata
