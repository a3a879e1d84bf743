#pragma once

// Latent semantic analysis (Deerwester and others, 1990): documents in rows, terms in columns.

#include <string>
#include <string_view>
#include <vector>

#include "base/steps.hpp"
#include "data/labels.hpp"
#include "modes/decomposition.hpp"

namespace strata {

// How often each document has each term. A term is a run of two or more letters, digits or
// underscores, or one Chinese character. The core has no Unicode tables, so a text comes in lower
// case, and with no character beyond ASCII but letters and digits.
class Corpus {
 public:
  void add(std::string_view text);

  [[nodiscard]] const Labels& terms() const { return terms_; }
  [[nodiscard]] const SparseRows& counts() const { return counts_; }
  [[nodiscard]] uint32_t emptyDocuments() const { return empty_; }

 private:
  Labels terms_;
  SparseRows counts_;
  std::vector<uint32_t> lastEntry_;  // Of each term, from 1.
  uint32_t empty_ = 0;
};

// A query, as a document of length 1.
struct Query {
  std::vector<uint32_t> columns{};
  std::vector<double> weights{};
  std::vector<std::string> unknown{};
};

// Fills a decomposition with the layers of a corpus, and searches them.
class Lsa {
 public:
  Lsa(const Corpus& corpus, Decomposition& result) : corpus_(corpus), result_(result) {}

  // Leaves out the terms that are in more than `mostShare` of the documents.
  Steps<Done> fit(double mostShare, int maxLayers);

  [[nodiscard]] Query query(const std::string& text) const;

  // xV over every layer: the scale of the documents, which are at UΣ.
  [[nodiscard]] std::vector<double> foldIn(const Query& query) const;

  // Each document's cosine with the query over the first k layers; 0 where either is at the origin.
  [[nodiscard]] Vector layerCosines(const Query& query, int k) const;

  // Plain word matching: each document's cosine with the query over all terms.
  [[nodiscard]] Vector wordCosines(const Query& query) const;

  [[nodiscard]] std::vector<std::string> sharedTerms(const Query& query, uint32_t document) const;

 private:
  void chooseTerms(double mostShare);
  void weigh(uint32_t document);

  const Corpus& corpus_;
  Decomposition& result_;
  std::vector<uint32_t> columnOf_;  // By term.
  std::vector<double> rarity_;      // By column.
};

}  // namespace strata
