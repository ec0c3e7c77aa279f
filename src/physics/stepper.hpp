#pragma once

#include <memory>
#include <optional>

#include "physics/forces/mouse_tool.hpp"
#include "physics/solvers/solver.hpp"
#include "physics/world.hpp"

namespace slosh {

struct StepReport {
  double dt = 0;
  bool arrived = false;  // it took all the time that remained
  int retries = 0;
};

/// Sizes each step, judges it by its outcome, and takes it again more carefully if need be.
class Stepper {
 public:
  Stepper(World& world, const Scene& scene);

  /// The world must be refreshed afterwards.
  void configure(const Scene& scene);

  /// Takes a step that divides `remaining` evenly. Throws StepError, having changed nothing.
  StepReport step(double remaining);

  /// What the next step would use.
  StepControls plan() const;
  /// Kinematic, in spacings^2 per second.
  double numerical_viscosity() const;
  double flow_speed() const;

  std::optional<MouseTool> tool;

 private:
  void attempt(const StepControls& controls);
  bool can_tighten() const;
  void adapt_caution(double compression_before, double dt);

  World& world_;
  SolverSettings settings_;
  double viscosity_ = 0;  // kinematic
  std::unique_ptr<Solver> solver_;
  double caution_ = 1;
  float previous_dt_ = 0;
};

}  // namespace slosh
