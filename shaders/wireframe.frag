// A matt surface, with lines at a fixed distance in pixels from each triangle's edges, after
// Baerentzen et al., "Single-pass wireframe rendering" (2006).

#include "medium.glsl"

uniform float pixel_scale;

in vec3 position;
in vec3 normal;
in vec3 weights;
out vec4 fragment;

void main() {
  vec3 along_x = dFdx(weights);
  vec3 along_y = dFdy(weights);
  vec3 per_pixel = max(sqrt(along_x * along_x + along_y * along_y), 1e-6);
  float line = clamp(0.4 * pixel_scale + 0.5 - least(weights / per_pixel), 0.0, 1.0);
  // Small triangles would be all line.
  line *= clamp(0.17 / (least(per_pixel) * pixel_scale), 0.35, 1.0);

  vec3 facing = unit(normal);
  float upward = (mat3(world_from_scene) * facing).y;
  vec3 light = skylight * (1.1 + 0.3 * upward) + sun_colour * (0.5 + 0.5 * dot(facing, to_sun));
  Medium medium = medium_of(tint_at(position));
  vec3 hue = mix(medium.haze / greatest(medium.haze), medium.albedo, medium.solidity);
  vec3 lit = 1.15 * light * mix(hue, vec3(1.0), 0.22 - 0.2 * medium.solidity);
  fragment = mix(tone_mapped(lit), tone_mapped(0.07 * hue), line);
}
