#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "reading/sample.hpp"

namespace strata {

// Rows or cells that were left out for one reason: how many, and the first ones' lines.
class LeftOut {
 public:
  void add(uint32_t line, std::string_view example = {});
  void clear();
  [[nodiscard]] uint32_t count() const { return count_; }
  // Its values are the first example, then the lines.
  [[nodiscard]] Remark remark(const char* code) const;

 private:
  uint32_t count_ = 0;
  std::string example_;
  std::vector<uint32_t> lines_;
};

bool isBlank(Cells cells);

// A pass over the rows of a file, of any layout, and the notes on what it leaves out.
class Pass {
 public:
  Pass(const Head& head, const ReadingOptions& options);
  Pass(const Pass&) = delete;
  ~Pass();

  void restart();

  // Moves to the next row of data that is not blank.
  bool nextRow();
  [[nodiscard]] uint32_t line() const { return tokeniser.line(); }
  // Whether that row is a note that happens to hold a separator.
  [[nodiscard]] bool isFootnote(Cells cells) const;
  // Whether something stands to the right of the last column.
  [[nodiscard]] bool overflows(Cells cells) const;

  void leaveUnread(Cells cells);
  void note(const char* code, double count = 0);
  void note(const char* code, const LeftOut& leftOut);
  void noteColumns(const char* code, const std::vector<uint32_t>& columns);
  // Notes the rows that could not be read, or refuses the file if they outnumber the others.
  void accountForUnread(size_t rowsRead);

  ReadingOptions options;
  Sample sample;
  Reading& reading = sample.reading;
  Tokeniser tokeniser;
  ValueReader valueOf;
  std::vector<Remark> notes;
  LeftOut unread;

 private:
  uint32_t cellLimit_;
  bool blank_ = false;
  bool afterBlank_ = false;
};

}  // namespace strata
