#include "physics/viscosity/viscosity.hpp"

#include <algorithm>
#include <limits>

#include "physics/world.hpp"

namespace slosh {

Viscosity::Viscosity(World& world) : world_(world) {}

void Viscosity::configure(const Scene& scene) {
  kinematic_ = scene.material().viscosity / scene.material().density / square(scene.spacing);
}

double Viscosity::largest_step(double wanted, double least) const {
  // Half the stability limit, and too short for a wall to stop a resting particle dead.
  return std::min(wanted, 1 / (std::max(kinematic_, least) *
                               std::max(double{world_.spectrum.viscous},
                                        1.2 * world_.walls.tank().resting().drag)));
}

double Viscosity::plan(double dt, double least) {
  (void)dt;
  return std::max(kinematic_, least);
}

void Viscosity::apply(In<Record> /*old_velocities*/) {}

int Viscosity::iterations() const { return 0; }

}  // namespace slosh
