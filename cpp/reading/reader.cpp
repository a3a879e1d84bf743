#include "reading/reader.hpp"

#include <algorithm>

namespace strata {

void Reader::begin(double size) {
  if (!pass_.sample.question.code.empty()) throw Failure(pass_.sample.question);
  size_ = std::max(size, 1.0);
  pass_.restart();
  reset();
}

char* Reader::extend(size_t size) {
  chunkSize_ = size;
  return pass_.tokeniser.extend(size);
}

void Reader::read() {
  // Many short calls, so that the engine's optimised code takes over early.
  constexpr int rowsPerCall = 256;
  const Tokeniser& tokeniser = pass_.tokeniser;
  const auto plan = [&] { afterChunk(tokeniser.bytesRead() / size_, chunkSize_ / size_); };
  const double before = tokeniser.bytesRead();
  bool planned = before > 0;
  while (readRows(rowsPerCall)) {
    if (planned || tokeniser.bytesRead() < chunkSize_ / 4) continue;
    plan();
    planned = true;
  }
  if (tokeniser.bytesRead() > before) plan();
}

bool Reader::end() {
  pass_.tokeniser.end();
  read();
  pass_.tokeniser = Tokeniser(",", 0);  // Frees its buffers.
  const ValueReader& valueOf = pass_.valueOf;
  if (pass_.options.decimal.empty() && !pass_.sample.decimalShown) {
    // The head had no decimals to go by, and the rest may have the other mark.
    const char mark = valueOf.markSeen();
    if (mark != 0 && mark != pass_.reading.decimal[0]) {
      pass_.options.decimal = pass_.reading.decimal = std::string(1, mark);
      return false;
    }
    if (mark == 0 && !pass_.sample.decimalGuessed && !valueOf.groupedSeen().empty()) {
      throw Failure({.code = "ambiguous-decimal", .values = {valueOf.groupedSeen()}});
    }
  }
  if (valueOf.answerSeen()) pass_.note("yes-no");
  return settle();
}

void Reader::readAll(std::string_view text, size_t chunkSize) {
  do {
    begin(text.size());
    for (size_t at = 0; at < text.size(); at += chunkSize) {
      const std::string_view chunk = text.substr(at, chunkSize);
      chunk.copy(extend(chunk.size()), chunk.size());
      read();
    }
  } while (!end());
  finish().finish();
}

}  // namespace strata
