#pragma once

// What `als` expects of a customer or a product before it reads their ratings. Which cells are
// filled says much: people choose what to rate, and much-rated products are better liked.

#include <memory>

#include "methods/sides.hpp"

namespace strata {

// A row's traits: 1, the log of its number of ratings, the mean of that over the rows it has met,
// and where those sit among the leading directions of the pattern of filled cells.
inline constexpr int kTraits = 16;

// Finds the traits of any line, a newcomer's too.
struct TraitReader {
  Factors badges{};     // What each row of the other side brings to those who meet it.
  Factors whitening{};  // Makes the traits orthonormal over this side's rows.
  float farthest = 0;   // A squared length past which traits are unlike any seen, and fade.

  void read(Line line, Lanes* traits) const;

  // The two halves of read.
  void gather(Line line, Lanes* traits) const;
  void whiten(Lanes* traits) const;
};

struct Traits {
  std::shared_ptr<const TraitReader> reader{};
  Factors ofRows{};
};

Steps<Both<Traits>> findTraits(const Both<Side>& sides);

// A normal law for each factor of one side, whose mean is linear in a row's traits. It is learnt
// from the rows' posteriors.
class Prior {
 public:
  Prior(int count, float variance);

  void observe(const Lanes* traits, const Lanes* deviation, const Lanes* variance);

  // From what was observed since the last call. `offset` names the factor that is an offset.
  void learn(int offset, bool precisionsToo);

  Factors slopes;     // One row a trait.
  Factors precision;  // One row.

 private:
  void addBatch();

  // The latest rows wait here, to be summed a trait at a time with the sums in registers.
  Factors deviations_;
  Factors learnt_;  // The share of each posterior that is owed to the row's ratings.
  Factors traits_;  // One row a trait, then one a squared trait, then one of ones.
  uint32_t waiting_ = 0;

  Matrix seen_;
  uint32_t rowsSeen_ = 0;
};

}  // namespace strata
