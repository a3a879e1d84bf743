// The contract that every method keeps.

#include <doctest/doctest.h>

#include <algorithm>
#include <functional>
#include <string>

#include "base/failure.hpp"
#include "base/random.hpp"
#include "methods/fit.hpp"
#include "methods/normal_equations.hpp"

namespace strata::methods_test {

constexpr int kLayers = 4;

// Runs `check` once for each method.
void forEveryMethod(const std::function<void(FitOptions)>& check) {
  const std::pair<Method, std::string> methods[] = {{Method::Svd, "svd"},
                                                    {Method::Iterative, "iterative"},
                                                    {Method::Als, "als"},
                                                    {Method::Nmf, "nmf"},
                                                    {Method::Implicit, "implicit"}};
  for (const auto& method : methods) {
    INFO(method.second);
    check({.method = method.first, .maxLayers = kLayers});
  }
}

// `ratingOf` gives NaN for an empty cell.
SparseRows table(uint32_t customers, uint32_t products,
                 const std::function<double(uint32_t, uint32_t)>& ratingOf) {
  SparseRows cells{.columnCount = products};
  for (uint32_t customer = 0; customer < customers; ++customer) {
    for (uint32_t product = 0; product < products; ++product) {
      const double rating = ratingOf(customer, product);
      if (std::isnan(rating)) continue;
      cells.columns.push_back(product);
      cells.values.push_back(rating);
    }
    cells.starts.push_back(cells.columns.size());
  }
  return cells;
}

// Two tastes and a little noise, from 1 to 5. Customers rate from almost nothing to everything.
SparseRows twoTastes() {
  Random random(7);
  return table(48, 20, [&](uint32_t customer, uint32_t product) {
    if (product != customer % 20 && random.uniform() > customer / 36.0) return double{NAN};
    const double taste = std::cos(customer * 2.4 - product * 1.1);
    return std::clamp(3 + 1.6 * taste + 0.2 * random.normal(), 1.0, 5.0);
  });
}

Training trainingOf(const SparseRows& cells) { return split(cells, {}, {}).training; }

std::unique_ptr<Model> fitted(const Training& training, const FitOptions& options) {
  auto model = fit(training, options).finish();
  model->prepare(model->layerCount()).finish();
  return model;
}

Matrix scoresOf(Model& model, int k) {
  model.prepare(k).finish();
  const Baseline& baseline = model.baseline(k);
  Matrix scores(baseline.customerOffsets.size(), baseline.productOffsets.size());
  for (Index row = 0; row < scores.rows(); ++row) {
    for (Index column = 0; column < scores.cols(); ++column) {
      scores(row, column) = baseline.customerOffsets[row] + baseline.productOffsets[column] +
                            model.layers(k).cell(row, column, k);
    }
  }
  return scores;
}

Matrix scoresOf(const Training& training, const FitOptions& options) {
  const auto model = fitted(training, options);
  return scoresOf(*model, model->layerCount());
}

// NaN is no small gap.
double gap(const Matrix& first, const Matrix& second) { return (first - second).norm(); }

std::vector<Rated> ratingsOf(const Training& training, uint32_t customer) {
  const SparseRows& cells = training.cells;
  std::vector<Rated> ratings;
  for (uint32_t entry = cells.starts[customer]; entry < cells.starts[customer + 1]; ++entry) {
    ratings.push_back({cells.columns[entry], cells.values[entry]});
  }
  return ratings;
}

// How far the customer who lands worst is from their own point, with their ratings in reverse.
double worstLanding(const Training& training, const Model& model, int k) {
  const Layers& layers = model.layers(k);
  double worst = 0;
  for (uint32_t customer = 0; customer < training.cells.rowCount(); ++customer) {
    std::vector<Rated> ratings = ratingsOf(training, customer);
    std::ranges::reverse(ratings);
    const FoldIn placed = model.foldIn(ratings, k, true);
    double miss = std::abs(placed.usual - model.baseline(k).usual[customer]) +
                  std::abs(placed.offset - model.baseline(k).customerOffsets[customer]);
    for (int layer = 0; layer < k; ++layer) {
      miss += std::abs(placed.coordinates[layer] -
                       layers.rows(customer, layer) * layers.weights[layer]);
    }
    worst = std::isnan(miss) ? INFINITY : std::max(worst, miss);
  }
  return worst;
}

TEST_CASE("hidden values, drafts and a second run change no score") {
  SparseRows cells = twoTastes();
  const Training training = trainingOf(cells);
  for (const uint32_t place :
       samplePlaces(cells.size(), cells.size() - training.cells.size(), 42, Sampler::Python)) {
    cells.values[place] = 100;
  }
  const Training other = trainingOf(cells);
  forEveryMethod([&](FitOptions options) {
    const Matrix scores = scoresOf(training, options);
    int lastRound = 0;
    options.onDraft = [&](std::unique_ptr<Model> draft, int round) {
      CHECK(round > std::exchange(lastRound, round));
      const int k = draft->layerCount();
      CHECK(std::isfinite(scoresOf(*draft, k).norm()));
      CHECK(std::isfinite(draft->foldIn(ratingsOf(training, 30), k, false).coordinates.norm()));
    };
    CHECK(gap(scoresOf(other, options), scores) == 0);
    CHECK((lastRound > 0) == (options.method != Method::Svd));
  });
}

TEST_CASE("layers have unit profiles, heaviest first, and a known customer lands on their point") {
  const Training training = trainingOf(twoTastes());
  forEveryMethod([&](const FitOptions& options) {
    const auto model = fitted(training, options);
    const Layers& layers = model->layers(kLayers);
    REQUIRE(layers.weights[1] > 0);
    for (int layer = 0; layer < kLayers; ++layer) {
      const double length = layers.weights[layer] > 0 ? 1 : 0;
      CHECK(layers.rows.col(layer).norm() == doctest::Approx(length));
      CHECK(layers.columns.col(layer).norm() == doctest::Approx(length));
      if (layer == 0) continue;
      CHECK(layers.weights[layer] <= layers.weights[layer - 1]);
      if (options.method == Method::Nmf) continue;
      CHECK(std::abs(layers.rows.col(layer).dot(layers.rows.col(0))) < 1e-6);
      CHECK(std::abs(layers.columns.col(layer).dot(layers.columns.col(0))) < 1e-6);
    }
    CHECK(worstLanding(training, *model, kLayers) < 1e-6);
    CHECK(worstLanding(training, *model, 0) < 1e-6);
  });
}

TEST_CASE("a rated product's term is what its rating does to the customer") {
  const Training training = trainingOf(twoTastes());
  forEveryMethod([&](const FitOptions& options) {
    const auto model = fitted(training, options);
    // The short list takes another path through the solver.
    for (std::vector<Rated> ratings :
         {std::vector<Rated>{{0, 4}, {3, 2.5}}, ratingsOf(training, 40)}) {
      const FoldIn before = model->foldIn(ratings, kLayers, false);
      const Matrix& terms = before.coordinateTerms;
      if (options.method == Method::Svd || options.method == Method::Implicit) {
        CHECK(gap(terms.colwise().sum(), before.coordinates.transpose()) < 1e-9);
      }
      if (options.method == Method::Implicit) continue;  // A rating also changes its own weight.

      // Moving a little from one rating to another keeps the mean.
      constexpr double kMoved = 1e-4;
      const double first = kMoved / (ratings[0].rating - before.usual);
      const double second = kMoved / (ratings[1].rating - before.usual);
      ratings[0].rating += kMoved;
      ratings[1].rating -= kMoved;
      const FoldIn after = model->foldIn(ratings, kLayers, false);
      CHECK(gap(first * terms.row(0) - second * terms.row(1),
                (after.coordinates - before.coordinates).transpose()) < 1e-10);
      CHECK(std::abs(first * before.offsetTerms[0] - second * before.offsetTerms[1] -
                     (after.offset - before.offset)) < 1e-10);
    }
  });
}

TEST_CASE("a newcomer's first rating moves them, one way if high and another if low") {
  const Training training = trainingOf(twoTastes());
  forEveryMethod([&](const FitOptions& options) {
    const auto model = fitted(training, options);
    const Layers& layers = model->layers(kLayers);
    const auto affinity = [&](double rating) {
      const std::vector<Rated> one{{5, rating}};
      const Vector placed = model->foldIn(one, kLayers, false).coordinates;
      return layers.columns.row(5).head(kLayers).dot(placed.head(kLayers));
    };
    CHECK(affinity(5) > affinity(1) + 0.05);
  });
}

TEST_CASE("another scale gives the same scores on that scale") {
  SparseRows cells = twoTastes();
  const Training training = trainingOf(cells);
  for (double& value : cells.values) value *= 25;
  const Training stretched = trainingOf(cells);
  for (double& value : cells.values) value -= 75;
  const Training shifted = trainingOf(cells);
  forEveryMethod([&](const FitOptions& options) {
    const Matrix scores =
        scoresOf(training, options) * (options.method == Method::Implicit ? 1 : 25);
    CHECK(gap(scoresOf(options.method == Method::Nmf ? stretched : shifted, options), scores) <
          1e-3 * scores.norm());
  });
}

TEST_CASE("the methods that learn from the filled cells find planted tastes") {
  const Split parts = split(twoTastes(), {}, {});
  const auto hiddenError = [&](Method method) {
    const Matrix scores = scoresOf(parts.training, {.method = method, .maxLayers = 3});
    double squares = 0;
    for (uint32_t row = 0; row < parts.hidden.rowCount(); ++row) {
      for (uint32_t at = parts.hidden.starts[row]; at < parts.hidden.starts[row + 1]; ++at) {
        squares += std::pow(parts.training.customerMeans[row] +
                                scores(row, parts.hidden.columns[at]) - parts.hidden.values[at],
                            2);
      }
    }
    return std::sqrt(squares / parts.hidden.size());
  };
  // The tastes have a deviation of 1.6 / √2 = 1.13, and the noise of 0.2.
  for (const Method method : {Method::Iterative, Method::Als, Method::Nmf}) {
    CHECK(hiddenError(method) < 0.55);
  }
}

TEST_CASE("tiny and degenerate tables give finite scores, and customers land on their points") {
  Random random(3);
  const std::function<double()> draws[] = {
      [] { return 0.0; },
      [] { return 0.1; },
      [&] { return random.upTo(2); },
      [&] { return random.upTo(100); },
      [&] { return 1e6 + random.upTo(4); },
      [&] { return 1e-9 * random.uniform(); },
      [&] { return std::floor(std::pow(random.uniform(), -4)); }};
  for (uint32_t trial = 0; trial < 28; ++trial) {
    CAPTURE(trial);
    const double filled = trial % 3 == 0 ? 1 : random.uniform();
    const uint32_t customers = 1 + random.upTo(trial / 4);
    const uint32_t products = 1 + random.upTo(trial / 4);
    const Training training = trainingOf(table(customers, products, [&](uint32_t u, uint32_t i) {
      return u + i == 0 || random.uniform() < filled ? draws[trial % 7]() : NAN;
    }));
    const double size = std::max(1.0, std::ranges::max(training.cells.values));
    forEveryMethod([&](FitOptions options) {
      options.purchases = trial % 2 == 0;
      const auto model = fitted(training, options);
      const int k = model->layerCount();
      CHECK(k >= 1);
      CHECK(scoresOf(*model, k).cwiseAbs().sum() < 10 * size * customers * products);
      CHECK(worstLanding(training, *model, k) < 1e-6 * size);
      CHECK(std::isfinite(model->foldIn({}, k, false).coordinates.norm()));
    });
  }
}

TEST_CASE("progress only rises") {
  const Training training = trainingOf(twoTastes());
  forEveryMethod([&](const FitOptions& options) {
    std::vector<double> seen{0};
    for (auto fitting = fit(training, options); fitting.step();) seen.push_back(fitting.progress());
    seen.push_back(1);
    CHECK(std::ranges::is_sorted(seen));
  });
}

TEST_CASE("nmf's parts are not negative, and do not depend on the ks visited before") {
  const Training training = trainingOf(twoTastes());
  const FitOptions options{.method = Method::Nmf, .maxLayers = kLayers};
  const auto direct = fit(training, options).finish();
  const auto wandering = fitted(training, options);
  wandering->prepare(2).finish();
  wandering->prepare(3).step();  // Cancelled.
  CHECK_FALSE(wandering->isPrepared(3));
  CHECK(gap(scoresOf(*direct, 3), scoresOf(*wandering, 3)) == 0);
  CHECK(direct->layers(3).rows.minCoeff() >= 0);
  CHECK(direct->layers(3).columns.minCoeff() >= 0);
  CHECK(scoresOf(*direct, 0).norm() == 0);
}

TEST_CASE("nmf fits a table of one part exactly") {
  const auto ratingOf = [](uint32_t row, uint32_t column) { return row * ((column + 1) % 3); };
  const Training training = split(table(3, 3, ratingOf), {}, {.holdout = 0}).training;
  const auto model = fitted(training, {.method = Method::Nmf, .maxLayers = 1});
  for (uint32_t cell = 0; cell < 9; ++cell) {
    CHECK(std::abs(model->layers(1).cell(cell / 3, cell % 3, 1) - ratingOf(cell / 3, cell % 3)) <
          1e-5);
  }
}

TEST_CASE("long lines, of which a step samples, find planted tastes beside an extreme one") {
  const auto ratingOf = [](uint32_t customer, uint32_t product) {
    return 3 + (customer == 77 ? 2 : 0.2) * std::cos(customer * 2.4 - product * 1.1);
  };
  const Split parts = split(table(200, 12, ratingOf), {}, {});
  for (const Method method : {Method::Iterative, Method::Als, Method::Nmf}) {
    const Matrix scores = scoresOf(parts.training, {.method = method, .maxLayers = 3});
    const Matrix errors = Matrix::NullaryExpr(200, 12, [&](Index row, Index column) {
      return parts.training.customerMeans[row] + scores(row, column) - ratingOf(row, column);
    });
    // The tastes have a deviation of 0.17.
    CHECK(errors.norm() / std::sqrt(200 * 12) < 0.06);
  }
}

TEST_CASE("the normal equations are solved, with few ratings or many, and a factor held at 0") {
  Random random(5);
  for (const int count : {1, 6, 13}) {
    const Matrix drawn = Matrix::NullaryExpr(60, count, [&] { return random.normal(); });
    const Factors products(drawn);
    NormalEquations equations(count);
    for (const uint32_t rated : {60, 0, 3, 7, 9}) {
      const std::vector<float> weights(rated, 2.25);
      const std::vector<double> values(rated, 0.5);
      Vector precision = Vector::Constant(equations.width, 0.3);
      if (count > 1) precision[2] = INFINITY;
      Vector x = Vector::Zero(equations.width);
      equations.assemble(products, firstRows(weights.data(), rated), values.data(), x.data());
      equations.factorise(precision.data());
      equations.solve(x.data());
      const Matrix design = products.toMatrix().topRows(rated);
      const Vector errors = 0.5 - 2.25 * design.lazyProduct(x.head(count)).array();
      for (int factor = 0; factor < count; ++factor) {
        const double gradient = design.col(factor).dot(errors) - 0.3 * x[factor];
        CHECK(std::abs(std::isinf(precision[factor]) ? x[factor] : gradient) < 1e-11);
      }
    }
  }
}

TEST_CASE("nmf refuses a negative rating") {
  const Training training = trainingOf(table(2, 2, [](uint32_t u, uint32_t) { return u - 0.5; }));
  CHECK_THROWS_WITH_AS(fitted(training, {.method = Method::Nmf}), "nmf-negative", Failure);
}

TEST_CASE("implicit finds two groups of buyers, whatever one of them buys in bulk") {
  // Each buys five of their group's six products.
  const auto cells = table(36, 12, [](uint32_t customer, uint32_t product) {
    if (customer % 2 != product % 2 || customer / 2 % 6 == product / 2) return double{NAN};
    return customer == 5 && product == 1 ? 1e5 : 1;
  });
  const Matrix scores = scoresOf(split(cells, {}, {.holdout = 0}).training,
                                 {.method = Method::Implicit, .maxLayers = 2, .purchases = true});
  for (uint32_t customer = 0; customer < 36; ++customer) {
    const uint32_t lacking = customer / 2 % 6 * 2 + customer % 2;
    CHECK(scores(customer, lacking) > scores(customer, lacking ^ 1) + 0.3);
  }
}

}  // namespace strata::methods_test
