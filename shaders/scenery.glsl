// What surrounds the fluid. The scene's coordinates move with the tank, and are in metres from the
// frame's origin. In the world's, the floor is at y = 0.

#include "rays.glsl"

layout(std140, binding = 1) uniform Scenery {
  mat4 light_map_from_scene;
  mat4 world_from_scene;
  vec3 tank_min;
  float spacing;
  vec3 tank_max;
  float scene_size;
  vec3 region_min;  // what clipping leaves of the tank
  float tile;
  vec3 region_max;
  float refractive_index;
  vec3 low_panes;  // 1 for each face of the tank that has glass
  float tint_size;  // the length that the fluid's colour is scaled to
  vec3 to_sun;
  float mesh_cell;
  vec4 plain_tint;  // of the clearest fluid; see medium.glsl
  vec3 high_panes;
  bool has_tank;
  float rest_density;  // kg/m^3; of the lightest fluid that is drawn
  float dilution;      // of a clear fluid's colour, so that others show within it
};

// Negative outside.
float depth_in_region(vec3 point) { return least(min(point - region_min, region_max - point)); }

// 1 if the tank's face with this outward normal has glass, and otherwise 0.
float pane_at(vec3 normal) {
  return dot(max(normal, 0.0), high_panes) - dot(min(normal, 0.0), low_panes);
}

vec3 world_of(vec3 point) { return (world_from_scene * vec4(point, 1.0)).xyz; }

float height_of(vec3 point) { return world_of(point).y; }

// Whether the fluid's surface there is the bottom of the tank, or of a container on the floor.
bool is_on_floor(vec3 point, vec3 normal) {
  bool low = height_of(point) < max(spacing, 0.08 * scene_size);
  return has_tank ? normal.y == -1.0 && point.y < tank_min.y + 0.1 * spacing
                  : low && normal.y < -0.6;
}

// How far a ray goes to the floor, which cannot be seen from below. Negative if it never does.
float travel_to_floor(Ray ray) {
  float height = height_of(ray.origin);
  float descent = -(mat3(world_from_scene) * ray.direction).y;
  bool lands = descent > 1e-6 && height > -0.5 * spacing;
  return lands ? max(height, 0.0) / max(descent, 1e-6) : -1.0;
}

vec2 light_map_place(vec3 point) { return (light_map_from_scene * vec4(point, 1.0)).xy; }
