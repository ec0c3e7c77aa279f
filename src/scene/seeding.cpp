#include "scene/seeding.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "scene/filling.hpp"
#include "scene/geometry/boxes.hpp"
#include "scene/shared_lattices.hpp"

namespace slosh {
namespace {

/// In particles.
double size_of(const Shape& shape, const Scene& scene) {
  return volume(shape, scene.dimensions) / std::pow(scene.spacing, scene.dimensions);
}

}  // namespace

Seeding seed_particles(const Scene& scene) {
  const StartingSolids solids(scene);
  std::vector<Filling> fillings;
  std::vector<std::pair<double, std::size_t>> precedence;  // the lowest keeps the space
  for (auto& lattice : share_lattices(scene, solids)) {
    const Shape& shape = scene.fluids[fillings.size()].shape;
    precedence.emplace_back(std::round(size_of(shape, scene)), fillings.size());
    fillings.emplace_back(shape, std::move(lattice), scene);
  }

  Seeding seeding;
  for (std::size_t index = 0; index < fillings.size(); ++index) {
    const Filling& filling = fillings[index];
    const Box near = boxes::grown(filling.reach(), scene.spacing);
    std::vector<const Filling*> rivals;
    for (std::size_t other = 0; other < fillings.size(); ++other) {
      if (precedence[other] < precedence[index] && boxes::touch(near, fillings[other].reach()))
        rivals.push_back(&fillings[other]);
    }
    const Fluid& fluid = scene.fluids[index];
    const Box bounds = bounding_box(fluid.shape, scene.dimensions);
    const glm::dvec3 pivot = 0.5 * (bounds.min + bounds.max);
    const glm::dvec3 spin = glm::radians(fluid.spin);
    filling.for_each_particle([&](const glm::dvec3& cell, const glm::dvec3& point) {
      const auto takes_space = [&](const Filling* rival) {
        return rival->displaces(filling, cell, point);
      };
      if (!solids.is_free(point, filling.lattice().pitch()) ||
          std::ranges::any_of(rivals, takes_space)) {
        ++seeding.overlaps_removed;
      } else {
        seeding.particles.push_back(
            {point, fluid.velocity + glm::cross(spin, point - pivot), index});
      }
    });
  }
  return seeding;
}

double estimate_particle_count(const Scene& scene) {
  double count = 0;
  const StartingSolids solids(scene);
  for (const Fluid& fluid : scene.fluids) {
    const double size = size_of(fluid.shape, scene);
    if (std::holds_alternative<Fill>(fluid.shape)) {
      count += size;
      continue;
    }
    const double all = Lattice(fluid.shape, scene, solids).sites();
    count += std::holds_alternative<Box>(fluid.shape) ? all : std::min(all, size);
  }
  return count;
}

}  // namespace slosh
