#include "modes/texts.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

#include "base/failure.hpp"
#include "linalg/svd.hpp"

namespace strata {
namespace {

constexpr uint32_t kLeftOut = UINT32_MAX;

bool isInWord(uint8_t byte) {
  return (byte >= 'a' && byte <= 'z') || byte >= 0x80 || (byte >= '0' && byte <= '9') ||
         byte == '_';
}

bool isTerm(std::string_view word) {
  const uint8_t lead = word[0];
  if (word.size() > size_t(std::max(1, std::countl_one(lead)))) return true;
  // UTF-8 sorts as its code points do. These are the blocks of Chinese characters.
  return (word >= "\u3400" && word <= "\u9FFF") || word >= "\U00020000";
}

// Takes the next term off the front of `text`. Empty when none is left.
std::string_view nextTerm(std::string_view& text) {
  const char* at = text.data();
  const char* end = at + text.size();
  while (at != end) {
    const char* start = at;
    while (at != end && isInWord(*at)) ++at;
    if (at == start) {
      ++at;
    } else if (const std::string_view word(start, at); isTerm(word)) {
      text = {at, end};
      return word;
    }
  }
  return {};
}

void scaleToLengthOne(std::span<double> values) {
  double squares = 0;
  for (const double value : values) squares += value * value;
  const double length = std::sqrt(squares);
  for (double& value : values) value /= length;
}

}  // namespace

void Corpus::add(std::string_view text) {
  const uint32_t start = counts_.size();
  for (auto word = nextTerm(text); !word.empty(); word = nextTerm(text)) {
    const uint32_t term = terms_.intern(word);
    if (term == lastEntry_.size()) lastEntry_.push_back(0);
    if (lastEntry_[term] <= start) {
      counts_.columns.push_back(term);
      counts_.values.push_back(0);
      lastEntry_[term] = counts_.columns.size();
    }
    ++counts_.values[lastEntry_[term] - 1];
  }
  counts_.starts.push_back(counts_.columns.size());
  counts_.columnCount = terms_.size();
  if (counts_.size() == start) ++empty_;
}

// Terms go in the order of their code points, as in scikit-learn.
void Lsa::chooseTerms(double mostShare) {
  const Labels& terms = corpus_.terms();
  const double documents = corpus_.counts().rowCount();
  const std::vector<uint32_t> documentsWith = corpus_.counts().columnSizes();
  std::vector<uint32_t> kept;
  for (uint32_t term = 0; term < terms.size(); ++term) {
    if (documentsWith[term] <= mostShare * documents) kept.push_back(term);
  }
  if (kept.empty()) throw Failure({.code = "only-common-words"});
  // A heap sort, since std::sort would add several kilobytes to the download.
  std::partial_sort(kept.begin(), kept.end(), kept.end(),
                    [&](uint32_t one, uint32_t other) { return terms[one] < terms[other]; });
  columnOf_.assign(terms.size(), kLeftOut);
  for (const uint32_t term : kept) {
    columnOf_[term] = result_.sparse.columnCount++;
    result_.columns.labels.emplace_back(terms[term]);
    rarity_.push_back(1 + std::log((1 + documents) / (1 + documentsWith[term])));
  }
}

// scikit-learn's default TF-IDF: count × rarity, in a row of length 1.
void Lsa::weigh(uint32_t document) {
  const SparseRows& counts = corpus_.counts();
  SparseRows& table = result_.sparse;
  for (uint32_t entry = counts.starts[document]; entry < counts.starts[document + 1]; ++entry) {
    const uint32_t column = columnOf_[counts.columns[entry]];
    if (column == kLeftOut) continue;
    table.columns.push_back(column);
    table.values.push_back(counts.values[entry] * rarity_[column]);
  }
  scaleToLengthOne(std::span(table.values).subspan(table.size()));
  table.starts.push_back(table.columns.size());
}

Steps<Done> Lsa::fit(double mostShare, int maxLayers) {
  constexpr double kWeighed = 0.1;
  const uint32_t documents = corpus_.counts().rowCount();
  chooseTerms(mostShare);
  for (uint32_t document = 0; document < documents; ++document) {
    weigh(document);
    if (document % 1024 == 0) co_yield (kWeighed * document) / documents;
  }
  const Vector noShifts = Vector::Zero(documents);
  auto solving = svd(result_.sparse, noShifts, maxLayers);
  while (solving.step()) co_yield solving.progress(kWeighed, 1);
  result_.layers = solving.finish();
  co_return {};
}

Query Lsa::query(const std::string& text) const {
  Corpus own;
  own.add(text);
  Query query;
  for (uint32_t word = 0; word < own.terms().size(); ++word) {
    const auto term = corpus_.terms().find(own.terms()[word]);
    if (term && columnOf_[*term] != kLeftOut) {
      query.columns.push_back(columnOf_[*term]);
      query.weights.push_back(own.counts().values[word] * rarity_[columnOf_[*term]]);
    } else {
      query.unknown.emplace_back(own.terms()[word]);
    }
  }
  scaleToLengthOne(query.weights);
  return query;
}

Vector Lsa::wordCosines(const Query& query) const {
  const SparseRows& table = result_.sparse;
  std::vector<double> weights(table.columnCount);
  for (size_t at = 0; at < query.columns.size(); ++at) {
    weights[query.columns[at]] = query.weights[at];
  }
  Vector cosines(table.rowCount());
  for (uint32_t row = 0; row < table.rowCount(); ++row) {
    double sum = 0;
    for (uint32_t entry = table.starts[row]; entry < table.starts[row + 1]; ++entry) {
      sum += table.values[entry] * weights[table.columns[entry]];
    }
    cosines[row] = sum;
  }
  return cosines;
}

std::vector<std::string> Lsa::sharedTerms(const Query& query, uint32_t document) const {
  const SparseRows& table = result_.sparse;
  const auto own = std::span(table.columns).subspan(table.starts[document], table.sizeOf(document));
  std::vector<std::string> shared;
  for (const uint32_t column : query.columns) {
    if (std::ranges::find(own, column) != own.end()) {
      shared.push_back(result_.columns.labels[column]);
    }
  }
  return shared;
}

std::vector<double> Lsa::foldIn(const Query& query) const {
  const Layers& layers = result_.layers;
  std::vector<double> position(layers.count());
  for (size_t at = 0; at < query.columns.size(); ++at) {
    for (int layer = 0; layer < layers.count(); ++layer) {
      position[layer] += query.weights[at] * layers.columns(query.columns[at], layer);
    }
  }
  return position;
}

Vector Lsa::layerCosines(const Query& query, int k) const {
  const Layers& layers = result_.layers;
  k = std::min(k, layers.count());
  // Texts have length 1. Any nearer to the origin than this has only the solver's error to point
  // by.
  const double leastSquares = layers.complete ? 1e-18 : 1e-11;
  const std::vector<double> position = foldIn(query);
  const double querySquares =
      std::inner_product(position.data(), position.data() + k, position.data(), 0.0);
  Vector cosines = Vector::Zero(layers.rows.rows());
  if (querySquares < leastSquares) return cosines;
  for (Index row = 0; row < cosines.size(); ++row) {
    double along = 0;
    double squares = 0;
    for (int layer = 0; layer < k; ++layer) {
      const double coordinate = layers.rows(row, layer) * layers.weights[layer];
      along += coordinate * position[layer];
      squares += coordinate * coordinate;
    }
    if (squares < leastSquares) continue;
    // Rounded, so that rounding errors neither break a tie nor make a match of a right angle.
    cosines[row] = std::rint(along / std::sqrt(squares * querySquares) * 1e10) / 1e10;
  }
  return cosines;
}

}  // namespace strata
