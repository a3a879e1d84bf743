#include "methods/sides.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/random.hpp"

namespace strata {

void resetOffsets(Both<Factors>& factors) {
  for (const int side : {kCustomers, kProducts}) {
    Factors& table = factors[side];
    for (uint32_t row = 0; row < table.rows(); ++row) {
      table(row, offsetFactor(table.count(), side)) = 0;
      table(row, offsetFactor(table.count(), 1 - side)) = 1;
    }
  }
}

Steps<Done> eachRow(const std::vector<uint32_t>& starts, int factors,
                    std::function<void(uint32_t)> visit) {
  constexpr uint32_t kWorkInStep = 4'000'000;
  constexpr uint32_t kEntriesWorthOfRow = 24;
  const uint32_t rows = starts.size() - 1;
  const uint32_t entriesInStep = kWorkInStep / (factors + 8);
  uint32_t entries = 0;
  for (uint32_t row = 0; row < rows; ++row) {
    visit(row);
    entries += starts[row + 1] - starts[row] + kEntriesWorthOfRow;
    if (entries < entriesInStep) continue;
    entries = 0;
    co_yield static_cast<double>(row) / rows;
  }
  co_return {};
}

Steps<Both<Side>> arrange(const SparseRows& cells,
                          std::function<double(uint32_t, double)> valueOf) {
  Both<Side> sides;
  Side& customers = sides[kCustomers];
  Side& products = sides[kProducts];
  customers = {cells.starts, cells.columns, std::vector<float>(cells.size())};
  co_yield 0;
  std::vector<uint32_t> next = cells.columnSizes();
  products = {std::vector<uint32_t>(cells.columnCount + 1), std::vector<uint32_t>(cells.size()),
              std::vector<float>(cells.size())};
  std::inclusive_scan(next.begin(), next.end(), products.starts.begin() + 1);
  std::copy_n(products.starts.begin(), cells.columnCount, next.begin());
  auto dealing = eachRow(cells.starts, 16, [&](uint32_t customer) {
    for (uint32_t entry = cells.starts[customer]; entry < cells.starts[customer + 1]; ++entry) {
      const uint32_t place = next[cells.columns[entry]]++;
      products.others[place] = customer;
      products.values[place] = customers.values[entry] =
          static_cast<float>(valueOf(customer, cells.values[entry]));
    }
  });
  while (dealing.step()) co_yield dealing.progress();
  for (Side& side : sides) {
    uint32_t longest = 0;
    for (uint32_t row = 0; row < side.rows(); ++row) longest = std::max(longest, side.sizeOf(row));
    side.ones.assign(longest, 1);
  }
  co_return sides;
}

namespace {

// Whether a dense pass over `table` that has just done `row` should yield.
bool endsDenseStep(const Factors& table, uint32_t row) {
  return (row + 1) % (table.count() > 64 ? 1024 : 16384) == 0;
}

[[gnu::noinline]] void multiplyRow(Lanes* row, const Factors& matrix, Lanes* scratch) {
  timesMatrix(row, matrix, scratch);
  for (int v = 0; v < matrix.vectors(); ++v) row[v] = scratch[v];
}

[[gnu::noinline]] void scaleRow(Factors& table, uint32_t row, float factor) {
  for (int v = 0; v < table.vectors(); ++v) table[row][v] *= factor;
}

}  // namespace

Steps<Matrix> gramOf(const Factors& table) {
  constexpr uint32_t kBlock = 512;
  // Floats would lose digits over millions of rows.
  Matrix sum = Matrix::Zero(table.count(), table.count());
  Factors ofBlock(4 * table.vectors(), table.count());
  std::vector<uint32_t> block(kBlock);
  for (uint32_t first = 0; first < table.rows(); first += kBlock) {
    std::iota(block.begin(), block.end(), first);
    ofBlock.clear();
    addOuterProducts(table, {block.data(), nullptr, std::min(kBlock, table.rows() - first)},
                     ofBlock);
    sum += ofBlock.toMatrix().topRows(table.count());
    if (endsDenseStep(table, first + kBlock - 1)) co_yield 0;
  }
  co_return sum;
}

Steps<Done> multiply(Factors& table, Matrix matrix) {
  const Factors by(matrix);
  Factors scratch(1, table.count());
  for (uint32_t row = 0; row < table.rows(); ++row) {
    multiplyRow(table[row], by, scratch[0]);
    if (endsDenseStep(table, row)) co_yield 0;
  }
  co_return {};
}

// Gram and Schmidt's process, on the coefficients.
Matrix orthonormaliser(const Matrix& gram) {
  constexpr double kLeastNewShare = 1e-4;  // Well above the rounding of a sum of floats.
  const Index count = gram.rows();
  Matrix made = Matrix::Identity(count, count);  // One row a new column.
  for (Index column = 0; column < count; ++column) {
    double left = gram(column, column);
    for (Index earlier = 0; earlier < column; ++earlier) {
      const double shared = made.row(earlier).dot(gram.row(column));
      made.row(column) -= shared * made.row(earlier);
      left -= shared * shared;
    }
    const bool adds = left > kLeastNewShare * gram(column, column) && left > 1e-24;
    made.row(column) *= adds ? 1 / std::sqrt(left) : 0;
  }
  return made.transpose();
}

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
  const double weights = byProduct.values.size() + double{kPhantomEntries} * byProduct.rows();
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
