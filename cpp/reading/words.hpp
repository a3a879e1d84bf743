#pragma once

// What headers and cells say, in English, French and Chinese.

#include <optional>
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
bool meansNote(std::string_view firstCell);   // As in "Source: …".
bool meansReturned(std::string_view status);  // Or cancelled, or never paid.
bool meansGuest(std::string_view customer);
bool meansEmail(std::string_view header);
bool meansOpinion(std::string_view header);      // "Review score", unlike "Risk score".
bool meansSurveyField(std::string_view header);  // What Qualtrics records beside the answers.
std::optional<bool> answerOf(std::string_view cell);

// What the label of a row or a column says. A possible summary, such as "All" or "N", is as likely
// to be a name.
enum class Summary { None, Possible, Statistic, Total, Subtotal };
Summary summaryOf(std::string_view label);
// The "Ann" of "Ann Total" or "Moyenne Ann". Empty for any other label.
std::string_view summedUpBy(std::string_view label);

[[gnu::always_inline]] inline bool isDigit(char byte) { return byte >= '0' && byte <= '9'; }

// Removes and returns the first byte, or the ASCII form of a first full-width character.
char takeNarrowed(std::string_view& text);

// In lower case, without French accents, and with letters and digits only.
std::string squashed(std::string_view text);

}  // namespace strata
