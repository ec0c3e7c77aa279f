#pragma once

#include "physics/solvers/solver.hpp"

namespace slosh {

/// Weakly compressible SPH (Monaghan 1994). Its speed of sound follows the flow, and is as low as
/// the limit on compression allows.
class Wcsph final : public Solver {
 public:
  Wcsph(World& world, const SolverSettings& settings);

  StepControls plan(const StepConditions& conditions) const override;
  void advance(const Forces& apply_forces) override;

 private:
  World& world_;
  SolverSettings settings_;
  Field<float> carried_densities_;
};

}  // namespace slosh
