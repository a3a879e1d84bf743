#pragma once

// Turns the factors that a method has learnt into a Model.

#include <memory>

#include "methods/customer_step.hpp"
#include "methods/methods.hpp"

namespace strata {

// For factors P and Q: P·toRows and Q·toColumns have unit columns, and with `weights` they are the
// layers of P·Qᵀ. A layer of no weight has zeros in all three.
struct Rotation {
  Matrix toRows{};
  Vector weights{};
  Matrix toColumns{};
};

// The orthogonal layers, from PᵀP and QᵀQ. A weight up to `negligible` counts as none.
Rotation rotationOf(const Matrix& customerGram, const Matrix& productGram, double negligible);

// Places every customer by `step`, and keeps `layers` layers. A draft spares that, and takes the
// customers from where the fit has them.
Fitting factorModel(const Training& training, const FitOptions& options, int layers,
                    std::unique_ptr<const CustomerStep> step, const Factors* draft = nullptr);

// Makes a draft, and hands it to `options.onDraft`.
Steps<Done> offerDraft(const Training& training, const FitOptions& options, int layers,
                       std::unique_ptr<const CustomerStep> step, const Factors& customers,
                       int round);

}  // namespace strata
