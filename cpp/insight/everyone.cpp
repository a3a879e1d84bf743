#include "insight/everyone.hpp"

#include <optional>

namespace strata {

Lists lists(HeldModel& held, uint32_t first, uint32_t end, int k, uint32_t count) {
  const Fitted& fitted = held.fitted;
  Lists all;
  for (uint32_t customer = first; customer < end; ++customer) {
    const TopList list = recommend(fitted, held.ranker(k), fitted.taste(customer, k),
                                   columnsOf(fitted.ratings.cells, customer), count);
    all.lengths.push_back(list.items.size());
    all.personalised.push_back(list.personalised);
    for (const auto [product, score, rating] : list.items) {
      all.products.push_back(product);
      all.scores.push_back(score);
      all.ratings.push_back(rating);
    }
  }
  return all;
}

Predictions predictions(const HeldModel& held, uint32_t first, uint32_t most, int k) {
  const Fitted& fitted = held.fitted;
  const SparseRows& cells = fitted.ratings.cells;
  const std::vector<uint32_t>& places = fitted.ratings.filePlaces;
  const uint32_t count = first < cells.size() ? std::min<uint32_t>(most, cells.size() - first) : 0;
  Predictions all{std::vector<uint32_t>(count), std::vector<uint32_t>(count),
                  std::vector<double>(count),   std::vector<uint8_t>(count),
                  std::vector<double>(count),   std::vector<double>(count)};
  std::vector<uint32_t> hiddenBy(cells.columnCount, UINT32_MAX);
  for (uint32_t customer = 0; customer < cells.rowCount(); ++customer) {
    std::optional<Taste> taste;
    for (uint32_t entry = cells.starts[customer]; entry < cells.starts[customer + 1]; ++entry) {
      // An earlier place wraps round, past `count`.
      const uint32_t at = (places.empty() ? entry : places[entry]) - first;
      if (at >= count) continue;
      if (!taste) {
        taste = fitted.taste(customer, k);
        for (const uint32_t product : columnsOf(fitted.split.hidden, customer)) {
          hiddenBy[product] = customer;
        }
      }
      const uint32_t product = cells.columns[entry];
      all.customers[at] = customer;
      all.products[at] = product;
      all.ratings[at] = cells.values[entry];
      all.hidden[at] = hiddenBy[product] == customer;
      all.scores[at] = fitted.score(*taste, product);
      all.predicted[at] = fitted.rating(*taste, all.scores[at]);
    }
  }
  return all;
}

}  // namespace strata
