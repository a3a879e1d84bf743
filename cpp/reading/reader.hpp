#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/steps.hpp"
#include "data/ratings.hpp"
#include "reading/sample.hpp"

namespace strata {

struct Table;

// Rows or cells that were left out for one reason: how many, and the first ones' lines.
class LeftOut {
 public:
  void add(uint32_t line, std::string_view example = {});
  [[nodiscard]] uint32_t count() const { return count_; }
  // Its values are the first example, then the lines.
  [[nodiscard]] Remark remark(const char* code) const;

 private:
  uint32_t count_ = 0;
  std::string example_;
  std::vector<uint32_t> lines_;
};

// Reads one file: it is made from the head, and then given all the text from the start.
//
//   do {
//     reader.begin(size);
//     for each chunk: copy it to reader.extend(chunk size), and reader.read();
//   } while (!reader.end());
//   reader.finish();
class Reader {
 public:
  Reader(const Head& head, const ReadingOptions& options);
  virtual ~Reader() = default;

  // The size in bytes is only a hint. Refuses a file that is ambiguous.
  void begin(double size);
  char* extend(size_t size);
  void read();
  // False if the whole file showed the head to be misleading, so that it has to be read again.
  bool end();
  virtual Steps<Done> finish();

  // All of the above, for a text that is held whole.
  void readAll(std::string_view text, size_t chunkSize = 1 << 20);

  [[nodiscard]] const Sample& sample() const { return sample_; }
  [[nodiscard]] const std::vector<Remark>& notes() const { return notes_; }

 protected:
  virtual void reset() = 0;
  // Takes up to `most` rows from the tokeniser, and says whether more may be waiting.
  virtual bool readRows(int most) = 0;
  virtual void afterChunk(double /*shareRead*/, double /*shareOfChunk*/) {}
  virtual bool settle() { return true; }

  // Moves to the next row of data that is not blank.
  bool nextRow();
  // Whether that row is a note that happens to hold a separator.
  [[nodiscard]] bool isFootnote(Cells cells) const;

  static bool isBlank(Cells cells);
  // Whether something stands to the right of the last column.
  [[nodiscard]] bool overflows(Cells cells) const;
  void leaveUnread(Cells cells);
  void note(const char* code, const LeftOut& leftOut);
  void noteColumns(const char* code, const std::vector<uint32_t>& columns);
  // Notes the rows that could not be read, or refuses the file if they outnumber the others.
  void accountForUnread(size_t rowsRead);

  ReadingOptions options_;
  Sample sample_;
  Reading& reading_ = sample_.reading;
  Tokeniser tokeniser_;
  ValueReader valueOf_;
  std::vector<Remark> notes_;
  LeftOut unread_;

 private:
  uint32_t cellLimit_;
  bool blank_ = false;
  bool afterBlank_ = false;
  double size_ = 0;
  double chunkSize_ = 0;
};

// Each fills in its last argument, which must outlive it.
std::unique_ptr<Reader> ratingsReader(const Head& head, const ReadingOptions& options,
                                      Ratings& ratings);
std::unique_ptr<Reader> tableReader(const Head& head, const ReadingOptions& options, Table& table);
std::unique_ptr<Reader> namesReader(const Head& head, const ReadingOptions& options,
                                    Ratings& ratings);

struct TextCells {
  std::vector<std::string> texts{};
  std::vector<std::string> labels{};  // One a text, or none.
};

// One column of a file: the first of `options.values`, or else the one with the longest cells.
std::unique_ptr<Reader> textsReader(Head head, const ReadingOptions& options, TextCells& cells);

Ratings readRatings(std::string_view text, const ReadingOptions& options = {});
Table readTable(std::string_view text, const ReadingOptions& options = {});

}  // namespace strata
