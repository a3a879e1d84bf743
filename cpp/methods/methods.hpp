#pragma once

#include <bit>
#include <span>

#include "methods/fit.hpp"

// What fit() chooses from, and what the methods have in common.
namespace strata {

using Fitting = Steps<std::unique_ptr<Model>>;

Fitting fitCourseRecipe(const Training& training, FitOptions options);
Fitting fitIterative(const Training& training, FitOptions options);
Fitting fitAls(const Training& training, FitOptions options);
Fitting fitNmf(const Training& training, FitOptions options);
Fitting fitImplicit(const Training& training, FitOptions options);

// `asked` layers, or `usual` if that is 0, but fewer where millions of rows would fill the memory.
// Never more than the table can have.
int layersToFit(const Training& training, int asked, int usual);

// The share of the table's cells that hold a training rating.
double filledShare(const Training& training);

// Twice the ratings of an average customer or product. The ratings can tell no more layers apart,
// so more only cost time.
int layersSupported(const Training& training);

// The root mean square of the training ratings about their customers' centres, or 1 if that is 0.
// Methods work in this unit, so that they do the same on every scale.
double unitOf(const Training& training, const Vector& centres);

// About the largest singular value that noise of deviation 1 in the training cells would have.
// It is the scale of a penalty on the factors.
double noiseEdge(const Training& training);

// Drafts get rarer as they change less, unless the round is there to be `watched`.
inline bool wantsDraft(const FitOptions& options, int round, bool watched = false) {
  return options.onDraft && (watched || std::has_single_bit(static_cast<unsigned>(round))) &&
         (!options.isDraftDue || options.isDraftDue());
}

// What a customer's ratings are centred on: their mean, as in Training. A newcomer whose ratings
// are all equal gets everyone's mean, or their first clicks would say nothing.
double usualRating(const Training& training, std::span<const Rated> ratings, bool known);

// With no offsets, and with each customer's mean as their usual rating if `centred`.
Baseline plainBaseline(const Training& training, bool centred);

}  // namespace strata
