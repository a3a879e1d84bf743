#include "methods/directions.hpp"

#include <cmath>

#include "base/random.hpp"
#include "methods/rotation.hpp"

namespace strata {

namespace {

[[gnu::noinline]] void scaleRow(Factors& table, uint32_t row, float factor) {
  for (int v = 0; v < table.vectors(); ++v) table[row][v] *= factor;
}

}  // namespace

Steps<Both<Factors>> leadingDirections(const Both<Side>& sides, Reading reading, int count,
                                       int rounds) {
  const Side& byProduct = sides[kProducts];
  Both<Factors> found{Factors(sides[kCustomers].rows(), count), Factors(byProduct.rows(), count)};
  Factors& products = found[kProducts];
  Random random(1);
  auto drawing = eachRow(byProduct.starts, count, [&](uint32_t row) {
    for (int factor = 0; factor < count; ++factor) products(row, factor) = random.uniform() - 0.5;
  });
  while (drawing.step()) co_yield 0;

  const auto rootOfWeight = [&](uint32_t product) {
    return std::sqrt(static_cast<float>(byProduct.sizeOf(product)) + kPhantomEntries);
  };
  const double weights = byProduct.size() + double{kPhantomEntries} * byProduct.rows();
  for (int round = 0; round < rounds; ++round) {
    const double progress = static_cast<double>(round) / rounds;
    for (const int side : {kCustomers, kProducts}) {
      auto averaging = eachRow(sides[side].starts, count, [&](uint32_t row) {
        const Line line = reading == Reading::Values ? sides[side][row] : sides[side].met(row);
        sumRows(found[1 - side], line, found[side][row]);
        // Products take half of their divisor now, and half once they are orthonormal.
        scaleRow(found[side], row,
                 1 / (side == kProducts ? rootOfWeight(row) : line.size + kPhantomEntries));
      });
      while (averaging.step()) co_yield progress;
    }
    auto gram = gramOf(products);
    while (gram.step()) co_yield progress;
    auto turning = multiply(products, orthonormaliser(gram.finish()) * std::sqrt(weights));
    while (turning.step()) co_yield progress;
    for (uint32_t row = 0; row < products.rows(); ++row) {
      scaleRow(products, row, 1 / rootOfWeight(row));
    }
  }
  co_return found;
}

Steps<Both<Factors>> startingFactors(const Both<Side>& sides, int count, int rounds, float size) {
  auto finding = leadingDirections(sides, Reading::Values, count, rounds);
  while (finding.step()) co_yield finding.progress();
  Both<Factors> factors = finding.finish();
  factors[kCustomers].clear();
  for (uint32_t row = 0; row < factors[kProducts].rows(); ++row)
    scaleRow(factors[kProducts], row, size);
  co_return factors;
}

}  // namespace strata
