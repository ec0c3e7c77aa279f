#pragma once

#include "physics/solvers/pressure_passes.hpp"
#include "physics/solvers/solver.hpp"

namespace slosh {

/// PCISPH, IISPH and DFSPH. All three iterate on the pressure until the density that the step will
/// leave is right. They differ in how they predict it, and DFSPH first removes the divergence.
class Incompressible final : public Solver {
 public:
  Incompressible(World& world, const SolverSettings& settings);

  Extras extras() const override;
  double largest_step(const StepConditions& now) const override;
  StepControls controls(const StepConditions& now, double dt) const override;
  double inertia(const StepConditions& /*now*/) const override { return 0; }
  bool is_elastic() const override { return false; }
  bool can_tighten() const override { return !settings_.iterations; }
  void advance(const Forces& apply_forces) override;

 private:
  enum class Goal { no_divergence, rest_density };

  bool removes_divergence() const { return settings_.method == SolverMethod::dfsph; }
  /// Changes `pressures`, and with them the velocities, until the goal is met.
  void solve(Goal goal, Out<float> pressures);
  void measure_error(Goal goal, const Range& particles, In<float> pressures, RateSource source);

  World& world_;
  SolverSettings settings_;
  In<float> densities_;  // of this step, as filtered
  Buffer<float> updates_;
  Buffer<float> pressures_;
  Buffer<float> divergence_pressures_;
  Field<float> lasting_pressures_;
};

}  // namespace slosh
