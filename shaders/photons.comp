// Sends a ray from the sun through the fluid to the floor or a solid. The view is the sun's, a
// pixel to a ray. With VOLUME it is traced; otherwise its path is estimated from the layers.

#include "medium.glsl"
#include "photons.glsl"
#include "solid_shadows.glsl"
#ifdef VOLUME
#include "trace.glsl"
#else
#include "layers.glsl"
#endif

layout(local_size_x = 8, local_size_y = 8) in;
layout(std430, binding = 0) buffer Counts { int counts[]; };  // four to a texel
uniform vec2 texels;

// The shares of the light that go on straight, as a coloured shadow, and that form caustics.
const float straight_share = 0.35;
const float focused_share = 0.7;

void deposit(ivec2 texel, vec3 light) {
  if (any(lessThan(texel, ivec2(0))) || any(greaterThanEqual(texel, ivec2(texels)))) return;
  int first = 4 * (texel.y * int(texels.x) + texel.x);
  vec2 ray_size = texels / viewport;
  ivec3 amount = ivec3(round(light * photon_unit * ray_size.x * ray_size.y));
  for (int i = 0; i < 3; ++i) atomicAdd(counts[first + i], amount[i]);
}

// Each returns the share of the light that gets through, which is negative if the ray misses the
// fluid. `hit` is the solid under water that stops it, and `entry` where it met the fluid.
#ifdef VOLUME
vec3 pass_through(vec2 pixel, inout Ray ray, inout Hit hit, inout vec3 entry) {
  Path path = Path(Ray(ray.origin, normalize(ray.direction)), false);
  vec3 light = vec3(-1.0);
  bool in_gap = false;
  for (int i = 0; i < most_interfaces(); ++i) {
    vec3 normal;
    float travel = find_interface(path, normal);
    if (travel < 0.0) break;
    hit = find_solid(path.ray, path.inside ? travel + 2.0 * wetting_gap() : 0.0);
    if (hit.piece >= 0) travel = hit.travel;
    light = abs(light) * passage_along(path.ray, path.inside ? travel : 0.0, normal).through;
    path.ray.origin = point_on(path.ray, travel);
    if (i == 0) entry = path.ray.origin;
    if (hit.piece >= 0 || (path.inside && is_on_floor(path.ray.origin, normal))) break;
    if (!cross_gap(path, normal, travel, in_gap)) cross_interface(path, normal);
  }
  ray = path.ray;
  return light;
}
#else
vec3 pass_through(vec2 pixel, inout Ray ray, inout Hit hit, inout vec3 entry) {
  vec4 front = texelFetch(front_layer, ivec2(pixel), 0);
  if (front.w >= no_fluid) return vec3(-1.0);
  float metres = length(ray.direction);
  float thickness = max(textureLod(body_layer, pixel / viewport, 0.0).x * metres, 0.0);
  Ray straight = Ray(point_on(ray, front.w), ray.direction / metres);
  vec3 normal = unit(front.xyz);
  ray = Ray(straight.origin, split_at(straight.direction, normal, false).refracted);
  entry = straight.origin;
  Ray entering = ray;
  float depth;
  follow(ray, straight.direction, guess_stretch(straight, normal, thickness), hit, depth);
  return passage_along(entering, min(thickness, depth), normal).through;
}
#endif

void main() {
  vec2 pixel = vec2(gl_GlobalInvocationID.xy) + 0.5;
  if (any(greaterThan(pixel, viewport))) return;
  Ray ray = scene_ray_through(pixel);
  Hit hit = no_hit;
  vec3 entry = vec3(0.0);
  vec3 light = pass_through(pixel, ray, hit, entry);
  if (light.r < 0.0) return;

  deposit(ivec2(pixel / viewport * texels), straight_share * light - 1.0);
  if (hit.piece >= 0) ray = hit.ray;
  float travel = hit.piece >= 0 ? hit.travel : travel_to_floor(ray);
  if (travel < 0.0) return;
  light *= past_solids(shadow_map_place(entry));

  vec2 landing = clamp(light_map_place(point_on(ray, travel)), -1.0, 2.0) * texels - 0.5;
  for (int i = 0; i < 4; ++i) {
    vec2 texel = floor(landing) + vec2(i % 2, i / 2);
    vec2 overlap = 1.0 - abs(texel - landing);
    deposit(ivec2(texel), focused_share * overlap.x * overlap.y * light);
  }
}
