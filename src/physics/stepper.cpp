#include "physics/stepper.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <new>

#include "core/errors.hpp"

namespace slosh {
namespace {

constexpr int most_failures = 12;    // each halves the step
constexpr double explosion = 2;      // times the flow speed that the energy put in allows
constexpr double collapse = 0.05;    // mean compression above the limit
constexpr double overshoot = 1.003;  // times the flow speed, in one step
constexpr double newborn_compression = 0.15;
constexpr double most_newborn_compression = 0.01;  // of the mean
constexpr double most_caution = 100;

/// Trapped fluid is removed where its pressure is this many times what the walls' speed and its own
/// weight explain.
constexpr double crushing = 50;
/// From this caution on, spouts take back what is under that pressure.
constexpr double backflow_caution = 6;

// Caution steers the compression towards this share of its limit. It rises faster than it falls.
constexpr double aim = 0.85;
constexpr double gain = 0.17;
constexpr double fastest_rise = 0.15;
constexpr double fastest_fall = 0.02;

// The share of the packing stress that is taken out. With all of it, a pool would never come to
// rest.
constexpr double free_relief = 0.8;
constexpr double full_relief = 1;
constexpr double similar_mass = 0.85;
/// The stress changes slowly, so short steps gather it until the flow speed has covered this much.
constexpr double relief_travel = 0.15;
// The rms speed, as a share of the flow speed, over which it fades out.
constexpr double slow = 0.2;
constexpr double swift = 0.3;

double fastest_sliding(const Scene& scene) {
  double fastest = 0;
  for (int face = 0; face < 2 * scene.dimensions; ++face) {
    fastest = std::max(fastest, glm::length(scene.domain.face(face / 2, face % 2).wall.sliding));
  }
  for (const Solid& solid : scene.solids)
    fastest = std::max(fastest, glm::length(solid.wall.sliding));
  return fastest;
}

}  // namespace

Stepper::Stepper(World& world, const Scene& scene) : world_(world) { configure(scene); }

void Stepper::configure(const Scene& scene) {
  sliding_speed_ = fastest_sliding(scene) / scene.spacing;
  budgeted_count_.reset();
  if (solver_ && scene.solver == settings_) return;
  solver_ = make_solver(world_, scene.solver);
  world_.extras = solver_->extras();
  settings_ = scene.solver;
  caution_ = 1;
}

double Stepper::flow_speed() const {
  // At least the speed of a fall by one spacing, and never quite zero.
  const double least = std::max(std::sqrt(2 * glm::length(to_dvec3(world_.gravity))), 0.1);
  return std::max({double{world_.surveyed().motion.flow_speed}, least,
                   std::sqrt(2 * world_.background.pressure()), world_.tension.speed(),
                   world_.heat.speed()});
}

double Stepper::sound_speed() const { return solver_->controls(conditions(), 0).sound_speed; }

double Stepper::numerical_viscosity() const {
  return settings_.damping * std::max(flow_speed(), world_.tension.damping_speed());
}

double Stepper::extent() const {
  const StepState& now = world_.surveyed();
  const double side = std::pow(std::max(now.count, 1U), 1.0 / world_.dimensions);
  const double gravity = glm::length(to_dvec3(world_.gravity));
  // A tank is at least two particles wide, so fluid that seems deeper is falling.
  const double deepest = now.count / std::pow(2.0, world_.dimensions - 1);
  return gravity > 0 ? std::max(side, std::min(now.motion.head / gravity, deepest)) : side;
}

/// A layer that is born under water is compressed at once, however short the step.
double Stepper::compression_limit() const {
  // WCSPH takes long to work that off, and so feels an inflow's layers too.
  const bool slow_to_settle = solver_->is_elastic();
  const double newborn = world_.spouts.running_batch(slow_to_settle) * newborn_compression *
                         (slow_to_settle ? 2.5 : 1);
  return settings_.max_compression_or_default() +
         std::min(newborn / std::max(world_.surveyed().count, 1U), most_newborn_compression);
}

StepConditions Stepper::conditions() const {
  const StepState& now = world_.surveyed();
  return {
      .flow_speed = flow_speed(),
      .rms_speed = now.motion.rms_speed,
      .max_speed = std::max({double{now.motion.max_speed}, wall_speed_, tool ? tool->speed() : 0}),
      .extent = extent(),
      .compression = now.density.compression,
      .max_compression = compression_limit(),
      .caution = caution_,
      .background = world_.background.pressure(),
      .sealed = world_.background.sealed()};
}

double Stepper::largest_step() const {
  const double wanted = std::min({settings_.time_step.value_or(solver_->largest_step(conditions())),
                                  world_.tension.largest_step(), world_.heat.largest_step(),
                                  world_.dye.largest_step()});
  return world_.viscosity.largest_step(wanted, numerical_viscosity());
}

/// The speed of the solids and the sources, and that which the tank's motion can give the fluid
/// within `dt`.
double Stepper::wall_speed(double dt) const {
  double speed = world_.bodies.top_speed(world_.time, dt);
  speed = std::max(speed, world_.tank_motion.jolt(world_.time, dt));
  return std::max(
      {speed / world_.units.spacing, world_.spouts.top_speed(dt), world_.regions.top_speed(dt)});
}

/// Walls that are about to move fast shorten the step, which may in turn slow them.
double Stepper::size_step(double remaining) {
  wall_speed_ = sliding_speed_;
  double dt = std::min(
      {largest_step(), remaining, world_.bodies.longest_step(), world_.tank_motion.longest_step()});
  double speed = wall_speed(dt);
  while (speed * dt > SolidWalls::solid_travel) {
    dt *= std::clamp(0.95 * SolidWalls::solid_travel / (speed * dt), 0.25, 0.9);
    speed = wall_speed(dt);
  }
  wall_speed_ = std::max(speed, sliding_speed_);
  return std::min(dt, largest_step());
}

/// In fast flow the packing stress is small beside the fluid's inertia, and not worth its two
/// passes.
double Stepper::relief(double time) const {
  const double liveliness = world_.surveyed().motion.rms_speed / flow_speed();
  const double need = std::clamp((swift - liveliness) / (swift - slow), 0.0, 1.0);
  // Under a gas, a liquid bears its whole weight, as a pool does.
  const bool filled = world_.background.is_filled() && !world_.substances.holds_gas();
  // What is left of the stress would hold differences in weight of a few percent for ever.
  const bool delicate = world_.heat.speed() > 0 || (world_.substances.mixed() &&
                                                    world_.substances.least_mass() > similar_mass);
  return time * (filled ? full_relief : need * (delicate ? full_relief : free_relief));
}

/// Whether anything but gravity may give the fluid energy. Solids also move the floor that its
/// height is measured from.
bool Stepper::is_driven() const {
  return tool || wall_speed_ > 0 || !world_.bodies.all.empty() || world_.walls.push_back() ||
         world_.tension.acts() || world_.heat.speed() > 0 || world_.tank_motion.moves() ||
         world_.background.pressure() > 0 || world_.surveyed().count != budgeted_count_;
}

/// Whether the fluid has been left less room than it needs: nearly all the caution there is has not
/// brought its compression down. WCSPH can be that far out for a while in a violent splash.
bool Stepper::is_trapped() const {
  const double load = world_.surveyed().density.compression / compression_limit();
  return caution_ > most_caution / 2 && load > (solver_->is_elastic() ? 4 : aim);
}

float Stepper::crushing_pressure() const {
  return static_cast<float>(crushing * (square(wall_speed_) + square(world_.tension.speed()) +
                                        world_.surveyed().motion.head));
}

/// A shorter step would not undo it.
bool Stepper::was_compressed_by_births() const {
  return world_.surveyed().emitted > 0 &&
         compression_limit() > settings_.max_compression_or_default();
}

StepControls Stepper::controls(double dt) const {
  StepControls controls = solver_->controls(conditions(), dt);
  controls.background += static_cast<float>(world_.tension.suction());
  controls.dt = static_cast<float>(dt);
  controls.previous_dt = previous_dt_ > 0 ? previous_dt_ : controls.dt;
  if (is_trapped()) controls.crushing_pressure = crushing_pressure();
  controls.viscosity = static_cast<float>(world_.viscosity.plan(dt, numerical_viscosity()));
  return controls;
}

StepReport Stepper::step(double remaining) {
  if (world_.stale()) world_.refresh();
  world_.make_room_for_spouts();
  const double caution_before = caution_;
  double largest = size_step(remaining);
  const StepConditions before = conditions();
  if (is_driven()) {
    speed_budget_ = std::max({speed_budget_, flow_speed(), wall_speed_, tool ? tool->speed() : 0});
    budgeted_count_ = world_.surveyed().count;
  }
  for (int retries = 0, failures = 0;; ++retries) {
    if (retries > 0) largest = std::ldexp(size_step(remaining), -failures);
    const double steps = std::max(1.0, std::ceil(remaining / largest - 1e-4));
    const double dt = std::isfinite(remaining) ? remaining / steps : largest;
    const bool relieves = (unrelieved_ + dt) * flow_speed() >= relief_travel;
    try {
      attempt(dt, relieves ? relief(unrelieved_ + dt) : 0);
    } catch (const std::bad_alloc&) {
      world_.roll_back();
      throw;
    }

    const char* const fault = find_fault(before.compression, dt);
    const double lacking = fault == nullptr ? caution_lacking(before, dt) : 2;
    if (fault == nullptr && lacking == 1) {
      world_.commit();
      if (tool) tool->move(dt);
      unrelieved_ = relieves ? 0 : unrelieved_ + dt;
      previous_dt_ = static_cast<float>(dt);
      speed_budget_ += world_.unopposed_gravity() * dt;
      adapt_caution(before.compression);
      return {dt, steps == 1, retries};
    }
    world_.roll_back();
    if (solver_->can_tighten()) caution_ = std::min(caution_ * lacking, most_caution);
    if (fault != nullptr && ++failures == most_failures) {
      caution_ = caution_before;
      throw StepError(fmt::format("{}, even with a step of {:.3g} s. {}", fault, dt,
                                  settings_.time_step || settings_.iterations
                                      ? "Remove solver.time_step and solver.iterations."
                                      : "Try another solver or kernel, or less fluid."));
    }
  }
}

const char* Stepper::find_fault(double compression_before, double dt) const {
  const MotionSurvey& motion = world_.surveyed().motion;
  if (motion.failure == Failure::not_finite) return "A velocity became infinite or not a number";
  if (motion.failure == Failure::moved_too_far) return "Particles jumped over their neighbours";
  const bool same_particles = !world_.has_appended();
  if (same_particles &&
      motion.flow_speed > explosion * (speed_budget_ + world_.unopposed_gravity() * dt)) {
    return "The fluid gained energy from nowhere";
  }
  const double most =
      std::max(compression_before, settings_.max_compression_or_default() + collapse);
  if (world_.surveyed().density.compression > most) return "The fluid collapsed";
  return nullptr;
}

/// By what factor caution has to rise for the step to be taken again; 1 if it can stand.
double Stepper::caution_lacking(const StepConditions& before, double dt) const {
  if (!solver_->can_tighten() || caution_ == most_caution || was_compressed_by_births()) return 1;
  const double inertia = solver_->inertia(before);
  // A fluid that stores no energy has none to give back: the solve has overshot.
  const bool closed = inertia == 0 && !is_driven();
  const double honest_speed = before.flow_speed + world_.unopposed_gravity() * dt;
  if (closed && flow_speed() > overshoot * honest_speed) return 2;

  const double allowed = std::max(before.compression, before.max_compression);
  const double after = world_.surveyed().density.compression;
  const double peak = after + inertia * (after - before.compression);
  if (peak <= allowed && after <= allowed) return 1;
  return std::clamp(peak / allowed, 1.5, 4.0);
}

void Stepper::attempt(double dt, double relief) {
  const StepControls settings = controls(dt);
  StepPlan plan{dt, flow_speed(), wall_speed_, relief, settings.sound_speed};
  if (caution_ > backflow_caution) plan.backflow_pressure = crushing_pressure();
  world_.begin_step(settings, plan);
  solver_->advance([this, dt] {
    world_.apply_forces();
    if (tool) tool->apply(dt);
  });
  world_.survey();
}

void Stepper::adapt_caution(double before) {
  const double limit = compression_limit();
  const double after = world_.surveyed().density.compression;
  // An excess that is already on its way out needs no more force behind it.
  if (!solver_->can_tighten() || was_compressed_by_births() || (after > limit && after < before))
    return;
  const double inertia = std::max(solver_->inertia(conditions()), 3.0);
  const double load = (after + inertia * (after - before)) / (aim * limit);
  // Caution falls only as far as the peaks of the last few periods of the fluid's own sound allow.
  // If it followed that sound, it would pump it up.
  recent_load_ = std::max(load, recent_load_ * (1 - 0.1 / inertia));
  const double rise = std::min(gain * (load - 1), fastest_rise);
  const double fall = std::min(0.1 / inertia * std::log(1 / recent_load_), fastest_fall);
  const double change = load > 1 ? rise : -std::max(fall, 0.0);
  caution_ = std::clamp(caution_ * std::exp(change), 1.0, most_caution);
}

}  // namespace slosh
