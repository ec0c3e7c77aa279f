#include "physics/solvers/wcsph.hpp"

#include <algorithm>
#include <cmath>

#include "physics/solvers/wcsph_passes.hpp"

namespace slosh {
namespace {

/// A resting pool is compressed by 0.5 / stiffness of the limit.
constexpr double stiffness = 0.8;
constexpr double highest_mach = 0.5;

// In units of the kernel's acoustic length.
constexpr float bulk_damping = 0.4F;
constexpr float density_diffusion = 0.1F;
constexpr float anchoring = 0.1F;

/// The shortest wave's length over 2 pi. Sound may cross it once a step; twice would be unstable.
float acoustic_length(const World& world) { return 1 / std::sqrt(world.spectrum.pressure); }

}  // namespace

Wcsph::Wcsph(World& world, const SolverSettings& settings)
    : world_(world), settings_(settings), carried_densities_(world.fields) {}

StepControls Wcsph::plan(const StepConditions& now) const {
  const double length = acoustic_length(world_);
  const double needed = now.flow_speed * std::sqrt(stiffness / now.max_compression);
  double sound_speed = now.caution * std::max(needed, now.max_speed / highest_mach);
  if (settings_.time_step) sound_speed = std::min(sound_speed, length / *settings_.time_step);
  return {.dt = static_cast<float>(length / sound_speed),
          .sound_speed = static_cast<float>(sound_speed)};
}

void Wcsph::advance(const Forces& apply_forces) {
  Executor& executor = world_.executor;
  const Range particles = world_.particles();
  const float length = acoustic_length(world_);

  executor.time_as(Stage::density);
  In<float> densities = world_.densities;
  if (settings_.density == DensityMethod::continuity) {
    executor.for_each(particles,
                      IntegrateDensity{world_.neighbourhood(), world_.gravity,
                                       density_diffusion * length, anchoring / length, world_.state,
                                       world_.positions, world_.velocities, world_.walls, densities,
                                       carried_densities_, carried_densities_.scratch()});
    densities = carried_densities_.scratch();
  }
  apply_forces(world_.velocities);

  executor.time_as(Stage::pressure);
  const StateEquation equation{settings_.equation_of_state == EquationOfState::tait};
  executor.for_each(particles, EvaluateState{equation, bulk_damping * length, world_.state,
                                             densities, carried_densities_, world_.positions});
  executor.for_each(particles, ApplyPressure{world_.neighbourhood(), world_.state, world_.positions,
                                             world_.walls, world_.predicted, world_.velocities});
  world_.advect({});
}

}  // namespace slosh
