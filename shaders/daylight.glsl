// The sky and the floor, as linear radiance. Directions have length 1.

#include "scenery.glsl"

// The share of the sunlight that the fluid lets through, and in alpha that which the solids do.
layout(binding = 0) uniform sampler2D light_map;

const vec3 sun_colour = vec3(0.98, 0.86, 0.68);
const vec3 skylight = vec3(0.22, 0.32, 0.47);
const vec3 halo_share = vec3(0.08, 0.11, 0.12);  // of the sunlight, which gets round a solid
const vec3 haze_colour = vec3(0.72, 0.90, 1.10);
const vec3 light_from_floor = vec3(0.56, 0.55, 0.53);
const vec3 light_from_sky = vec3(0.52, 0.59, 0.69);
const vec3 zenith_colour = vec3(0.05, 0.30, 0.80);

// Clouds and the sun's halo are far brighter in reflections than a picture of the sky could show.
#ifdef UNSHADOWED
const float glare = 0.03;
#else
const float glare = 1.0;
#endif

// Smooth waves between -1 and 1 with a period of 1, at a fraction of a sine's cost.
vec3 waves(vec3 phase) {
  vec3 ramp = abs(2.0 * fract(phase) - 1.0);
  return 2.0 * ramp * ramp * (3.0 - 2.0 * ramp) - 1.0;
}

// Banks of bright cloud give reflections their shape.
float cloud_cover(vec3 direction) {
  vec2 place = 2.0 * direction.xz / (max(direction.y, 0.0) + 0.35);
  vec3 broad = waves(place * mat3x2(0.31, 0.17, -0.23, 0.41, 0.53, -0.37) + vec3(0.1, 0.7, 0.35));
  vec3 fine = waves(place * mat3x2(0.9, -0.5, 0.4, 1.3, -1.7, -0.8) + 0.17 * broad.yzx);
  float density = dot(broad, vec3(0.36, 0.3, 0.24)) + dot(fine, vec3(0.22, 0.18, 0.14));
  return smoothstep(-0.05, 0.7, density) * smoothstep(0.2, 0.55, direction.y);
}

vec3 sky(vec3 direction) {
  vec3 in_world = mat3(world_from_scene) * direction;
  float low = 1.0 - clamp(in_world.y, 0.0, 1.0);
  low *= low;
  low *= low;
  vec3 colour = mix(zenith_colour, haze_colour, low * low);
  float cover = cloud_cover(in_world);
  float core = cover * cover * cover;
  colour = mix(colour, haze_colour, cover) + glare * vec3(5.5, 6.5, 7.0) * core * core;

  // The sun is drawn wider than it is, so that its glints span several pixels.
  float from_sun = max(1.0 - dot(direction, to_sun), 0.0);
  float halo = 1.0 / (1.0 + 220.0 * from_sun);
  float disc = max(1.0 - from_sun / 0.0022, 0.0);
  return colour + glare * 70.0 * haze_colour * halo * halo + 260.0 * sun_colour * disc * disc;
}

// What a matt surface receives, apart from the sun.
vec3 ambient_light(vec3 normal) {
  vec3 in_world = mat3(world_from_scene) * normal;
  // The sun is behind the usual view, so the sky is brighter on one side to tell faces apart.
  return mix(light_from_floor, light_from_sky, 0.5 + 0.5 * in_world.y) *
         (1.0 + dot(in_world, vec3(-0.2, 0.06, 0.3)));
}

// A chequer between -1 and 1, averaged over a box of `blur` tiles.
float chequer(vec2 tiles, vec2 blur) {
  vec2 before = abs(fract(0.5 * (tiles - 0.5 * blur)) - 0.5);
  vec2 after = abs(fract(0.5 * (tiles + 0.5 * blur)) - 0.5);
  vec2 stripes = 2.0 * (before - after) / blur * clamp(2.0 - blur, 0.0, 1.0);
  return stripes.x * stripes.y;
}

vec3 sunlight_at(vec3 point) {
#ifdef UNSHADOWED
  return vec3(1.0);
#else
  vec4 shares = textureLod(light_map, light_map_place(point), 0.0);
  return mix(halo_share, shares.rgb, shares.a);
#endif
}

// `reach` is the length of the ray's path so far, which sets how much of the floor a pixel covers.
vec3 floor_along(Ray ray, float reach) {
  float travel = max(travel_to_floor(ray), 0.0);
  vec3 point = point_on(ray, travel);
  float pixel = pixel_span(1.0) * (reach + travel);
  Ray in_world = Ray(world_of(ray.origin), mat3(world_from_scene) * ray.direction);
  vec2 blur = pixel / tile * (1.0 + abs(in_world.direction.xz) / max(-in_world.direction.y, 1e-3));
  float pattern = chequer(point_on(in_world, travel).xz / tile, max(blur, 0.01));
  vec3 albedo = vec3(0.62, 0.61, 0.595) + pattern * vec3(0.105, 0.095, 0.08);
  vec3 lit = albedo * (skylight + sun_colour * sunlight_at(point));

  float far = travel / (travel + 3.0 * (scene_size + abs(in_world.origin.y)));
  return mix(lit, haze_colour, far * smoothstep(0.0, 1.0, far));
}

// What a ray meets once it is clear of the fluid.
vec3 surroundings(Ray ray, float reach) {
  return travel_to_floor(ray) < 0.0 ? sky(ray.direction) : floor_along(ray, reach);
}

// Nearly linear up to the floor's brightness, with a shoulder that takes glints to white. The
// gamma is 2.
vec4 tone_mapped(vec3 radiance) {
  vec3 x = clamp(radiance, 0.0, 64.0);
  vec3 squared = x * x;
  return vec4(sqrt(x * inversesqrt(sqrt(squared * squared + 1.0))), 1.0);
}
