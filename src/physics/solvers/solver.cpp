#include "physics/solvers/solver.hpp"

#include <algorithm>

#include "physics/solvers/incompressible.hpp"
#include "physics/solvers/wcsph.hpp"

namespace slosh {

/// Most of a layer, which is what the interface can take up.
double spare_room(const StepConditions& now) { return 0.6 / now.extent; }

float Solver::vented_offset(const World& world, const StepConditions& now, double least) const {
  constexpr double margin = 0.05;  // of the flow speed squared
  // Of the limit on compression, per step. Any faster, and it would pump up the fluid's sound.
  const double gain = 0.05 / (1 + inertia(now) / 4);
  const StepState& last = world.surveyed();
  const double surplus = last.motion.mean_pressure - last.motion.weight_pressure - now.background;
  const double crowding = std::clamp(surplus / square(now.flow_speed) - margin, -1.0, 1.0);
  return static_cast<float>(
      std::max(last.controls.density_offset + gain * now.max_compression * crowding, least));
}

std::unique_ptr<Solver> make_solver(World& world, const SolverSettings& settings) {
  if (settings.method == SolverMethod::wcsph) return std::make_unique<Wcsph>(world, settings);
  return std::make_unique<Incompressible>(world, settings);
}

}  // namespace slosh
