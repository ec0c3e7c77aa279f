#include "physics/stepper.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "core/errors.hpp"
#include "physics/forces/force_pass.hpp"

namespace slosh {
namespace {

constexpr int most_failures = 12;  // each halves the step
constexpr double explosion = 2;    // times the flow speed, in one step
constexpr double collapse = 0.25;  // mean compression
constexpr double most_caution = 100;

// Caution steers the compression towards this share of its limit. It rises faster than it falls.
constexpr double aim = 0.85;
constexpr double gain = 0.2;
constexpr double fastest_rise = 0.15;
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
  // At least the speed of a fall by one spacing, and never quite zero.
  const double least = std::max(std::sqrt(2 * glm::length(to_dvec3(world_.gravity))), 0.1);
  return std::max(double{world_.surveyed().motion.flow_speed}, least);
}

double Stepper::sound_speed() const { return solver_->controls(conditions(), 0).sound_speed; }

double Stepper::viscosity() const { return std::max(viscosity_, numerical_viscosity()); }

double Stepper::numerical_viscosity() const { return settings_.damping * flow_speed(); }

StepConditions Stepper::conditions() const {
  const StepState& now = world_.surveyed();
  return {.flow_speed = flow_speed(),
          .rms_speed = now.motion.rms_speed,
          .max_speed = std::max(double{now.motion.max_speed}, tool ? tool->speed() : 0),
          .extent = std::pow(std::max(now.count, 1U), 1.0 / world_.dimensions),
          .compression = now.density.compression,
          .max_compression = settings_.max_compression_or_default(),
          .caution = caution_};
}

double Stepper::largest_step() const {
  const double viscous = 1 / (viscosity() * world_.spectrum.viscous);  // half the stability limit
  return std::min(settings_.time_step.value_or(solver_->largest_step(conditions())), viscous);
}

StepControls Stepper::controls(double dt) const {
  StepControls controls = solver_->controls(conditions(), dt);
  controls.dt = static_cast<float>(dt);
  controls.previous_dt = previous_dt_;
  controls.viscosity = static_cast<float>(viscosity());
  return controls;
}

StepReport Stepper::step(double remaining) {
  const double before = world_.surveyed().density.compression;
  const double speed_before = std::max(flow_speed(), tool ? tool->speed() : 0);
  for (int retries = 0, failures = 0;; ++retries) {
    const double largest = std::ldexp(largest_step(), -failures);
    const double steps = std::max(1.0, std::ceil(remaining / largest - 1e-4));
    const double dt = std::isfinite(remaining) ? remaining / steps : largest;
    attempt(controls(dt));

    const char* const fault = find_fault(speed_before);
    const double lacking = fault == nullptr ? caution_lacking(before) : 2;
    if (fault == nullptr && lacking == 1) {
      world_.commit();
      if (tool) tool->move(dt);
      previous_dt_ = static_cast<float>(dt);
      adapt_caution(before);
      return {dt, steps == 1, retries};
    }
    world_.roll_back();
    if (can_tighten()) caution_ = std::min(caution_ * lacking, most_caution);
    if (fault != nullptr && ++failures == most_failures) {
      throw StepError(fmt::format("{}, even with a step of {:.3g} s. {}", fault, dt,
                                  settings_.time_step || settings_.iterations
                                      ? "Remove solver.time_step and solver.iterations."
                                      : "Try another solver or kernel, or less fluid."));
    }
  }
}

const char* Stepper::find_fault(double speed_before) const {
  const MotionSurvey& motion = world_.surveyed().motion;
  if (motion.failure == Failure::not_finite) return "A velocity became infinite or not a number";
  if (motion.failure == Failure::moved_too_far) return "Particles jumped over their neighbours";
  if (motion.flow_speed > explosion * speed_before) return "The fluid's energy exploded";
  if (world_.surveyed().density.compression > collapse) return "The fluid collapsed";
  return nullptr;
}

/// By what factor caution has to rise for the step to be taken again; 1 if it can stand.
double Stepper::caution_lacking(double before) const {
  if (!can_tighten() || caution_ == most_caution) return 1;
  const double allowed = std::max(before, settings_.max_compression_or_default());
  const double after = world_.surveyed().density.compression;
  const double peak = after + solver_->inertia(conditions()) * (after - before);
  if (peak <= allowed && after <= allowed) return 1;
  return std::clamp(peak / allowed, 1.5, 4.0);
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

void Stepper::adapt_caution(double before) {
  const double limit = settings_.max_compression_or_default();
  const double after = world_.surveyed().density.compression;
  // An excess that is already on its way out needs no more force behind it.
  if (!can_tighten() || (after > limit && after < before)) return;
  const double expected = after + std::max(solver_->inertia(conditions()), 3.0) * (after - before);
  const double change = std::clamp(gain * (expected / limit - aim), -fastest_fall, fastest_rise);
  caution_ = std::clamp(caution_ * std::exp(change), 1.0, most_caution);
}

}  // namespace slosh
