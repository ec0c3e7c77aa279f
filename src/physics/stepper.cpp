#include "physics/stepper.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/errors.hpp"
#include "physics/forces/force_pass.hpp"

namespace slosh {
namespace {

constexpr int most_failures = 12;  // each halves the step
constexpr double most_caution = 16;
constexpr double caution_on_retry = 1.5;

// Caution steers the compression towards this share of its limit. It rises faster than it falls.
constexpr double aim = 0.85;
constexpr double gain = 0.3;
constexpr double fastest_rise = 0.2;
constexpr double fastest_fall = 0.02;

}  // namespace

Stepper::Stepper(World& world, const Scene& scene) : world_(world) { configure(scene); }

void Stepper::configure(const Scene& scene) {
  viscosity_ = scene.material().viscosity / scene.material().density / square(scene.spacing);
  if (solver_ && scene.solver == settings_) return;
  solver_ = make_solver(world_, scene.solver);
  settings_ = scene.solver;
  caution_ = 1;
  previous_dt_ = 0;
}

double Stepper::flow_speed() const {
  const Float3& g = world_.gravity;
  // At least the speed of a fall by one spacing, and never quite zero.
  const double least = std::max(std::sqrt(2.0 * std::hypot(g[0], g[1], g[2])), 0.1);
  return std::max(double{world_.surveyed().motion.flow_speed}, least);
}

double Stepper::numerical_viscosity() const { return settings_.damping * flow_speed(); }

StepControls Stepper::plan() const {
  const StepState& now = world_.surveyed();
  StepControls controls =
      solver_->plan({.flow_speed = flow_speed(),
                     .rms_speed = now.motion.rms_speed,
                     .max_speed = std::max(double{now.motion.max_speed}, tool ? tool->speed() : 0),
                     .compression = now.density.compression,
                     .max_compression = settings_.max_compression_or_default(),
                     .caution = caution_});
  controls.viscosity = static_cast<float>(std::max(viscosity_, numerical_viscosity()));
  controls.previous_dt = previous_dt_;
  controls.dt = static_cast<float>(settings_.time_step.value_or(controls.dt));
  // Half the limit of the explicit viscous term.
  controls.dt = std::min(controls.dt, 1 / (controls.viscosity * world_.spectrum.viscous));
  return controls;
}

StepReport Stepper::step(double remaining) {
  const double before = world_.surveyed().density.compression;
  const double allowed = std::max(before, settings_.max_compression_or_default());
  for (int retries = 0, failures = 0;; ++retries) {
    StepControls controls = plan();
    const double largest = std::ldexp(double{controls.dt}, -failures);
    const double steps = std::max(1.0, std::ceil(remaining / largest - 1e-4));
    const double dt = std::isfinite(remaining) ? remaining / steps : largest;
    controls.dt = static_cast<float>(dt);
    attempt(controls);

    const Failure failure = world_.surveyed().motion.failure;
    const bool too_dense =
        world_.surveyed().density.compression > allowed && can_tighten() && caution_ < most_caution;
    if (failure == Failure::none && !too_dense) {
      world_.commit();
      if (tool) tool->move(dt);
      previous_dt_ = controls.dt;
      adapt_caution(before, dt);
      return {dt, steps == 1, retries};
    }
    world_.roll_back();
    if (failure == Failure::none) {
      caution_ = std::min(caution_ * caution_on_retry, most_caution);
    } else if (++failures == most_failures) {
      throw StepError(
          fmt::format("{}, even with a step of {:.3g} s. Lower the speeds or the gravity{}.",
                      failure == Failure::not_finite ? "A velocity became infinite or not a number"
                                                     : "Particles jumped over their neighbours",
                      dt, settings_.time_step ? ", or remove solver.time_step" : ""));
    }
  }
}

/// What the user has fixed is not ours to change.
bool Stepper::can_tighten() const {
  const bool fixed = settings_.method == SolverMethod::wcsph ? settings_.time_step.has_value()
                                                             : settings_.iterations.has_value();
  return !fixed;
}

void Stepper::attempt(const StepControls& controls) {
  world_.begin_step(controls);
  solver_->advance([this, dt = controls.dt](In<Record> velocities) {
    world_.executor.time_as(Stage::forces);
    world_.executor.for_each(
        world_.particles(),
        ApplyForces{world_.neighbourhood(), world_.gravity, world_.state, world_.positions,
                    velocities, world_.walls, world_.predicted});
    if (tool) tool->apply(dt);
  });
  world_.survey();
}

void Stepper::adapt_caution(double before, double dt) {
  const double limit = settings_.max_compression_or_default();
  const double after = world_.surveyed().density.compression;
  // An excess that is already on its way out needs no more force behind it.
  if (!can_tighten() || (after > limit && after < before)) return;
  // Looks as far ahead as the flow takes to move by a spacing.
  const double expected = after + (after - before) / (dt * flow_speed());
  const double change = std::clamp(gain * (expected / limit - aim), -fastest_fall, fastest_rise);
  caution_ = std::clamp(caution_ * std::exp(change), 1.0, most_caution);
}

}  // namespace slosh
