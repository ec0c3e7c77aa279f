#include "physics/solvers/incompressible.hpp"

#include <algorithm>
#include <cmath>

#include "physics/solvers/pressure_passes.hpp"

namespace slosh {
namespace {

/// How exactly to solve. An inexact solve stirs the fluid a little, which shows only when it is
/// calm.
struct Effort {
  double relaxation;
  double tolerance;  // as a share of the limit on compression
};

constexpr Effort calm_effort{0.3, 0.3};
constexpr Effort lively_effort{0.7, 0.7};
constexpr double most_relaxation = 0.8;
constexpr double lively_warmth = 0.88;
// The rms speed, as a share of the flow speed, at which the flow stops being calm and is lively.
constexpr double calm_speed = 0.05;
constexpr double lively_speed = 0.25;

// Spacings per step. Longer steps need so many more iterations that they are no cheaper.
constexpr double fastest_travel = 0.6;
constexpr double flow_travel = 0.3;

/// Times the largest eigenvalue; Jacobi's iteration diverges from 2.
constexpr float jacobi_damping = 1.6F;
/// Beside a wall a particle is stiffer than the one inside the fluid that PCISPH goes by.
constexpr float pcisph_margin = 1.3F;

}  // namespace

Incompressible::Incompressible(World& world, const SolverSettings& settings)
    : world_(world), settings_(settings), updates_(world.executor), directions_(world.executor) {}

StepControls Incompressible::plan(const StepConditions& now) const {
  const double liveliness = std::clamp(
      (now.rms_speed / now.flow_speed - calm_speed) / (lively_speed - calm_speed), 0.0, 1.0);
  const auto blend = [&](double calm, double lively) {
    return std::lerp(calm, lively, liveliness);
  };
  const double care = std::sqrt(now.caution);

  const double rate = std::max(now.max_speed / fastest_travel, now.flow_speed / flow_travel);
  const double relaxation =
      std::min(care * blend(calm_effort.relaxation, lively_effort.relaxation), most_relaxation);
  // A warm start delays the pressure's answer. Beyond 1 / (1 + relaxation), deep water would ring.
  const double calm_warmth = 1 / (1 + 1.1 * relaxation);
  // An excess that a change of kernel or tolerance left is let out slowly, or it would be a blast.
  const double easing = now.max_compression / std::max(now.compression, now.max_compression);
  const double tolerance = blend(calm_effort.tolerance, lively_effort.tolerance);
  return {.dt = static_cast<float>(1 / (care * rate)),
          .relaxation = static_cast<float>(easing * relaxation),
          .warmth = static_cast<float>(blend(calm_warmth, lively_warmth)),
          .tolerance = static_cast<float>(tolerance * now.max_compression / care)};
}

void Incompressible::advance(const Forces& apply_forces) {
  updates_.ensure(world_.fields.capacity());
  directions_.ensure(world_.fields.capacity());

  In<Record> velocities = world_.velocities;
  Out<Record> divergence_pressures;
  if (settings_.method == SolverMethod::dfsph) {
    divergence_pressures = world_.positions.scratch();
    solve(Goal::no_divergence, divergence_pressures, velocities, world_.velocities.scratch());
    velocities = world_.velocities.scratch();
  }
  apply_forces(velocities);
  solve(Goal::rest_density, world_.positions, world_.predicted, world_.velocities);
  world_.advect(divergence_pressures);
}

void Incompressible::solve(Goal goal, Out<Record> pressures, In<Record> before, Out<Record> after) {
  Executor& executor = world_.executor;
  const Range particles = world_.particles();
  const Out<SolveState> progress = world_.state.span().member(&StepState::solve);
  In<Record> trial = before;
  const auto apply_pressure = [&] {
    executor.for_each(particles, ApplyPressure{world_.neighbourhood(), world_.state, pressures,
                                               world_.walls, before, after});
    trial = after;
  };

  executor.time_as(Stage::pressure);
  executor.clear(progress.member(&SolveState::iteration));
  const bool warm = goal == Goal::rest_density;
  executor.for_each(particles, StartSolve{warm, world_.state, world_.positions, pressures});
  if (warm) apply_pressure();
  executor.repeat_until(progress.member(&SolveState::done), [&] {
    measure_error(goal, pressures, trial);
    executor.for_each(particles, UpdatePressure{world_.state, updates_, directions_, pressures});
    apply_pressure();
  });
}

void Incompressible::measure_error(Goal goal, In<Record> pressures, In<Record> velocities) {
  const KernelSpectrum& spectrum = world_.spectrum;
  const JacobiUpdate jacobi{
      .damping = std::min(jacobi_damping * spectrum.stiffness / spectrum.pressure, 1.0F),
      .least_stiffness = spectrum.stiffness / 2,
      .fixed_iterations = static_cast<std::uint32_t>(settings_.iterations.value_or(0)),
      .state = world_.state,
      .updates = updates_};
  if (settings_.method == SolverMethod::pcisph) {
    world_.executor.reduce(world_.particles(),
                           PredictDensity{world_.neighbourhood(), world_.tank, jacobi,
                                          pcisph_margin * spectrum.stiffness, pressures, velocities,
                                          world_.densities});
  } else {
    world_.executor.reduce(
        world_.particles(),
        ExtrapolateDensity{world_.neighbourhood(), jacobi, goal == Goal::rest_density, pressures,
                           velocities, world_.walls, world_.densities, world_.stiffnesses});
  }
}

}  // namespace slosh
