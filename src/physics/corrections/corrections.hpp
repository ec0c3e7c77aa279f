#pragma once

#include "physics/substances.hpp"

namespace slosh {

/// The optional density filters, gradient correction and artificial pressure.
class Corrections {
 public:
  explicit Corrections(World& world);

  void configure(const Scene& scene);

  /// The densities that a solver is to answer, and those that the user sees. Without a filter, both
  /// are the sums. Either call overwrites the other's result, and the positions' scratch.
  In<float> solver_densities() { return filter(true); }
  In<float> shown_densities() { return filter(false); }

  /// If so, `correct_gradients` begins each step, in place of the relief of the packing stress.
  bool corrects_gradients() const { return settings_.gradient_correction; }
  void correct_gradients();
  /// With the forces.
  void apply();

 private:
  In<float> filter(bool keeps_lack);

  World& world_;
  SolverSettings settings_;
  Buffer<float> filtered_;
};

}  // namespace slosh
