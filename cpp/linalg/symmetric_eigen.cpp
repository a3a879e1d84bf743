#include <Eigen/Eigenvalues>

#include "linalg/dense.hpp"

namespace strata {

Eigenpairs symmetricEigen(const MatrixView& symmetric) {
  if (symmetric.size() == 0) return {};
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver{Eigen::MatrixXd(symmetric)};
  return {.values = solver.eigenvalues().reverse(),
          .vectors = solver.eigenvectors().rowwise().reverse()};
}

}  // namespace strata
