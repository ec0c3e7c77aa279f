#include "scene/shared_lattices.hpp"

#include <algorithm>
#include <numeric>

#include "scene/geometry/boxes.hpp"
#include "scene/shapes.hpp"

namespace slosh {
namespace {

using Group = std::vector<std::size_t>;  // of fluids

/// A sphere that merely rests on something keeps its own lattice, and so its symmetry.
bool is_sphere_outside(const Shape& shape, const Shape& other, const Scene& scene) {
  const auto* sphere = std::get_if<Sphere>(&shape);
  return sphere && signed_distance(other, sphere->center, scene.dimensions) >
                       sphere->radius - Lattice::slack * scene.spacing;
}

/// The fluids that are joined, directly or through others. In each group the largest is first.
std::vector<Group> find_groups(const Scene& scene) {
  const auto shape = [&](std::size_t fluid) -> const Shape& { return scene.fluids[fluid].shape; };
  std::vector<Box> bounds;
  for (const Fluid& fluid : scene.fluids)
    bounds.push_back(
        boxes::grown(bounding_box(fluid.shape, scene.dimensions), Lattice::slack * scene.spacing));
  Group left(scene.fluids.size());
  std::iota(left.begin(), left.end(), 0);
  std::ranges::stable_sort(
      left, {}, [&](std::size_t fluid) { return volume(shape(fluid), scene.dimensions); });

  std::vector<Group> groups;
  while (!left.empty()) {
    Group& group = groups.emplace_back(1, left.back());
    left.pop_back();
    for (std::size_t next = 0; next < group.size(); ++next) {
      const std::size_t member = group[next];
      std::erase_if(left, [&](std::size_t other) {
        const bool joined = boxes::touch(bounds[member], bounds[other]) &&
                            !is_sphere_outside(shape(member), shape(other), scene) &&
                            !is_sphere_outside(shape(other), shape(member), scene);
        if (joined) group.push_back(other);
        return joined;
      });
    }
  }
  return groups;
}

/// Whether `layers` reaches above a box-shaped fill, and stays within its sides.
bool rests_on(const Box& layers, const Shape& fill, const Scene& scene) {
  const Box pool = bounding_box(fill, scene.dimensions);
  const Box room = boxes::grown(pool, Lattice::slack * scene.spacing);
  const bool is_box =
      volume(fill, scene.dimensions) > (1 - Lattice::slack) * volume(pool, scene.dimensions);
  return is_box && layers.max.y > room.max.y && layers.min.x >= room.min.x &&
         layers.max.x <= room.max.x && layers.min.z >= room.min.z && layers.max.z <= room.max.z;
}

/// What a group's lattice is fitted to.
struct Host {
  Shape shape;
  std::optional<std::string> container;  // whose fills it holds; any other is packed by itself
};

/// The largest fluid, but boxes lie flush against the walls as one block.
Host host_of(const Group& group, const Scene& scene) {
  std::optional<Box> block;
  const Shape* fill = nullptr;
  for (const std::size_t member : group) {
    const Shape& shape = scene.fluids[member].shape;
    if (const auto* box = std::get_if<Box>(&shape))
      block = boxes::around(block.value_or(*box), *box);
    if (std::holds_alternative<Fill>(shape) &&
        (!fill || volume(shape, scene.dimensions) > volume(*fill, scene.dimensions)))
      fill = &shape;
  }
  const Shape& largest = scene.fluids[group.front()].shape;
  if (block && fill && rests_on(*block, *fill, scene)) {
    return {boxes::around(*block, bounding_box(*fill, scene.dimensions)),
            std::get<Fill>(*fill).inside};
  }
  if (const auto* pool = std::get_if<Fill>(&largest)) return {largest, pool->inside};
  return {block ? Shape(*block) : largest};
}

}  // namespace

std::vector<std::shared_ptr<const Lattice>> share_lattices(const Scene& scene,
                                                           const StartingSolids& solids) {
  std::vector<std::shared_ptr<const Lattice>> lattices(scene.fluids.size());
  for (const Group& group : find_groups(scene)) {
    const Host host = host_of(group, scene);
    const auto shared = std::make_shared<const Lattice>(host.shape, scene, solids);
    for (const std::size_t member : group) {
      const Shape& shape = scene.fluids[member].shape;
      const auto* fill = std::get_if<Fill>(&shape);
      lattices[member] = fill && fill->inside != host.container
                             ? std::make_shared<const Lattice>(shape, scene, solids)
                             : shared;
    }
  }
  return lattices;
}

}  // namespace slosh
