#include "physics/solvers/wcsph.hpp"

#include <algorithm>
#include <cmath>

#include "physics/solvers/wcsph_passes.hpp"

namespace slosh {

Wcsph::Wcsph(World& world, const SolverSettings& settings)
    : world_(world), settings_(settings), carried_densities_(world.fields) {}

StepControls Wcsph::plan(const StepConditions& now) const {
  const double crossing = KNOB(WCFL, 0.8) / std::sqrt(world_.spectrum.pressure);
  double sound_speed =
      now.caution * std::max(now.flow_speed * std::sqrt(KNOB(WC, 1.0) / now.max_compression),
                             KNOB(WMAX, 3) * now.max_speed);
  if (settings_.time_step) sound_speed = std::min(sound_speed, crossing / *settings_.time_step);
  return {.dt = static_cast<float>(crossing / sound_speed),
          .sound_speed = static_cast<float>(sound_speed)};
}

void Wcsph::advance(const Forces& apply_forces) {
  Executor& executor = world_.executor;
  const Range particles = world_.particles();
  const float length = 1 / std::sqrt(world_.spectrum.pressure);

  executor.time_as(Stage::density);
  In<float> densities = world_.densities;
  if (settings_.density == DensityMethod::continuity) {
    executor.for_each(
        particles,
        IntegrateDensity{world_.neighbourhood(), world_.gravity, float(KNOB(DELTA, 0.1)) * length,
                         float(KNOB(ANCHOR, 0.1)) / length, world_.state, world_.positions,
                         world_.velocities, world_.walls, densities, carried_densities_,
                         carried_densities_.scratch()});
    densities = carried_densities_.scratch();
  }
  apply_forces(world_.velocities);

  executor.time_as(Stage::pressure);
  const StateEquation equation{settings_.equation_of_state == EquationOfState::tait};
  executor.for_each(
      particles, EvaluateState{equation, float(KNOB(BULK, 0.5)) * length, world_.state, densities,
                               carried_densities_, world_.positions});
  executor.for_each(particles, ApplyPressure{world_.neighbourhood(), world_.state, world_.positions,
                                             world_.walls, world_.predicted, world_.velocities});
  world_.advect({});
}

}  // namespace slosh
