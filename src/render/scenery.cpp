#include "render/scenery.hpp"

#include <algorithm>
#include <cmath>
#include <glm/ext/matrix_transform.hpp>
#include <string>
#include <vector>

#include "render/palette.hpp"
#include "render/stage.hpp"
#include "scene/shapes.hpp"
#include "simulation/material_tint.hpp"

namespace slosh {
namespace {

constexpr float tiles_per_scene_size = 7;

/// Light bends at the surface as it would for the clearest fluid: as for water, or if that is
/// duller, as for oil and syrup.
float refractive_index_of(double opacity) {
  return static_cast<float>(1.333 + 0.15 * glm::smoothstep(0.2, 0.35, opacity));
}

/// The side of a cube, or in 2-D a square, as large as a box.
float size_of(const Box& box, int dimensions) {
  const glm::dvec3 sides = box.max - box.min;
  return static_cast<float>(dimensions == 2 ? std::sqrt(sides.x * sides.y)
                                            : std::cbrt(sides.x * sides.y * sides.z));
}

}  // namespace

Viewpoint sun_viewpoint(const Scene& scene, const View& view, const FrameInfo& frame) {
  const Box box = region_of_interest(scene);
  const glm::dvec3 margin{0.04 * glm::distance(box.min, box.max)};
  // In points, so that caustics stay as they are when a window gives up some of its samples.
  const auto rows =
      static_cast<int>(std::lround(view.size.y / std::max<double>(view.pixel_scale, 1)));
  const int texels = std::clamp(rows * (view.fine ? 4 : 1) / 5, 96, 768);
  const glm::dmat3 to_tank = frame.tank.inverse().rotation;
  return parallel_viewpoint({box.min - margin - frame.origin, box.max + margin - frame.origin},
                            to_tank * direction_to_sun, to_tank[1], texels);
}

Scenery scenery_of(const Scene& scene, const View& view, const FrameInfo& frame) {
  const Box& tank = scene.domain.bounds;
  // A mesh's caps are where they were asked for, even if the plane has moved on since.
  Box region = frame.request.region.value_or(shown_region(scene, view));
  const glm::dvec3 on_floor{tank.min.x, floor_level(scene, frame), tank.min.z};
  // The domain about containers reaches below the floor, where no ray is to go.
  if (frame.tank == Pose{}) region.min.y = std::max(region.min.y, on_floor.y);
  const float size = size_of(region_of_interest(scene), scene.dimensions);
  // A little fluid in a large domain would otherwise be too clear to see.
  const float tint_size = std::min(size, 2.5F * size_of(fluid_bounds(scene), scene.dimensions));
  std::vector<Material> seen;
  for (const std::string& name : seen_materials(scene)) seen.push_back(scene.materials.at(name));
  const Material clearest = std::ranges::min(seen, {}, &Material::opacity);
  const Viewpoint sun = sun_viewpoint(scene, view, frame);
  const glm::mat4 map_from_eye =
      glm::scale(glm::translate(glm::mat4(1), {0.5F, 0.5F, 0}), {0.5F / sun.half_extent, 1});
  // The top is left clear for the view in, and a bottom that rests on the floor cannot be seen.
  const bool lifted = frame.tank != Pose{} || on_floor.y < tank.min.y;
  const auto panes = [&](int side) {
    const Domain& domain = scene.domain;
    return glm::vec3(has_pane(domain, 0, side), side == 0 && lifted && has_pane(domain, 1, side),
                     has_pane(domain, 2, side));
  };

  return {
      .light_map_from_scene = map_from_eye * sun.eye_from_scene,
      .world_from_scene = matrix_of({frame.tank.rotation, frame.tank(frame.origin) - on_floor}),
      .tank_min = tank.min - frame.origin,
      .spacing = static_cast<float>(scene.spacing),
      .tank_max = tank.max - frame.origin,
      .scene_size = size,
      .region_min = region.min - frame.origin,
      .tile = size / tiles_per_scene_size,
      .region_max = region.max - frame.origin,
      .refractive_index = refractive_index_of(clearest.opacity),
      .low_panes = panes(0),
      .tint_size = tint_size,
      .to_sun = frame.tank.inverse().rotation * direction_to_sun,
      .mesh_cell = static_cast<float>(frame.request.surface.cell * scene.spacing),
      .plain_tint = tint_of(clearest),
      .high_panes = panes(1),
      .has_tank = scene.domain.given ? 1 : 0,
      .rest_density = static_cast<float>(std::ranges::min(seen, {}, &Material::density).density),
      .dilution = scene.dimensions == 3 && (seen.size() > 1 || is_dyed(scene)) ? 0.5F : 1.0F};
}

}  // namespace slosh
