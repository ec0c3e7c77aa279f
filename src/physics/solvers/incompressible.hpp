#pragma once

#include "physics/solvers/solver.hpp"

namespace slosh {

/// PCISPH, IISPH and DFSPH. All three iterate on the pressure until the density that the step will
/// leave is right. They differ in how they predict it, and DFSPH first removes the divergence.
class Incompressible final : public Solver {
 public:
  Incompressible(World& world, const SolverSettings& settings);

  double largest_step(const StepConditions& now) const override;
  StepControls controls(const StepConditions& now, double dt) const override;
  double inertia(const StepConditions& /*now*/) const override { return 0; }
  void advance(const Forces& apply_forces) override;

 private:
  enum class Goal { no_divergence, rest_density };

  /// Finds `pressures` that turn `before` into `after`.
  void solve(Goal goal, Out<Record> pressures, In<Record> before, Out<Record> after);
  void measure_error(Goal goal, In<Record> pressures, In<Record> velocities);

  World& world_;
  SolverSettings settings_;
  Buffer<float> updates_;
  Buffer<float> directions_;
};

}  // namespace slosh
