#pragma once

#include <cstddef>
#include <glm/vec3.hpp>
#include <vector>

#include "scene/scene.hpp"
#include "scene/shapes.hpp"

namespace slosh {

struct Seed {
  glm::dvec3 position;
  glm::dvec3 velocity;
  std::size_t fluid = 0;  // its index in the scene; seeds are in order of it
};

struct Seeding {
  std::vector<Seed> particles;
  std::size_t overlaps_removed = 0;
};

/// Fills the scene's fluids with particles, each standing for spacing^dimensions of fluid. Fluids
/// that touch share a lattice. Where they overlap, the smaller keeps the space, or the earlier of
/// two that are equal, and solids keep theirs.
Seeding seed_particles(const Scene& scene);

/// About how many particles `seed_particles` gives, in constant time per fluid. It counts
/// overlaps twice.
double estimate_particle_count(const Scene& scene);

}  // namespace slosh
