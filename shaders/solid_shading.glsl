// How solids look in daylight, whether they are drawn or found by a ray.

#include "daylight.glsl"
#include "medium.glsl"
#include "optics.glsl"
#include "solid_shadows.glsl"
#include "solid_tracing.glsl"

#ifdef SOLIDS
const vec3 highlight_colour = vec3(1.0, 0.75, 0.4);

vec3 highlighted(vec3 radiance, float amount) {
  return radiance + amount * (0.5 * radiance + 0.6 * highlight_colour);
}

// Every other octant about the model's middle is paler, so that turning shows. `blur` is a pixel,
// in the model's units.
vec3 patterned(vec3 colour, float strength, vec3 in_model, float blur) {
  vec3 sides = clamp(2.0 * in_model / blur, -1.0, 1.0);
  return mix(colour, vec3(0.95, 0.95, 0.92), strength * (0.5 + 0.5 * sides.x * sides.y * sides.z));
}

float sunlight_on(vec3 point, vec3 normal) {
  vec2 texel = 1.0 / vec2(textureSize(shadow_map, 0));
  // Standing off by a few texels keeps a surface from shadowing itself.
  vec3 across = transpose(mat3(light_map_from_scene))[0];
  vec3 place = shadow_map_place(point + normal * 2.5 * texel.x / length(across));
  vec3 aside = vec3(0.9, 0.35, 0.0) * vec3(texel, 0.0);
  vec3 turned = vec3(-0.35, 0.9, 0.0) * vec3(texel, 0.0);
  return 0.25 * (past_solids(place + aside) + past_solids(place - aside) +
                 past_solids(place + turned) + past_solids(place - turned));
}

// `normal` faces the ray, and `sunlight` is the share of it that the fluid lets through.
vec3 lit_solid(vec3 albedo, float highlight, vec3 point, vec3 normal, vec3 direction,
               vec3 sunlight) {
  vec3 in_world = mat3(world_from_scene) * normal;
  vec3 ambient = ambient_light(normal);
  ambient *= 1.0 - 0.4 * (0.6 - 0.4 * in_world.y) * exp2(-30.0 * height_of(point) / scene_size);
  float slant = max(dot(normal, to_sun), 0.0);
  vec3 sun = sun_colour * sunlight * sunlight_on(point, normal);

  float glint = max(1.0 - 22.0 * (1.0 - dot(normal, unit(to_sun - direction))), 0.0);
  glint *= glint * glint;
  float grazing = 1.0 - abs(dot(direction, normal));
  float sheen = 0.012 + 0.3 * grazing * grazing * grazing * grazing;
  vec3 lit = albedo * (ambient + 0.8 * slant * sun) + 0.7 * glint * glint * sun;
  return highlighted(mix(lit, haze_colour, sheen), highlight * (0.45 + grazing * grazing));
}

// `wet` is whether the ray arrives under water, and `reach` is the length of its path before.
vec3 radiance_of(Hit hit, bool wet, float reach) {
  if (hit.piece < 0) return vec3(0.0);
  mat3x4 rows = model_from_scene_rows(hit.piece);
  vec3 point = point_on(hit.ray, hit.travel);
  vec3 normal = unit((rows * normal_on(hit.triangle, hit.weights)).xyz);
  normal = faceforward(normal, hit.ray.direction, normal);
  vec2 pattern_and_highlight = texelFetch(pieces, hit.piece + 4).zw;
  float blur = 1.5 * pixel_span(1.0) * (reach + hit.travel) * length(rows[0].xyz);
  vec3 albedo = patterned(texelFetch(pieces, hit.piece + 3).rgb, pattern_and_highlight.x,
                          vec4(point, 1.0) * rows, blur);
  vec3 sunlight = wet ? textureLod(light_map, light_map_place(point), 0.0).rgb : vec3(1.0);
  return lit_solid(albedo, pattern_and_highlight.y, point, normal, hit.ray.direction, sunlight);
}
#else
vec3 radiance_of(Hit hit, bool wet, float reach) { return vec3(0.0); }
#endif

// A solid is tinted less than the floor would be, or a sunken one would have no colour of its own.
vec3 through_fluid(vec3 radiance, Passage passage) {
  return radiance * pow(max(passage.through, 1e-9), vec3(0.7)) + passage.glow;
}

// `behind`, as far as a solid in the way lets it show.
vec3 behind_solid(Hit hit, bool wet, float reach, vec3 behind) {
  return mix(behind, radiance_of(hit, wet, reach), opacity_of(hit));
}
