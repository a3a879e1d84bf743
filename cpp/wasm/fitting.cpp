// Bindings that split ratings and fit a method to them.

#include "guard.hpp"
#include "insight/held_model.hpp"
#include "insight/liked.hpp"
#include "job.hpp"
#include "methods/fit.hpp"
#include "values.hpp"

namespace strata::wasm {
namespace {

// Several models may share one split.
struct HeldSplit {
  const Ratings& ratings;
  std::shared_ptr<const Split> split;
};

std::unique_ptr<HeldSplit> splitRatings(const Ratings& ratings, SplitOptions options) {
  return std::make_unique<HeldSplit>(
      ratings, std::make_shared<Split>(split(ratings.cells, ratings.filePlaces, options)));
}

// A fit under way. It offers its drafts, and then its result.
class Fitting {
 public:
  explicit Fitting(HeldSplit data) : data_(std::move(data)) {}

  std::unique_ptr<Job> start(FitOptions options) {
    options.purchases = data_.ratings.purchases;
    options.isDraftDue = [this] { return isDraftDue_; };
    options.onDraft = [this](std::unique_ptr<Model> draft, int round) {
      latest_ = std::move(draft);
      round_ = round;
    };
    return makeJob(keep(fit(data_.split->training, std::move(options)), latest_));
  }

  // Whether the next steps should make a draft when they can.
  void askForDraft(bool due) { isDraftDue_ = due; }

  // The round of the draft on offer; 0 for none.
  [[nodiscard]] int round() const { return round_; }

  std::unique_ptr<HeldModel> take() {
    round_ = 0;
    return std::make_unique<HeldModel>(data_.ratings, data_.split, std::move(latest_));
  }

 private:
  HeldSplit data_;
  std::unique_ptr<Model> latest_;
  int round_ = 0;
  bool isDraftDue_ = false;
};

std::unique_ptr<Fitting> fitting(const HeldSplit& data) { return std::make_unique<Fitting>(data); }

}  // namespace

EMSCRIPTEN_BINDINGS(fitting) {
  using namespace emscripten;
  enum_<Sampler>("Sampler").value("python", Sampler::Python).value("r", Sampler::R);
  enum_<Method>("Method")
      .value("svd", Method::Svd)
      .value("iterative", Method::Iterative)
      .value("als", Method::Als)
      .value("nmf", Method::Nmf)
      .value("implicit", Method::Implicit);
  value_object<SplitOptions>("SplitOptions")
      .field("holdout", &SplitOptions::holdout)
      .field("seed", &SplitOptions::seed)
      .field("sampler", &SplitOptions::sampler);
  value_object<FitOptions>("FitOptions")
      .field("method", &FitOptions::method)
      .field("centred", &FitOptions::centred)
      .field("maxLayers", &FitOptions::maxLayers)
      .field("penalty", &FitOptions::penalty);

  function("topOfScale", guarded<&topOfScale>);
  function("hasLongTail", guarded<&hasLongTail>);
  function("usualLiked", guarded<&usualLiked>);
  function("splitRatings", guarded<&splitRatings>);
  class_<HeldSplit>("Split").function("fitting", guarded<&fitting>);
  class_<Fitting>("Fitting")
      .function("start", guarded<&Fitting::start>)
      .function("askForDraft", &Fitting::askForDraft)
      .function("round", &Fitting::round)
      .function("take", guarded<&Fitting::take>);
}

}  // namespace strata::wasm
