#pragma once

#include "physics/solvers/solver.hpp"

namespace slosh {

/// Weakly compressible SPH (Monaghan 1994). Its speed of sound follows the flow, and is as low as
/// the limit on compression allows.
class Wcsph final : public Solver {
 public:
  Wcsph(World& world, const SolverSettings& settings);

  Extras extras() const override;
  double largest_step(const StepConditions& now) const override;
  StepControls controls(const StepConditions& now, double dt) const override;
  double inertia(const StepConditions& now) const override;
  bool is_elastic() const override { return true; }
  bool can_tighten() const override { return !settings_.time_step; }
  void advance(const Forces& apply_forces) override;

 private:
  double sound_speed(const StepConditions& now) const;
  float sealed_offset(const StepConditions& now) const;

  World& world_;
  SolverSettings settings_;
  Field<float> carried_densities_;
  Field<float> elastic_pressures_;
};

}  // namespace slosh
