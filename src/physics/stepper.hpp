#pragma once

#include <memory>
#include <optional>

#include "physics/forces/held_tool.hpp"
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

  // What the next step will use, in the world's units.
  double flow_speed() const;
  double sound_speed() const;
  double numerical_viscosity() const;  // kinematic

  std::optional<HeldTool> tool;

 private:
  double extent() const;
  double compression_limit() const;
  StepConditions conditions() const;
  double largest_step() const;
  double size_step(double remaining);
  double wall_speed(double dt) const;
  double relief(double time) const;
  bool is_trapped() const;
  float crushing_pressure() const;
  bool was_compressed_by_births() const;
  bool is_driven() const;
  StepControls controls(double dt) const;
  void attempt(double dt, double relief);
  const char* find_fault(double compression_before, double dt) const;
  double caution_lacking(const StepConditions& before, double dt) const;
  void adapt_caution(double before);

  World& world_;
  SolverSettings settings_;
  std::unique_ptr<Solver> solver_;
  double sliding_speed_ = 0;  // of the fastest wall along itself
  double wall_speed_ = 0;     // the highest at which walls drive the fluid in this step
  double caution_ = 1;
  double recent_load_ = 1;  // the expected compression over the one aimed at
  double unrelieved_ = 0;   // s since the packing stress was last relieved
  float previous_dt_ = 0;
  // The flow speed that the fluid can have come by honestly. It is raised to the present one
  // whenever the user or the particle count changes anything.
  double speed_budget_ = 0;
  std::optional<std::uint32_t> budgeted_count_;
};

}  // namespace slosh
