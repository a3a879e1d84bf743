#pragma once

#include <exception>
#include <string>
#include <utility>
#include <vector>

namespace strata {

// Something to tell the user. The core holds no wording: `code` names a sentence in web/messages,
// and `values` fill it in.
struct Remark {
  std::string code;
  std::vector<std::string> values{};
  double count = 0;
  double line = 0;  // From 1; 0 where no line is to blame.
};

// A failure that the user can cause, and that leaves everything usable.
class Failure : public std::exception {
 public:
  explicit Failure(Remark remark) : remark(std::move(remark)) {}
  [[nodiscard]] const char* what() const noexcept override { return remark.code.c_str(); }

  Remark remark;
};

}  // namespace strata
