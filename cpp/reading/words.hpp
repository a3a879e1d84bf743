#pragma once

// What headers and cells say, in English, French and Chinese.

#include <string>
#include <string_view>

namespace strata {

enum class Role {
  Unknown,
  Customer,
  Product,
  Rating,
  Quantity,
  Money,
  Order,
  Status,
  Time,
  Id,       // Of whatever a row is.
  Name,     // Likewise.
  Summary,  // A total, a mean or an age: a number beside ratings, and not one of them.
};

// How surely a name has its role, so that `rating` beats `food_rating`.
enum class Rank { None, Named, Loose, Exact, WithId };

struct Meaning {
  Role role = Role::Unknown;
  Rank rank = Rank::None;
};

Meaning meaningOf(std::string_view header);

bool meansMissing(std::string_view cell);
bool meansNote(std::string_view firstCell);  // As in "Source: …".
bool meansTotal(std::string_view rowLabel);
bool meansAverage(std::string_view rowLabel);
bool meansReturned(std::string_view status);

// Removes and returns the first byte, or the ASCII form of a first full-width character.
char takeNarrowed(std::string_view& text);

// In lower case, without French accents, and with letters and digits only.
std::string squashed(std::string_view text);

}  // namespace strata
