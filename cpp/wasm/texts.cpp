// Bindings of the text mode.

#include "modes/texts.hpp"

#include "guard.hpp"
#include "insight/leaders.hpp"
#include "job.hpp"
#include "values.hpp"

namespace strata::wasm {
namespace {

using Strings = std::vector<std::string>;

std::unique_ptr<Corpus> emptyCorpus() { return std::make_unique<Corpus>(); }

// Each document ends in a zero byte.
void addAll(Corpus& corpus, const std::vector<uint8_t>& bytes) {
  const auto* all = reinterpret_cast<const char*>(bytes.data());
  for (size_t at = 0; at < bytes.size();) {
    const std::string_view text(all + at);
    corpus.add(text);
    at += text.size() + 1;
  }
}

uint32_t termCount(const Corpus& corpus) { return corpus.terms().size(); }

std::unique_ptr<Lsa> lsaInto(const Corpus& corpus, Decomposition& result, Strings labels) {
  result.rows.labels = std::move(labels);
  return std::make_unique<Lsa>(corpus, result);
}

std::unique_ptr<Job> fitLsa(Lsa& lsa, double mostShare, int maxLayers) {
  return makeJob(lsa.fit(mostShare, maxLayers));
}

// The best documents, each followed by its cosine. A k of −1 matches plain words.
std::vector<double> matches(const Lsa& lsa, const std::string& text, int k, int count) {
  const Query query = lsa.query(text);
  const Vector cosines = k < 0 ? lsa.wordCosines(query) : lsa.layerCosines(query, k);
  std::vector<double> pairs;
  for (const uint32_t document : placesOfLargest(cosines, count)) {
    pairs.push_back(document);
    pairs.push_back(cosines[document]);
  }
  return pairs;
}

Strings sharedTerms(const Lsa& lsa, const std::string& text, uint32_t document) {
  return lsa.sharedTerms(lsa.query(text), document);
}

Strings unknownTerms(const Lsa& lsa, const std::string& text) { return lsa.query(text).unknown; }

std::vector<double> foldIn(const Lsa& lsa, const std::string& text) {
  return lsa.foldIn(lsa.query(text));
}

}  // namespace

EMSCRIPTEN_BINDINGS(texts) {
  using namespace emscripten;
  function("emptyCorpus", guarded<&emptyCorpus>);
  class_<Corpus>("Corpus")
      .function("addAll", guarded<&addAll>)
      .function("termCount", &termCount)
      .function("emptyDocuments", &Corpus::emptyDocuments)
      .function("lsaInto", guarded<&lsaInto>);
  class_<Lsa>("Lsa")
      .function("fit", guarded<&fitLsa>)
      .function("matches", guarded<&matches>)
      .function("sharedTerms", guarded<&sharedTerms>)
      .function("unknownTerms", guarded<&unknownTerms>)
      .function("foldIn", guarded<&foldIn>);
}

}  // namespace strata::wasm
