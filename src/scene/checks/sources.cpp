#include <fmt/core.h>

#include <algorithm>
#include <glm/geometric.hpp>

#include "scene/checks/checks.hpp"
#include "scene/geometry/starting_solids.hpp"
#include "scene/limits.hpp"
#include "scene/seeding.hpp"
#include "scene/shape_parameters.hpp"
#include "scene/shapes.hpp"

namespace slosh::checks {
namespace {

void check_fill(const Scene& scene, const Fill& fill, const std::string& key) {
  check_solid_exists(scene, fill.inside, key + ".inside");
  if (const auto index = scene.find_solid(fill.inside)) {
    if (scene.solids[*index].container) return;
    throw SceneError(
        key + ".inside",
        fmt::format("\"{}\" is not a container. Give that solid container = true.", fill.inside));
  }
  if (!scene.domain.given) {
    throw SceneError(key + ".inside", "the scene has no [domain] to fill. Name a container.");
  }
  const double least = scene.domain.bounds.min.y + scene.spacing;
  if (fill.level + slack * scene.spacing >= least) return;
  throw SceneError(key + ".level", fmt::format("{:g} m leaves no room for fluid over the floor. A "
                                               "level is the y of the surface: use {:g} or more.",
                                               fill.level, least));
}

void check_emitter(const Scene& scene, const Emitter& emitter, const std::string& key) {
  check_times(emitter.start, emitter.stop, key);
  if (glm::length(emitter.direction) == 0) {
    throw SceneError(key + ".direction", "it points nowhere. Make a component other than 0.");
  }
  if (emitter.radius / scene.spacing + slack < 0.5) {
    throw SceneError(key + ".radius",
                     fmt::format("{:g} m is too narrow for a particle. Use half the spacing, {:g} "
                                 "m, or more, or a smaller spacing.",
                                 emitter.radius, scene.spacing / 2));
  }
  const double width = 2 * emitter.radius;
  if (scene.domain.given &&
      width > 2 * glm::distance(scene.domain.bounds.min, scene.domain.bounds.max)) {
    throw SceneError(
        key + ".radius",
        fmt::format("a jet {:g} m wide is far wider than the domain. Give the radius in metres.",
                    width));
  }
}

bool has_inflow(const Domain& domain) {
  for (int face = 0; face < 6; ++face) {
    if (domain.face(face / 2, face % 2).wall.type == WallType::inflow) return true;
  }
  return false;
}

double thickness(const Shape& shape, int dimensions) {
  if (const auto* cylinder = std::get_if<Cylinder>(&shape)) {
    return std::min(2 * cylinder->radius, glm::distance(cylinder->from, cylinder->to));
  }
  const Box box = bounding_box(shape, dimensions);
  const glm::dvec3 size = box.max - box.min;
  return std::max(std::min({size.x, size.y, size[dimensions - 1]}), 0.0);
}

void check_fluid_place(const Scene& scene, const Shape& shape, const std::string& key) {
  const bool is_fill = std::holds_alternative<Fill>(shape);
  if (const double thinnest = thickness(shape, scene.dimensions);
      thinnest / scene.spacing + slack < 1) {
    throw SceneError(
        key,
        fmt::format(
            "at {:g} m it is too thin to hold a particle of {:g} m. {} or use a smaller spacing.",
            thinnest, scene.spacing, is_fill ? "Raise the level" : "Enlarge it"));
  }
  // A cavity's extent is known only to a spacing.
  check_inside(scene, bounding_box(shape, scene.dimensions), is_fill ? 1 : slack, key);
}

void check_size(const Scene& scene) {
  if (const double count = estimate_particle_count(scene); count > limits::max_particles) {
    throw SceneError("spacing", fmt::format("{} m gives about {:.2g} particles, more than fit in "
                                            "memory; the limit is {:g}. Use a larger spacing.",
                                            scene.spacing, count, limits::max_particles));
  }
  if (scene.fluids.empty()) return;
  const Box all = fluid_bounds(scene);
  for (int axis = 0; axis < scene.dimensions; ++axis) {
    const double span = (all.max[axis] - all.min[axis]) / scene.spacing;
    if (span - slack <= limits::max_fluid_spacings) continue;
    throw SceneError("spacing", fmt::format("the fluids span {:g} spacings in {}, but the limit is "
                                            "{:g}. Use a larger spacing or bring them closer.",
                                            span, axis_names.at(axis), limits::max_fluid_spacings));
  }
}

}  // namespace

void check_source_keys(const Scene& scene) {
  if (scene.fluids.empty() && scene.emitters.empty() && !has_inflow(scene.domain)) {
    throw SceneError(
        "fluid",
        "the scene has no fluid. Add a [[fluid]] table with a shape, an [[emitter]] or an inflow.");
  }
  for_each_part(scene.fluids, "fluid", [&](const Fluid& fluid, const std::string& key) {
    if (const Fill* fill = std::get_if<Fill>(&fluid.shape)) {
      check_fill(scene, *fill, key + ".fill");
    } else {
      check_shape_keys(scene, fluid.shape, key);
    }
  });
  check_names(scene.emitters, "emitter");
  for_each_part(scene.emitters, "emitter", [&](const Emitter& emitter, const std::string& key) {
    check_emitter(scene, emitter, key);
  });
  check_names(scene.drains, "drain");
  for_each_part(scene.drains, "drain", [&](const Drain& drain, const std::string& key) {
    check_shape_keys(scene, drain.shape, key);
    check_times(drain.start, drain.stop, key);
  });
  for_each_part(scene.impulses, "impulse", [&](const Impulse& impulse, const std::string& key) {
    check_shape_keys(scene, impulse.shape, key);
    if (impulse.velocity != glm::dvec3(0) || impulse.outward != 0) return;
    throw SceneError(key, "it does nothing. Give it a `velocity` or an `outward` speed.");
  });
}

void check_source_places(const Scene& scene) {
  for_each_part(scene.fluids, "fluid", [&](const Fluid& fluid, const std::string& key) {
    check_fluid_place(scene, fluid.shape, shape_key(key, fluid.shape));
  });
  check_size(scene);
  for_each_part(scene.emitters, "emitter", [&](const Emitter& emitter, const std::string& key) {
    check_inside(scene, {emitter.at, emitter.at}, slack, key + ".at");
  });
  const auto check_reach = [&](const auto& part, const std::string& key) {
    check_touches(scene, bounding_box(part.shape, scene.dimensions), shape_key(key, part.shape));
  };
  for_each_part(scene.drains, "drain", check_reach);
  for_each_part(scene.impulses, "impulse", check_reach);
}

void check_emitters_are_clear(const Scene& scene) {
  Scene fixed = scene;
  std::erase_if(fixed.solids, [](const Solid& solid) { return solid.density || solid.motion; });
  const StartingSolids solids(fixed);
  for_each_part(scene.emitters, "emitter", [&](const Emitter& emitter, const std::string& key) {
    const glm::dvec3 mouth = emitter.at + scene.spacing * glm::normalize(emitter.direction);
    if (solids.is_free(mouth, glm::dvec3(scene.spacing / 2))) return;
    throw SceneError(
        key + ".at",
        "the nozzle is inside a solid, or outside a closed container, so nothing would come out. "
        "Move it. A box, sphere or cylinder container is closed; the mesh \"built-in:cup\" is "
        "open.");
  });
}

}  // namespace slosh::checks
