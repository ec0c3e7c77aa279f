#include "physics/solvers/incompressible.hpp"

#include <algorithm>
#include <cmath>

namespace slosh {
namespace {

// The share of the compression that a step removes. A solve may leave as large a share of the
// limit, so a high one is cheap. It also stirs the fluid a little, which shows when that is calm.
constexpr double calm_relaxation = 0.2;
constexpr double lively_relaxation = 0.9;
constexpr double lively_warmth = 0.95;
// The rms speed, as a share of the flow speed, at which the flow stops being calm and is lively.
constexpr double calm_speed = 0.05;
constexpr double lively_speed = 0.25;

// Spacings per step. Longer steps need so many more iterations that they are no cheaper.
constexpr double fastest_travel = 0.75;
constexpr double pcisph_travel = 0.4;  // it pushes along gradients that the move makes stale
constexpr double flow_travel = 0.4;
constexpr double rattling_travel = 0.5;  // the lattice is unstable from about 0.7

// The lasting pressure rises by this share per step, over the depth squared: more slowly than the
// water can ring.
constexpr double settling = 10;
constexpr double fastest_settling = 0.05;
// It is at most this share of the last pressure, and less in water deeper than so many particles.
// With more, too few iterations would be left to damp the ringing.
constexpr double most_lasting = 0.6;
constexpr double lasting_depth = 40;

/// The share of the way to the background that the mean pressure of a sealed domain goes per step.
constexpr double lifting = 0.5;

// Shares of the limit on compression: that up to which a sealed fluid swells freely, and that by
// which it may swell in any step.
constexpr double swelling_load = 0.5;
constexpr double least_swelling = 0.005;

/// Times the largest eigenvalue; Jacobi's iteration diverges from 2.
constexpr float jacobi_damping = 1.8F;

}  // namespace

Incompressible::Incompressible(World& world, const SolverSettings& settings)
    : world_(world),
      settings_(settings),
      updates_(world.executor),
      pressures_(world.executor),
      divergence_pressures_(world.executor),
      lasting_pressures_(world.fields, "lasting pressure") {}

Extras Incompressible::extras() const { return removes_divergence() ? Extras::rate : Extras::none; }

double Incompressible::largest_step(const StepConditions& now) const {
  const double travel = settings_.method == SolverMethod::pcisph ? pcisph_travel : fastest_travel;
  return 1 / (now.caution * std::max({now.max_speed / travel, now.flow_speed / flow_travel,
                                      world_.surveyed().density.rattling_speed / rattling_travel}));
}

StepControls Incompressible::controls(const StepConditions& now, double dt) const {
  const double liveliness = std::clamp(
      (now.rms_speed / now.flow_speed - calm_speed) / (lively_speed - calm_speed), 0.0, 1.0);
  const double compression = std::max(now.compression, now.max_compression);
  const double wanted = std::lerp(calm_relaxation, lively_relaxation, liveliness);
  // An excess that a change of kernel or limit has left is let out slowly, or it would be a blast.
  const double relaxation =
      std::min({wanted, wanted * 2 * now.max_compression / compression,
                fastest_swelling * now.flow_speed * dt / (now.extent * compression)});
  // A warm start delays the pressure's answer. Beyond 1 / (1 + relaxation), deep water would ring.
  const double calm_warmth = 1 / (1 + 1.3 * relaxation);
  const double warmth = std::lerp(calm_warmth, std::max(calm_warmth, lively_warmth), liveliness);
  // Below what the step sets out to remove, so that any excess shrinks.
  const double tolerance = relaxation * (compression + now.max_compression) / 2 / now.caution;
  StepControls controls{
      .relaxation = static_cast<float>(relaxation),
      .warmth = static_cast<float>(warmth),
      .settling = static_cast<float>(std::min(settling / square(now.extent), fastest_settling)),
      .most_lasting = static_cast<float>(most_lasting * std::min(lasting_depth / now.extent, 1.0)),
      .tolerance = static_cast<float>(tolerance),
      // An iteration carries the pressure about one particle further.
      .most_iterations = static_cast<std::uint32_t>(100 + 4 * now.extent)};
  if (now.sealed && world_.substances.holds_gas()) {
    controls.density_offset = vented_offset(world_, now, spare_room(now));
  } else if (now.sealed) {
    // Only differences of the pressure and of the density mean anything.
    const MotionSurvey& motion = world_.surveyed().motion;
    controls.lift = static_cast<float>(
        lifting * (now.background + motion.weight_pressure - motion.mean_pressure));
    // Where the lattice leaves a gap at a wall, the fluid swells into it no faster than the limit
    // on compression allows.
    const StepState& last = world_.surveyed();
    const double room = std::max(swelling_load * now.max_compression - now.compression,
                                 least_swelling * now.max_compression);
    controls.density_offset =
        std::max(last.density.mean_excess, last.controls.density_offset - static_cast<float>(room));
    controls.background = static_cast<float>(now.background);
    controls.slack = controls.relaxation;
  }
  return controls;
}

void Incompressible::advance(const Forces& apply_forces) {
  Executor& executor = world_.executor;
  for (Buffer<float>* buffer : {&updates_, &pressures_, &divergence_pressures_}) {
    buffer->ensure(world_.fields.capacity());
  }

  executor.time_as(Stage::pressure);
  densities_ = world_.corrections.solver_densities();
  executor.for_each(world_.particles(),
                    WarmStart{world_.state, world_.positions, lasting_pressures_, pressures_,
                              divergence_pressures_});
  if (removes_divergence()) solve(Goal::no_divergence, divergence_pressures_);
  executor.for_each(world_.particles(),
                    PackPressure{removes_divergence(), pressures_, world_.positions});
  apply_forces();
  executor.time_as(Stage::pressure);
  solve(Goal::rest_density, pressures_);
  world_.advect({pressures_, divergence_pressures_});
}

void Incompressible::solve(Goal goal, Out<float> pressures) {
  Executor& executor = world_.executor;
  const Out<SolveState> progress = world_.state.span().member(&StepState::solve);
  Range measuring = world_.particles();
  Range updating = measuring;
  measuring.count = progress.member(&SolveState::measuring);
  updating.count = progress.member(&SolveState::updating);

  // The divergence solve seldom takes a second iteration, and leaves its last to the force pass.
  const bool divergence = goal == Goal::no_divergence;
  const std::uint32_t expected = divergence ? 1 : world_.surveyed().solve.iteration + 1;
  RateSource source = divergence ? RateSource::known : RateSource::velocities;
  executor.for_each({1}, OpenSolve{world_.state});
  executor.repeat_until(progress.member(&SolveState::done), expected, [&] {
    measure_error(goal, measuring, pressures, source);
    const bool kicks_tell_all = !world_.tank.space.wraps() && !world_.walls.push_back();
    source = kicks_tell_all ? RateSource::kicks : RateSource::velocities;
    executor.for_each(updating,
                      UpdatePressure{world_.state, updates_, pressures, world_.positions});
    const Range& applying = divergence ? measuring : updating;
    executor.for_each(applying, ApplyPressure{world_.neighbourhood(), world_.substances.masses(),
                                              world_.state, world_.positions, world_.gradients,
                                              world_.velocities, world_.velocities.scratch()});
    world_.walls.press(applying.count);
  });
}

void Incompressible::measure_error(Goal goal, const Range& particles, In<float> pressures,
                                   RateSource source) {
  const KernelSpectrum& spectrum = world_.spectrum;
  const bool predictive = settings_.method == SolverMethod::pcisph;
  const JacobiUpdate jacobi{
      .damping = std::min(jacobi_damping * spectrum.stiffness / spectrum.pressure, 1.0F),
      // PCISPH goes by a particle inside the fluid, but would diverge at any that is stiffer.
      // So would the others beside a wall that pushes back.
      .least_stiffness =
          predictive || world_.walls.push_back() ? spectrum.stiffness : spectrum.stiffness / 2,
      .fixed_iterations = static_cast<std::uint32_t>(settings_.iterations.value_or(0)),
      .state = world_.state,
      .pressures = pressures,
      .stiffnesses = world_.stiffnesses,
      .lightnesses = world_.substances.lightnesses(),
      .updates = updates_};
  if (predictive) {
    world_.executor.reduce(
        particles, PredictDensity{world_.neighbourhood(), world_.walls.view(), jacobi,
                                  world_.positions, world_.velocities, world_.densities, densities_,
                                  world_.surveyed().controls.density_offset, world_.walls.rates()});
  } else {
    world_.executor.reduce(
        particles, ExtrapolateDensity{world_.neighbourhood(), jacobi, goal == Goal::rest_density,
                                      world_.positions, world_.velocities, world_.gradients,
                                      densities_, source, world_.velocities.scratch(), world_.rates,
                                      world_.walls.rates()});
  }
}

}  // namespace slosh
