#include "reading/reader.hpp"

#include <algorithm>

#include "reading/layout.hpp"
#include "reading/limits.hpp"

namespace strata {
namespace {

constexpr size_t mostListed = 5;

std::string shortened(std::string_view text) {
  size_t size = 48;
  if (text.size() <= size) return std::string(text);
  while (size > 0 && (text[size] & 0xC0) == 0x80) --size;
  return std::string(text.substr(0, size)) + "…";
}

}  // namespace

void LeftOut::add(uint32_t line, std::string_view example) {
  if (count_++ == 0) example_ = shortened(example);
  if (lines_.size() < mostListed && (lines_.empty() || lines_.back() != line))
    lines_.push_back(line);
}

Remark LeftOut::remark(const char* code) const {
  Remark remark{.code = code, .values = {example_}, .count = double(count_)};
  if (!lines_.empty()) remark.line = lines_[0];
  for (const uint32_t line : lines_) remark.values.push_back(std::to_string(line));
  return remark;
}

Reader::Reader(const Head& head, const ReadingOptions& options)
    : options_(options),
      sample_(head, options),
      tokeniser_(",", 0),
      cellLimit_(head.prose ? limits::textBytes : limits::cellBytes) {}

void Reader::begin(double size) {
  if (!sample_.question.code.empty()) throw Failure(sample_.question);
  size_ = std::max(size, 1.0);
  tokeniser_ = Tokeniser(reading_.separator, cellLimit_);
  valueOf_ = ValueReader(reading_.decimal[0], options_.missing);
  notes_ = sample_.notes;
  unread_ = {};
  blank_ = false;
  reset();
}

char* Reader::extend(size_t size) {
  chunkSize_ = size;
  return tokeniser_.extend(size);
}

void Reader::read() {
  // Many short calls, so that the engine's optimised code takes over early.
  constexpr int rowsPerCall = 256;
  const double before = tokeniser_.bytesRead();
  bool planned = before > 0;
  while (readRows(rowsPerCall)) {
    if (planned || tokeniser_.bytesRead() < chunkSize_ / 4) continue;
    afterChunk(tokeniser_.bytesRead() / size_, chunkSize_ / size_);
    planned = true;
  }
  if (tokeniser_.bytesRead() > before)
    afterChunk(tokeniser_.bytesRead() / size_, chunkSize_ / size_);
}

bool Reader::end() {
  tokeniser_.end();
  read();
  tokeniser_ = Tokeniser(reading_.separator, cellLimit_);
  // The head had no decimals to go by, and the rest has the other mark.
  const char mark = valueOf_.markSeen();
  if (mark != 0 && options_.decimal.empty() && !sample_.decimalShown &&
      mark != reading_.decimal[0]) {
    options_.decimal = reading_.decimal = std::string(1, mark);
    return false;
  }
  const bool unfounded =
      options_.decimal.empty() && !sample_.decimalShown && !sample_.decimalGuessed;
  if (unfounded && mark == 0 && !valueOf_.groupedSeen().empty()) {
    throw Failure({.code = "ambiguous-decimal", .values = {valueOf_.groupedSeen()}});
  }
  return settle();
}

Steps<Done> Reader::finish() { co_return Done{}; }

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

bool Reader::nextRow() {
  while (tokeniser_.next()) {
    if (tokeniser_.line() < sample_.firstLine) continue;
    const bool blank = isBlank(tokeniser_.row());
    afterBlank_ = std::exchange(blank_, blank);
    if (!blank) return true;
  }
  return false;
}

bool Reader::isFootnote(Cells cells) const {
  const bool brief = cells.size() < std::min<size_t>(sample_.width(), 4);
  return meansNote(cells[0]) || (brief && afterBlank_ && std::ranges::count(cells[0], ' ') > 1);
}

bool Reader::isBlank(Cells cells) { return std::ranges::all_of(cells, &std::string_view::empty); }

bool Reader::overflows(Cells cells) const {
  return cells.size() > sample_.tallies.size() && !isBlank(cells.subspan(sample_.tallies.size()));
}

void Reader::leaveUnread(Cells cells) {
  if (isBlank(cells)) return;
  std::string example;
  for (size_t column = 0; unread_.count() == 0 && column < cells.size() && column < 60; ++column) {
    if (column > 0) example += reading_.separator;
    example += cells[column];
  }
  unread_.add(tokeniser_.line(), example);
}

void Reader::note(const char* code, const LeftOut& leftOut) {
  if (leftOut.count() > 0) notes_.push_back(leftOut.remark(code));
}

void Reader::noteColumns(const char* code, const std::vector<uint32_t>& columns) {
  if (columns.empty()) return;
  Remark remark{.code = code, .count = double(columns.size())};
  for (size_t at = 0; at < std::min<size_t>(columns.size(), 3); ++at) {
    remark.values.push_back(shortened(columnTitle(reading_, columns[at])));
  }
  notes_.push_back(remark);
}

void Reader::accountForUnread(size_t rowsRead) {
  if (unread_.count() > rowsRead) throw Failure(unread_.remark("unreadable"));
  note("unreadable-rows", unread_);
}

}  // namespace strata
