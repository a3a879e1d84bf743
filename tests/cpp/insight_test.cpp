#include <doctest/doctest.h>

#include "base/random.hpp"
#include "insight/heat_map.hpp"
#include "insight/product_ranker.hpp"
#include "insight/quartiles.hpp"
#include "insight/ranking.hpp"
#include "insight/search.hpp"
#include "insight/spectrum.hpp"
#include "methods/fit.hpp"

namespace strata::insight_test {

using doctest::Approx;

TEST_CASE("ties that straddle a boundary are shared in proportion") {
  const std::vector<double> scores{-1, 0, 0, 0, 0, 0, 0, 1};
  const std::vector<double> ratings{1, 1, 2, 3, 3, 4, 5, 5};
  const auto quarters = quartiles(scores, ratings, 4);
  const std::vector<double> means{2, 3, 3, 4};
  for (int quarter = 0; quarter < 4; ++quarter)
    CHECK(quarters[quarter].meanRating == Approx(means[quarter]));
}

TEST_CASE("rank r falls in the first quarter j with r ≤ (h − 1) j / 4") {
  Random random(1);
  for (int size = 1; size < 40; ++size) {
    std::vector<double> keys(size);
    for (double& key : keys) key = random.normal();
    const auto quarters = quartiles(keys, keys, 0);
    std::ranges::sort(keys);
    std::vector<double> sums(4);
    std::vector<double> counts(4);
    for (int rank = 0, quarter = 0; rank < size; ++rank) {
      while (rank > (size - 1) * (quarter + 1) / 4.0) ++quarter;
      sums[quarter] += keys[rank];
      ++counts[quarter];
    }
    for (int quarter = 0; quarter < 4; ++quarter) {
      CHECK(quarters[quarter].count == counts[quarter]);
      if (counts[quarter] > 0)
        CHECK(quarters[quarter].meanRating == Approx(sums[quarter] / counts[quarter]));
    }
  }
}

TEST_CASE("the share liked has Wilson's interval") {
  // R: prop.test(3, 10, correct = FALSE)
  std::vector<double> ratings(40, 1);
  std::fill_n(ratings.begin(), 12, 5);
  const Quartile quarter = quartiles(std::vector<double>(40, 0), ratings, 4)[0];
  CHECK(quarter.likedLow == Approx(0.1077913));
  CHECK(quarter.likedHigh == Approx(0.6032219));
}

// Random ratings of long-tailed popularity, split and fitted.
struct Shop {
  Ratings ratings{.min = 1, .max = 5};
  Split data;
  std::unique_ptr<Model> model;

  Shop(uint32_t customers, uint32_t products, Method method) {
    Random random(customers);
    ratings.cells.columnCount = products;
    for (uint32_t product = 0; product < products; ++product)
      ratings.products.intern(std::to_string(product));
    for (uint32_t customer = 0; customer < customers; ++customer) {
      for (uint32_t product = 0; product < products; ++product) {
        if (random.uniform() > 0.05 + 4.0 / (product + 5)) continue;
        ratings.cells.columns.push_back(product);
        ratings.cells.values.push_back(1 + random.upTo(4));
      }
      ratings.cells.starts.push_back(ratings.cells.columns.size());
    }
    data = split(ratings.cells, {}, {});
    model = fit(data.training, {.method = method}).finish();
  }

