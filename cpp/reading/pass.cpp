#include "reading/pass.hpp"

#include <algorithm>

#include "reading/layout.hpp"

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

void LeftOut::clear() {
  count_ = 0;
  lines_.clear();
}

Remark LeftOut::remark(const char* code) const {
  Remark remark{.code = code, .values = {example_}, .count = double(count_)};
  if (!lines_.empty()) remark.line = lines_[0];
  for (const uint32_t line : lines_) remark.values.push_back(std::to_string(line));
  return remark;
}

bool isBlank(Cells cells) {
  for (const std::string_view& cell : cells) {
    if (!cell.empty()) return false;
  }
  return true;
}

Pass::Pass(const Head& head, const ReadingOptions& options)
    : options(options), sample(head, options), tokeniser(",", 0), cellLimit_(head.cellLimit()) {}

Pass::~Pass() = default;

void Pass::restart() {
  tokeniser = Tokeniser(reading.separator, cellLimit_);
  valueOf = ValueReader(reading.decimal[0], options.missing, sample.answers);
  notes = sample.notes;
  unread.clear();
  blank_ = false;
}

bool Pass::nextRow() {
  while (tokeniser.next()) {
    if (line() < sample.firstLine) continue;
    const bool blank = isBlank(tokeniser.row());
    afterBlank_ = std::exchange(blank_, blank);
    if (!blank) return true;
  }
  return false;
}

bool Pass::isFootnote(Cells cells) const {
  const bool brief = cells.size() < std::min<size_t>(sample.width(), 4);
  return meansNote(cells[0]) || (brief && afterBlank_ && std::ranges::count(cells[0], ' ') > 1);
}

bool Pass::overflows(Cells cells) const {
  return cells.size() > sample.tallies.size() && !isBlank(cells.subspan(sample.tallies.size()));
}

void Pass::leaveUnread(Cells cells) {
  if (isBlank(cells)) return;
  std::string example;
  for (size_t column = 0; unread.count() == 0 && column < cells.size() && column < 60; ++column) {
    if (column > 0) example += reading.separator;
    example += cells[column];
  }
  unread.add(line(), example);
}

void Pass::note(const char* code, double count) { notes.push_back({.code = code, .count = count}); }

void Pass::note(const char* code, const LeftOut& leftOut) {
  if (leftOut.count() > 0) notes.push_back(leftOut.remark(code));
}

void Pass::noteColumns(const char* code, const std::vector<uint32_t>& columns) {
  if (columns.empty()) return;
  note(code, columns.size());
  for (size_t at = 0; at < std::min<size_t>(columns.size(), 3); ++at) {
    notes.back().values.push_back(shortened(columnTitle(reading, columns[at])));
  }
}

void Pass::accountForUnread(size_t rowsRead) {
  if (unread.count() > rowsRead) throw Failure(unread.remark("unreadable"));
  note("unreadable-rows", unread);
}

}  // namespace strata
