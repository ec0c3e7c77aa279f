#include "scene/validation.hpp"

#include <fmt/core.h>

#include "scene/checks/checks.hpp"
#include "scene/parameters.hpp"

namespace slosh {
namespace {

void check_support(const SolverSettings& solver) {
  const Interval range = support_range(solver.kernel);
  if (range.contains(solver.support_or_default())) return;
  throw SceneError(
      "solver.support",
      fmt::format("the {} kernel does not work with a support of {}. Use {:g} to {:g} "
                  "spacings, or leave the key out.",
                  describe(solver.kernel).name, solver.support_or_default(), range.min, range.max));
}

void check_camera(const Scene& scene) {
  if (scene.camera && scene.camera->position == scene.camera->target) {
    throw SceneError("camera.position", "the camera stands on its target. Move it back.");
  }
}

void check_colour_range(const ViewSettings& view) {
  if (view.colour.value_or(ColourField::speed) == ColourField::speed && view.colour_max &&
      *view.colour_max <= 0) {
    throw SceneError("view.colour_max", "no speed is below that. Use a number above 0.");
  }
  if (!view.colour_min || !view.colour_max || *view.colour_min < *view.colour_max) return;
  throw SceneError(
      "view.colour_max",
      fmt::format("{} is not above colour_min, {}. Raise it, or leave one of them out.",
                  *view.colour_max, *view.colour_min));
}

}  // namespace

void validate_keys(const Scene& scene) {
  if (scene.dimensions != 2 && scene.dimensions != 3) {
    throw SceneError("domain",
                     fmt::format("a scene has 2 or 3 dimensions, not {}.", scene.dimensions));
  }
  check_support(scene.solver);
  checks::check_ranges(scene);
  checks::check_domain(scene);
  checks::check_solid_keys(scene);
  checks::check_materials(scene);
  checks::check_source_keys(scene);
  checks::check_probe_keys(scene);
  check_colour_range(scene.view);
}

void validate(const Scene& scene) {
  validate_keys(scene);
  checks::check_mesh_scales(scene);
  checks::check_solid_places(scene);
  checks::check_source_places(scene);
  checks::check_probe_places(scene);
  check_camera(scene);
}

}  // namespace slosh
