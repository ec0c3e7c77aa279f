#include "physics/stepper.hpp"

#include <algorithm>
#include <cmath>

#include "core/errors.hpp"
#include "physics/forces/force_pass.hpp"

namespace slosh {
namespace {

constexpr int most_failures = 12;
constexpr int most_tightenings = 4;
constexpr double most_caution = 16;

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
                     .max_speed = std::max(double{now.motion.max_speed}, tool ? tool->speed() : 0),
                     .compression = now.density.compression,
                     .max_compression = settings_.max_compression_or_default(),
                     .caution = caution_});
  controls.viscosity = static_cast<float>(std::max(viscosity_, numerical_viscosity()));
  controls.previous_dt = previous_dt_;
  controls.dt = static_cast<float>(settings_.time_step.value_or(controls.dt));
  controls.dt =
      std::min(controls.dt, float(KNOB(VISC, 1)) / (controls.viscosity * world_.spectrum.viscous));
  return controls;
}

StepReport Stepper::step(double remaining) {
  const double before = world_.surveyed().density.compression;
  const double allowed = std::max(before, settings_.max_compression_or_default());
  int failures = 0;
  int tightenings = 0;
  while (true) {
    StepControls controls = plan();
    const double largest = std::ldexp(double{controls.dt}, -failures);
    const double steps = std::max(1.0, std::ceil(remaining / largest - 1e-4));
    const double dt = std::isfinite(remaining) ? remaining / steps : largest;
    controls.dt = static_cast<float>(dt);
    attempt(controls);

    const StepState& after = world_.surveyed();
    const bool failed = after.motion.failed != 0;
    const bool too_dense = after.density.compression > allowed && tightenings < most_tightenings &&
                           !settings_.iterations;
    if (!failed && !too_dense) {
      world_.commit();
      if (tool) tool->move(dt);
      previous_dt_ = controls.dt;
      adapt_caution(before, dt);
      return {dt, steps == 1, failures + tightenings};
    }
    world_.roll_back();
    if (!failed) {
      ++tightenings;
      caution_ = std::min(caution_ * KNOB(JUMP, 1.5), most_caution);
    } else if (++failures == most_failures) {
      throw StepError("the step blew up");
    }
  }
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

void Stepper::adapt_caution(double before, double /*dt*/) {
  const double limit = settings_.max_compression_or_default();
  const double after = world_.surveyed().density.compression;
  const double expected = (after + KNOB(LOOK, 3) * (after - before)) / limit;
  const double error = expected - KNOB(AIM, 0.8);
  caution_ =
      std::clamp(caution_ * std::exp(std::clamp(KNOB(GAIN, 0.3) * error, -KNOB(DECAY, 0.02), 0.2)),
                 1.0, most_caution);
}

}  // namespace slosh
