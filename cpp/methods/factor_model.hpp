#pragma once

// Turns the factors that a method has learnt into a Model.

#include <memory>

#include "methods/customer_step.hpp"
#include "methods/methods.hpp"

namespace strata {

// Places every customer by `step`, and keeps `layers` layers. A draft spares that, and takes the
// customers from where the fit has them.
Fitting factorModel(const Training& training, const FitOptions& options, int layers,
                    std::unique_ptr<const CustomerStep> step, const Factors* draft = nullptr);

// Makes a draft, and hands it to `options.onDraft`.
Steps<Done> offerDraft(const Training& training, const FitOptions& options, int layers,
                       std::unique_ptr<const CustomerStep> step, const Factors& customers,
                       int round);

}  // namespace strata
