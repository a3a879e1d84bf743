#include "methods/normal_equations.hpp"

#include <algorithm>
#include <cmath>

namespace strata {
namespace {

Doubles& fourAt(double* first) { return *reinterpret_cast<Doubles*>(first); }
const Doubles& fourAt(const double* first) { return *reinterpret_cast<const Doubles*>(first); }

// Both work on places `from` to `end`, in fours.
[[gnu::always_inline]] inline double dotOf(const double* one, const double* other, int from,
                                           int end) {
  Doubles sum{};
  for (int at = from; at < end; at += 4) sum += fourAt(one + at) * fourAt(other + at);
  return (sum[0] + sum[2]) + (sum[1] + sum[3]);
}
[[gnu::always_inline]] inline void subtractMultiple(double* sum, double factor, const double* row,
                                                    int from, int end) {
  for (int at = from; at < end; at += 4) fourAt(sum + at) -= factor * fourAt(row + at);
}

int inFours(int size) { return (size + 3) / 4 * 4; }

}  // namespace

void NormalEquations::assemble(const Factors& products, Line rated, const double* values,
                               double* b) {
  rated_ = static_cast<int>(rated.size);
  design_.resize(std::max(design_.size(), size_t{rated.size} * width));
  if (!isShort()) gram_.setZero();
  constexpr int kRun = 48;  // Of rows, which stay in the first cache.
  for (int first = 0; first < rated_; first += kRun) {
    const int run = std::min(kRun, rated_ - first);
    for (int entry = first; entry < first + run; ++entry) {
      const Lanes* q = products[rated.others[entry]];
      const double root = std::sqrt(double{rated.values[entry]});
      const double value = values[entry];
      double* row = designRow(entry);
      for (const double *end = row + width, *start = row; row != end; row += 4) {
        const Doubles four = __builtin_convertvector(*q++, Doubles);
        fourAt(b + (row - start)) += value * four;
        fourAt(row) = root * four;
      }
    }
    for (int row = 0; !isShort() && row < count; row += 4) {
      addGramRows(designRow(first), run, width, row, 1.0, gram_.data());
    }
  }
}

void NormalEquations::factorise(const double* precision) {
  double* system = upper_.data();
  if (!isShort()) {
    std::copy_n(gram_.data(), gram_.size(), system);
    for (int row = 0; row < count; ++row) system[row * width + row] += precision[row];
    return cholesky(count);
  }
  double* inverse = inversePrecision_.data();
  double* scaled = ofFactors_.data();
  for (int factor = 0; factor < count; ++factor) inverse[factor] = 1 / precision[factor];
  const int stride = inFours(rated_);
  for (int row = 0; row < stride; ++row) {
    for (int at = 0; row < rated_ && at < width; at += 4) {
      fourAt(scaled + at) = fourAt(inverse + at) * fourAt(designRow(row) + at);
    }
    for (int column = row / 4 * 4; column < stride; ++column) {
      const bool counts = row <= column && column < rated_;
      system[row * stride + column] =
          counts ? dotOf(scaled, designRow(column), 0, width) + (row == column) : 0;
    }
  }
  cholesky(rated_);
}

// An unknown that the earlier ones already determine comes out as 0.
void NormalEquations::cholesky(int size) {
  const int stride = inFours(size);
  double* upper = upper_.data();
  double* inverses = inverseDiagonal_.data();
  for (int row = 0; row < size; ++row) inverses[row] = 1e-14 * upper[row * stride + row];
  for (int first = 0; first < size; first += 4) {
    if (first > 0) addGramRows(upper, first, stride, first, -1.0, upper);
    const int end = std::min(first + 4, size);
    for (int row = first; row < end; ++row) {
      double* own = upper + row * stride;
      const double noise = inverses[row];
      const double inverse = inverses[row] = own[row] > noise ? 1 / std::sqrt(own[row]) : 0;
      Doubles& corner = fourAt(own + first);
      corner = Doubles{0, 1, 2, 3} > static_cast<double>(row - first) ? corner : Doubles{};
      for (int at = first; at < stride; at += 4) fourAt(own + at) *= inverse;
      for (int later = row + 1; later < end; ++later) {
        subtractMultiple(upper + later * stride, own[later], own, first, stride);
      }
    }
  }
}

void NormalEquations::substitute(int size, double* b) {
  const int stride = inFours(size);
  const double* upper = upper_.data();
  const double* inverses = inverseDiagonal_.data();
  for (int row = 0; row < size; ++row) {
    subtractMultiple(b, b[row] * inverses[row], upper + row * stride, row / 4 * 4, stride);
  }
  for (int row = size - 1; row >= 0; --row) {
    const double known = dotOf(upper + row * stride, b, row / 4 * 4, stride);
    b[row] = (b[row] * inverses[row] - known) * inverses[row];
  }
}

void NormalEquations::solve(double* b) {
  if (!isShort()) return substitute(count, b);
  const double* inverse = inversePrecision_.data();
  double* x = ofFactors_.data();
  double* shares = ofRatings_.data();
  for (int at = 0; at < width; at += 4) fourAt(x + at) = fourAt(inverse + at) * fourAt(b + at);
  for (int entry = 0; entry < inFours(rated_); ++entry) {
    shares[entry] = entry < rated_ ? dotOf(designRow(entry), x, 0, width) : 0;
  }
  substitute(rated_, shares);
  for (int entry = 0; entry < rated_; ++entry) {
    subtractMultiple(b, shares[entry], designRow(entry), 0, width);
  }
  for (int at = 0; at < width; at += 4) fourAt(b + at) *= fourAt(inverse + at);
}

void NormalEquations::subtractFit(const double* x, double* b) {
  for (int entry = 0; entry < rated_; ++entry) {
    subtractMultiple(b, dotOf(designRow(entry), x, 0, width), designRow(entry), 0, width);
  }
}

}  // namespace strata
