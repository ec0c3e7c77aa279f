#include <fmt/core.h>

#include <algorithm>

#include "scene/checks/checks.hpp"
#include "scene/domain_parameters.hpp"
#include "scene/limits.hpp"

namespace slosh::checks {
namespace {

void check_bounds(const Scene& scene) {
  const Domain& domain = scene.domain;
  check_not_empty(domain.bounds, scene.dimensions, "domain");
  if (scene.dimensions == 2 && domain.periodic[2]) {
    throw SceneError("domain.periodic", R"(a 2-D scene has no z axis. Use "x" and "y" only.)");
  }
  for (int axis = 0; axis < scene.dimensions; ++axis) {
    const double length = (domain.bounds.max[axis] - domain.bounds.min[axis]) / scene.spacing;
    const std::string is =
        fmt::format("the domain is {:g} spacings long in {}", length, axis_names.at(axis));
    if (length + slack < limits::min_domain_spacings) {
      throw SceneError("domain.max",
                       fmt::format("{}, but needs {:g}. Enlarge it or use a smaller spacing.", is,
                                   limits::min_domain_spacings));
    }
    if (length - slack > limits::max_domain_spacings) {
      throw SceneError("domain.max",
                       fmt::format("{}, but the limit is {:g}. Shrink it or use a larger spacing.",
                                   is, limits::max_domain_spacings));
    }
    // Any shorter, and a particle would meet two images of one neighbour.
    const double period = 2 * scene.solver.support_or_default();
    if (domain.periodic.at(axis) && length + slack < period) {
      throw SceneError("domain.periodic",
                       fmt::format("{}, but a periodic axis needs twice the support, {:g}. Enlarge "
                                   "it or use a smaller spacing.",
                                   is, period));
    }
  }
}

bool is_passage(std::optional<WallType> type) {
  return type == WallType::inflow || type == WallType::outflow;
}

void check_flow(const Scene& scene, const Face& face, int axis, const std::string& key) {
  const bool inflow = face.wall.type == WallType::inflow;
  if (inflow && face.speed == 0) {
    throw SceneError(key + ".speed", "an inflow needs a speed above 0. Add one, in m/s.");
  }
  if (!inflow && face.speed != 0) {
    throw SceneError(
        key + ".speed",
        R"(only an inflow has a speed. Add walls = "inflow", or use `sliding` for a moving lid.)");
  }
  if (!inflow && face.material) {
    throw SceneError(
        key + ".material",
        R"(only an inflow has a material. Add walls = "inflow" and a speed, or remove the key.)");
  }
  if (!face.level) return;
  if (!is_passage(face.wall.type) || axis == 1) {
    throw SceneError(
        key + ".level",
        "only an inflow or outflow in a side of the domain has a level. Remove the key.");
  }
  const double least = scene.domain.bounds.min.y + (inflow ? scene.spacing : 0);
  if (*face.level + slack * scene.spacing < least) {
    throw SceneError(key + ".level",
                     fmt::format("{:g} m leaves no room for fluid over the floor. A level is the y "
                                 "of the surface: use {:g} or more.",
                                 *face.level, least));
  }
}

void check_face(const Scene& scene, const Face& face, int axis, const std::string& key) {
  if (face == Face{}) return;
  if (axis >= scene.dimensions) {
    throw SceneError(key, "a 2-D scene has no such face. Use left, right, bottom or top.");
  }
  const std::string_view name = axis_names.at(axis);
  if (scene.domain.periodic.at(axis)) {
    throw SceneError(key, fmt::format("{0} is periodic, so this face is not there. Remove it, or "
                                      "take \"{0}\" out of domain.periodic.",
                                      name));
  }
  const Wall& wall = face.wall;
  if (wall.sliding[axis] != 0) {
    throw SceneError(key + ".sliding",
                     fmt::format("a face slides only along itself. Make the {} component 0; a "
                                 "solid with a motion makes a piston.",
                                 name));
  }
  const auto needs_wall = [&](bool given, std::string_view member, std::string_view purpose) {
    if (!given || !(is_passage(wall.type) || wall.type == WallType::open)) return;
    throw SceneError(child_key(key, member),
                     fmt::format("an {} face has no wall to {}. Remove the key.",
                                 choice_of(*wall.type).name, purpose));
  };
  needs_wall(wall.roughness.has_value(), "roughness", "rub the fluid");
  needs_wall(wall.sliding != glm::dvec3(0), "sliding", "rub the fluid");
  needs_wall(wall.contact_angle.has_value(), "contact_angle", "wet");
  needs_wall(wall.temperature && wall.type != WallType::inflow, "temperature", "heat the fluid");
  check_flow(scene, face, axis, key);
}

}  // namespace

void check_domain(const Scene& scene) {
  const Domain& domain = scene.domain;
  if (domain.given) {
    check_bounds(scene);
  } else if (std::ranges::none_of(scene.solids, &Solid::container)) {
    throw SceneError("domain",
                     "this table is missing. Add a [domain] with min and max, or a [[solid]] with "
                     "container = true.");
  }
  if (is_passage(domain.walls)) {
    throw SceneError("domain.walls", fmt::format("only a single face can be an {0}. Write walls = "
                                                 "\"{0}\" under a heading such as [domain.left].",
                                                 choice_of(domain.walls).name));
  }
  for (int face = 0; face < 6; ++face) {
    check_face(scene, domain.face(face / 2, face % 2), face / 2,
               child_key("domain", face_keys.at(face)));
  }
  check_motion(scene, domain.motion, "domain");
}

}  // namespace slosh::checks