  [[nodiscard]] Fitted fitted() const { return {ratings, data, *model}; }
};

TEST_CASE("the ranker finds what sorting every score finds") {
  // A short list, a long one that is cut several times, and one with room for every product.
  size_t count = 0;
  SUBCASE("10") { count = 10; }
  SUBCASE("130") { count = 130; }
  SUBCASE("1000") { count = 1000; }
  const auto productsOf = [](const std::vector<Scored>& list) {
    std::vector<uint32_t> products(list.size());
    std::ranges::transform(list, products.begin(), &Scored::product);
    return products;
  };
  for (const Method method : {Method::Svd, Method::Als}) {
    const Shop shop(20, 900, method);
    const Fitted fitted = shop.fitted();
    const std::vector<int> ks = fitted.curveRuns()[0];
    ProductRanker ranker(fitted, ks.back());
    for (uint32_t customer = 0; customer < 20; customer += 7) {
      const auto rated = columnsOf(shop.ratings.cells, customer);
      const auto lists = ranker.rank(fitted.taste(customer, ks.back()), ks, rated, count);
      for (const int k : ks) {
        const Taste taste = fitted.taste(customer, k);
        std::vector<Scored> all;
        for (const uint32_t product : ranker.byPopularity()) {
          if (!std::ranges::binary_search(rated, product))
            all.push_back({product, fitted.score(taste, product)});
        }
        std::ranges::stable_sort(all, std::greater(), &Scored::score);
        all.resize(std::min(count, all.size()));
        CHECK(productsOf(lists[k]) == productsOf(all));
      }
    }
  }
}

TEST_CASE("with no layer, hidden purchases fall evenly in the quarters") {
  Shop shop(30, 60, Method::Svd);
  shop.ratings.purchases = true;
  const Fitted fitted = shop.fitted();
  const Ranking ranking = rankHidden(fitted, {{0}}, 1).finish();
  REQUIRE(ranking.atK[0].quarterShares.size() == 4);
  for (const double share : ranking.atK[0].quarterShares) CHECK(share == Approx(0.25));
  CHECK(ranking.popularity.quarterShares[3] > ranking.popularity.quarterShares[0]);
}

TEST_CASE("a bin of the heat map is the mean of its cells") {
  const Shop shop(23, 31, Method::Als);
  const Fitted fitted = shop.fitted();
  const SparseRows& cells = shop.data.training.cells;
  const Baseline& baseline = shop.model->baseline();
  const int k = std::min(2, shop.model->layerCount());
  const Layers& layers = shop.model->layers(k);
  const auto rowAt = [&](uint32_t row) -> RowCells {
    return {columnsOf(cells, row),
            std::span(cells.values).subspan(cells.starts[row], cells.sizeOf(row)),
            baseline.usual[row]};
  };
  const auto offsets = [&](const Layers&) {
    return Offsets{&baseline.customerOffsets, &baseline.productOffsets};
  };
  HeatMap map({rowAt, false, offsets}, layers);
  const Window window{{2, 20, 4}, {1, 28, 7}};
  map.frame(window, layers);
  const auto [rebuilt, residual] = map.tiles(k);

  for (uint32_t bin = 0; bin < 28; ++bin) {
    double scores = 0;
    double left = 0;
    int filled = 0;
    for (uint32_t cell = 0; cell < 20; ++cell) {
      const uint32_t row = map.rowOrder()[2 + bin / 7 * 5 + cell / 4];
      const uint32_t column = map.columnOrder()[1 + bin % 7 * 4 + cell % 4];
      const double score = fitted.score(fitted.taste(row, k), column);
      scores += score;
      const RowCells own = rowAt(row);
      const auto found = std::ranges::find(own.columns, column);
      if (found == own.columns.end()) continue;
      left += own.values[found - own.columns.begin()] - own.shift - score;
      ++filled;
    }
    CHECK(rebuilt.values[bin] == Approx(scores / 20));
    CHECK(std::isnan(map.observed().values[bin]) == (filled == 0));
    if (filled > 0) CHECK(residual.values[bin] == Approx(left / filled));
  }
}

TEST_CASE("a plateau follows the largest drop that stands out") {
  const auto plateauOf = [](std::vector<double> weights) {
    return spectrumOf({.weights = Vector::Map(weights.data(), weights.size())}).plateauAfter;
  };
  CHECK(plateauOf({18.4, 16.3, 15.3, 12, 11.8, 11.6, 11.5, 11.3, 11.2}) == 3);
  CHECK(plateauOf({10.5, 9.5, 8, 1.8, 1.3, 1.2, 1.1, 1, 0, 0, 0, 0, 0, 0, 0, 0}) == 3);
  CHECK(plateauOf({36, 16, 0, 0, 0, 0, 0, 0}) == 2);
  CHECK(plateauOf({64, 32, 16, 8, 4, 2, 1, 0.5}) == 0);
}

TEST_CASE("a search ignores case and accents, and puts the closest first") {
  const std::vector<std::string_view> labels{"Crème brûlée", "tea", "ÉCRÉMÉ", "creme"};
  const auto found = searchLabels(
      4, [&](uint32_t index) { return labels[index]; }, [](uint32_t) { return 1U; }, "CREME", 10);
  CHECK(found == std::vector<uint32_t>{3, 0, 2});
}

}  // namespace strata::insight_test
