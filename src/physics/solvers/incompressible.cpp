#include "physics/solvers/incompressible.hpp"

#include <algorithm>
#include <cmath>

#include "physics/solvers/pressure_passes.hpp"

namespace slosh {

Incompressible::Incompressible(World& world, const SolverSettings& settings)
    : world_(world), settings_(settings), updates_(world.executor), directions_(world.executor) {}

StepControls Incompressible::plan(const StepConditions& now) const {
  const double speed = std::max(now.max_speed / KNOB(CFL, 0.6), now.flow_speed / KNOB(CFLU, 0.3));
  const double share = KNOB(RELAX, 0.2);
  return {.dt = static_cast<float>(1 / (speed * std::pow(now.caution, KNOB(CDT, 0.5)))),
          .relaxation = static_cast<float>(
              std::min(0.6, share * std::pow(now.caution, KNOB(CRX, 0.5))) * now.max_compression /
              std::max(now.compression, now.max_compression)),
          .tolerance = static_cast<float>(KNOB(TOL, 0.2) * now.max_compression /
                                          std::pow(now.caution, KNOB(CTOL, 0.5)))};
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
  executor.for_each(particles,
                    StartSolve{warm ? float(KNOB(WARM, 0.9)) : 0, world_.positions, pressures});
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
      .damping = float(
          std::min(KNOB(OMAX, 0.7), KNOB(OMEGA, 1.0) * spectrum.stiffness / spectrum.pressure)),
      .least_stiffness = float(KNOB(LEAST, 0.5)) * spectrum.stiffness,
      .fixed_iterations = static_cast<std::uint32_t>(settings_.iterations.value_or(0)),
      .state = world_.state,
      .updates = updates_,
      .over = float(KNOB(OVER, 0))};
  if (settings_.method == SolverMethod::pcisph) {
    world_.executor.reduce(world_.particles(),
                           PredictDensity{world_.neighbourhood(), world_.tank, jacobi,
                                          float(KNOB(PCI, 1.5)) * spectrum.stiffness, pressures,
                                          velocities, world_.densities});
  } else {
    world_.executor.reduce(
        world_.particles(),
        ExtrapolateDensity{world_.neighbourhood(), jacobi, goal == Goal::rest_density, pressures,
                           velocities, world_.walls, world_.densities, world_.stiffnesses,
                           float(KNOB(UNDER, 1))});
  }
}

}  // namespace slosh
