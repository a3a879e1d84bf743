// Bindings that judge a model on its hidden ratings.

#include "guard.hpp"
#include "insight/evaluation.hpp"
#include "insight/held_model.hpp"
#include "insight/ranking.hpp"
#include "job.hpp"
#include "values.hpp"

namespace strata::wasm {
namespace {

// Each job leaves its result here, so make one Judge for each.
class Judge {
 public:
  explicit Judge(const Fitted& fitted) : fitted_(fitted) {}

  std::unique_ptr<Job> findErrors(bool hidden) {
    const Split& split = fitted_.split;
    return makeJob(
        keep(errorCurve(fitted_, hidden ? split.hidden : split.training.cells), errors_));
  }
  [[nodiscard]] std::vector<double> errors() const { return errors_; }

  // At one k, or along the model's whole curve where k is negative.
  std::unique_ptr<Job> findRanking(int k, double liked) {
    auto runs = k < 0 ? fitted_.curveRuns() : std::vector<std::vector<int>>{{k}};
    return makeJob(keep(rankHidden(fitted_, std::move(runs), liked), ranking_));
  }
  [[nodiscard]] Ranking ranking() const { return ranking_; }

 private:
  const Fitted& fitted_;
  std::vector<double> errors_;
  Ranking ranking_;
};

std::unique_ptr<Judge> judge(const HeldModel& held) { return std::make_unique<Judge>(held.fitted); }

Evaluation evaluateHeld(const HeldModel& held, int k, double liked, SortBy sortBy) {
  return evaluate(held.fitted, k, liked, sortBy);
}

std::vector<double> squaredErrorsOf(const HeldModel& held, int k) {
  return squaredErrors(held.fitted, k);
}

}  // namespace

EMSCRIPTEN_BINDINGS(judging) {
  using namespace emscripten;
  enum_<SortBy>("SortBy")
      .value("score", SortBy::Score)
      .value("rating", SortBy::Rating)
      .value("popularity", SortBy::Popularity);
  value_object<Quartile>("Quartile")
      .field("count", &Quartile::count)
      .field("meanRating", &Quartile::meanRating)
      .field("meanLow", &Quartile::meanLow)
      .field("meanHigh", &Quartile::meanHigh)
      .field("likedShare", &Quartile::likedShare)
      .field("likedLow", &Quartile::likedLow)
      .field("likedHigh", &Quartile::likedHigh);
  registerList<Quartile>("Quartile[]");
  value_object<Evaluation>("Evaluation")
      .field("hidden", &Evaluation::hidden)
      .field("rmse", &Evaluation::rmse)
      .field("mae", &Evaluation::mae)
      .field("likedShare", &Evaluation::likedShare)
      .field("quartiles", &Evaluation::quartiles);
  value_object<ListQuality>("ListQuality")
      .field("ndcg", &ListQuality::ndcg)
      .field("recall", &ListQuality::recall)
      .field("ndcgOfCustomers", &ListQuality::ndcgOfCustomers)
      .field("quarterShares", &ListQuality::quarterShares);
  registerList<ListQuality>("ListQuality[]");
  value_object<Ranking>("Ranking")
      .field("atK", &Ranking::atK)
      .field("popularity", &Ranking::popularity)
      .field("customers", &Ranking::customers)
      .field("sampled", &Ranking::sampled);

  class_<Judge>("Judge")
      .function("findErrors", guarded<&Judge::findErrors>)
      .function("errors", guarded<&Judge::errors>)
      .function("findRanking", guarded<&Judge::findRanking>)
      .function("ranking", guarded<&Judge::ranking>);
  function("judge", guarded<&judge>);
  function("evaluate", guarded<&evaluateHeld>);
  function("lowestAt", guarded<&lowestAt>);
  function("squaredErrors", guarded<&squaredErrorsOf>);
  function("differBeyondNoise", guarded<&differBeyondNoise>);
}

}  // namespace strata::wasm
