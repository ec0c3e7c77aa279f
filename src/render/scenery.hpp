#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "render/view.hpp"
#include "render/viewpoint.hpp"

namespace slosh {

/// In the world: above the far left of the usual camera, so that shadows fall towards it.
inline constexpr glm::dvec3 direction_to_sun{-0.48, 0.8, -0.36};

/// The block `Scenery` of scenery.glsl.
struct alignas(16) Scenery {
  glm::mat4 light_map_from_scene{1};
  glm::mat4 world_from_scene{1};
  glm::vec3 tank_min{0};
  float spacing = 0;
  glm::vec3 tank_max{0};
  float scene_size = 0;
  glm::vec3 region_min{0};
  float tile = 0;
  glm::vec3 region_max{0};
  float refractive_index = 0;
  glm::vec3 low_panes{0};
  float tint_size = 0;
  glm::vec3 to_sun{direction_to_sun};
  float mesh_cell = 0;
  glm::vec4 plain_tint{0};
  glm::vec3 high_panes{0};
  int has_tank = 0;
  float rest_density = 0;
  float dilution = 1;

  bool operator==(const Scenery&) const = default;
};

using SceneryBlock = UniformBlock<Scenery, 1>;

/// From where the sun sees the tank, a pixel to each texel of the light map.
Viewpoint sun_viewpoint(const Scene& scene, const View& view, const FrameInfo& frame);

Scenery scenery_of(const Scene& scene, const View& view, const FrameInfo& frame);

}  // namespace slosh
