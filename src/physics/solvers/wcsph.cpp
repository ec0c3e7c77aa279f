#include "physics/solvers/wcsph.hpp"

#include <algorithm>
#include <cmath>

#include "physics/solvers/wcsph_passes.hpp"

namespace slosh {
namespace {

/// A resting pool is compressed by 0.5 / (stiffness x lasting share) of the limit.
constexpr double stiffness = 1;
/// A particle that hits a wall is compressed by about its Mach number.
constexpr double highest_mach = 0.2;
/// How fast the pressure creeps, per time that the flow takes to cross the fluid.
constexpr double settling = 6;
constexpr double anchoring = 0.1;  // per acoustic step
/// Of a sealed mixture, to build up its background pressure.
constexpr double most_swelling = 0.02;

// In units of the acoustic length.
constexpr double bulk_damping = 0.4;
constexpr float density_diffusion = 0.1F;

/// The shortest wave's length over 2 pi, in the resting lattice or around the stiffest particle.
/// Sound may cross it once a step; with the damping, one and a half times would be unstable.
double acoustic_length(const World& world) {
  return 1 / std::sqrt(
                 std::max(world.spectrum.pressure, 1.3F * world.surveyed().density.peak_stiffness));
}

}  // namespace

Wcsph::Wcsph(World& world, const SolverSettings& settings)
    : world_(world),
      settings_(settings),
      carried_densities_(world.fields, "carried density"),
      elastic_pressures_(world.fields, "elastic pressure") {}

Extras Wcsph::extras() const {
  return settings_.density == DensityMethod::continuity ? Extras::rate_and_unevenness
                                                        : Extras::none;
}

double Wcsph::sound_speed(const StepConditions& now) const {
  const double needed = now.flow_speed * std::sqrt(stiffness / now.max_compression);
  const double wanted = now.caution * std::max(needed, now.max_speed / highest_mach);
  if (!settings_.time_step) return wanted;
  return std::min(wanted, acoustic_length(world_) / *settings_.time_step);
}

/// It leaves the mean compression that gives a sealed domain its background pressure.
float Wcsph::sealed_offset(const StepConditions& now) const {
  // A gas is soft enough to make room by itself.
  if (world_.substances.holds_gas()) return static_cast<float>(spare_room(now));
  if (world_.substances.mixed()) return vented_offset(world_, now, -most_swelling);
  const double pressure = now.background + world_.surveyed().motion.head / 2;
  const double excess =
      std::min(pressure / (EvaluateState::lasting_share * square(sound_speed(now))),
               0.6 * now.max_compression);
  return static_cast<float>(world_.surveyed().density.mean_excess - excess);
}

double Wcsph::largest_step(const StepConditions& now) const {
  return acoustic_length(world_) / sound_speed(now);
}

StepControls Wcsph::controls(const StepConditions& now, double dt) const {
  const double creep =
      std::min(settling, fastest_swelling / std::max(now.compression, now.max_compression));
  return {.relaxation = static_cast<float>(std::min(creep * dt * now.flow_speed / now.extent, 1.0)),
          .sound_speed = static_cast<float>(sound_speed(now)),
          .bulk_viscosity =
              static_cast<float>(bulk_damping * sound_speed(now) * acoustic_length(world_)),
          .anchoring =
              static_cast<float>(std::min(anchoring * now.caution * dt / largest_step(now), 1.0)),
          .density_offset = now.sealed ? sealed_offset(now) : 0};
}

/// As long as sound takes to cross the fluid.
double Wcsph::inertia(const StepConditions& now) const {
  return now.extent / acoustic_length(world_);
}

void Wcsph::advance(const Forces& apply_forces) {
  Executor& executor = world_.executor;
  const Range particles = world_.particles();

  executor.time_as(Stage::pressure);
  // The jump in their density is no compression, and must not be answered as one.
  world_.spouts.clear_near_births(carried_densities_);
  In<float> densities = world_.corrections.solver_densities();
  if (settings_.density == DensityMethod::continuity) {
    executor.for_each(
        particles, IntegrateDensity{density_diffusion * static_cast<float>(acoustic_length(world_)),
                                    world_.state, world_.rates, world_.unevenness, densities,
                                    carried_densities_, carried_densities_.scratch()});
    densities = carried_densities_.scratch();
  }
  const StateEquation equation{settings_.equation_of_state == EquationOfState::tait};
  executor.for_each(
      particles, EvaluateState{equation, world_.state, densities, world_.substances.lightnesses(),
                               carried_densities_, elastic_pressures_, world_.positions});
  apply_forces();
  world_.advect();
}

}  // namespace slosh
