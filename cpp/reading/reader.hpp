#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/steps.hpp"
#include "data/ratings.hpp"
#include "reading/pass.hpp"

namespace strata {

struct Table;

// Reads one file: it is made from the head, and then given all the text from the start.
//
//   do {
//     reader.begin(size);
//     for each chunk: copy it to reader.extend(chunk size), and reader.read();
//   } while (!reader.end());
//   reader.finish();
class Reader {
 public:
  Reader(const Head& head, const ReadingOptions& options) : pass_(head, options) {}
  virtual ~Reader() = default;

  // The size in bytes is only a hint. Refuses a file that is ambiguous.
  void begin(double size);
  char* extend(size_t size);
  void read();
  // False if the whole file showed the head to be misleading, so that it has to be read again.
  bool end();
  virtual Steps<Done> finish() = 0;

  // All of the above, for a text that is held whole.
  void readAll(std::string_view text, size_t chunkSize = 1 << 20);

  [[nodiscard]] const Sample& sample() const { return pass_.sample; }
  [[nodiscard]] const std::vector<Remark>& notes() const { return pass_.notes; }

 protected:
  // Before each pass.
  virtual void reset() = 0;
  // Takes up to `most` rows from the tokeniser, and says whether more may be waiting.
  virtual bool readRows(int most) = 0;
  virtual void afterChunk(double /*shareRead*/, double /*shareOfChunk*/) {}
  // After each pass: false if there has to be another.
  virtual bool settle() { return true; }

  Pass pass_;

 private:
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
