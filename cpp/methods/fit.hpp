#pragma once

#include <functional>
#include <memory>

#include "base/steps.hpp"
#include "data/split.hpp"
#include "model/model.hpp"

namespace strata {

enum class Method { Svd, Iterative, Als, Nmf, Implicit };

struct FitOptions {
  Method method = Method::Svd;
  bool centred = true;  // For Method::Svd.
  int maxLayers = 0;    // 0 leaves it to the method.
  double penalty = 0;   // For Method::Iterative: what each σ is shrunk by. 0 tunes it.
  bool purchases = false;
  // If set, gets usable models of early rounds, each with its round, while the fit goes on.
  std::function<void(std::unique_ptr<Model>, int)> onDraft{};
  // If set, a draft is made only while it says so.
  std::function<bool()> isDraftDue{};
};

Steps<std::unique_ptr<Model>> fit(const Training& training, FitOptions options);

}  // namespace strata
