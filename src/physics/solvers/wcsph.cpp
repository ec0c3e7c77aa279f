#include "physics/solvers/wcsph.hpp"

#include <algorithm>
#include <cmath>

#include "physics/solvers/wcsph_passes.hpp"

namespace slosh {
namespace {

/// A resting pool is compressed by 0.5 / stiffness of the limit.
constexpr double stiffness = 0.8;
constexpr double highest_mach = 0.5;
/// How fast a rise in stiffness takes effect, per time that the flow takes to cross the fluid.
constexpr double settling = 6;
constexpr double anchoring = 0.1;  // per acoustic step

// In units of the kernel's acoustic length.
constexpr float bulk_damping = 0.4F;
constexpr float density_diffusion = 0.1F;

/// The shortest wave's length over 2 pi. Sound may cross it once a step; twice would be unstable.
float acoustic_length(const World& world) { return 1 / std::sqrt(world.spectrum.pressure); }

}  // namespace

Wcsph::Wcsph(World& world, const SolverSettings& settings)
    : world_(world),
      settings_(settings),
      carried_densities_(world.fields),
      elastic_pressures_(world.fields) {}

double Wcsph::sound_speed(const StepConditions& now) const {
  const double needed = now.flow_speed * std::sqrt(stiffness / now.max_compression);
  const double wanted = now.caution * std::max(needed, now.max_speed / highest_mach);
  if (!settings_.time_step) return wanted;
  return std::min(wanted, acoustic_length(world_) / *settings_.time_step);
}

double Wcsph::largest_step(const StepConditions& now) const {
  return acoustic_length(world_) / sound_speed(now);
}

StepControls Wcsph::controls(const StepConditions& now, double dt) const {
  return {
      .relaxation = static_cast<float>(std::min(settling * dt * now.flow_speed / now.extent, 1.0)),
      .sound_speed = static_cast<float>(sound_speed(now)),
      .anchoring =
          static_cast<float>(std::min(anchoring * now.caution * dt / largest_step(now), 1.0))};
}

/// As long as sound takes to cross the fluid.
double Wcsph::inertia(const StepConditions& now) const {
  return now.extent / acoustic_length(world_);
}

void Wcsph::advance(const Forces& apply_forces) {
  Executor& executor = world_.executor;
  const Range particles = world_.particles();
  const float length = acoustic_length(world_);

  executor.time_as(Stage::density);
  In<float> densities = world_.densities;
  if (settings_.density == DensityMethod::continuity) {
    executor.for_each(
        particles,
        IntegrateDensity{world_.neighbourhood(), world_.gravity, density_diffusion * length,
                         world_.state, world_.positions, world_.velocities, world_.walls, densities,
                         carried_densities_, carried_densities_.scratch()});
    densities = carried_densities_.scratch();
  }
  apply_forces(world_.velocities);

  executor.time_as(Stage::pressure);
  const StateEquation equation{settings_.equation_of_state == EquationOfState::tait};
  executor.for_each(particles,
                    EvaluateState{equation, bulk_damping * length, world_.state, densities,
                                  carried_densities_, elastic_pressures_, world_.positions});
  executor.for_each(particles, ApplyPressure{world_.neighbourhood(), world_.state, world_.positions,
                                             world_.walls, world_.predicted, world_.velocities});
  world_.advect({});
}

}  // namespace slosh
