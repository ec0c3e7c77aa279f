// A 2-D scene's fluid: a filled shape that darkens towards the floor, with a line at its surface.

#include "field.glsl"
#include "flat.glsl"
#include "medium.glsl"

uniform float pixel_scale;

out vec4 fragment;

// From the powers of a fraction of a cell to the weights of the four nodes about it.
const mat4 catmull_rom = 0.5 * mat4(0, 2, 0, 0, -1, 0, 1, 0, 2, -5, 4, -1, -1, 3, -3, 1);

vec4 weights(float t) { return catmull_rom * vec4(1.0, t, t * t, t * t * t); }
vec4 slope_weights(float t) { return catmull_rom * vec4(0.0, 1.0, 2.0 * t, 3.0 * t * t); }

#ifdef SOLIDS
layout(binding = 9) uniform sampler2D solid_cover;
layout(binding = 10) uniform sampler2D openness;

float open_share() { return textureLod(openness, gl_FragCoord.xy / viewport, 0.0).x; }
#else
float open_share() { return 1.0; }
#endif

// Metres from the surface, positive in the fluid. Cubic interpolation keeps small drops round.
float distance_inside(vec2 point) {
  // The fluid need fill only half of the open space, which takes it right up to a solid.
  float level = 0.5 * max(open_share(), 0.3);
  vec2 place = place_of(vec3(point, 0.0)).xy;
  ivec3 nodes = ivec3(last_node) + 1;
  mat4 values;
  for (int y = 0; y < 4; ++y) {
    for (int x = 0; x < 4; ++x) {
      ivec2 node = clamp(ivec2(floor(place)) + ivec2(x, y) - 1, ivec2(0), nodes.xy - 1);
      values[y][x] = texelFetch(field, ivec3(node, nodes.z / 2), 0).x - level;
    }
  }
  vec2 t = fract(place);
  vec4 row = values * weights(t.y);
  vec2 slope = vec2(dot(row, slope_weights(t.x)), dot(values * slope_weights(t.y), weights(t.x)));
  return dot(row, weights(t.x)) / max(length(slope * cells_per_metre().xy), 1e-6 / spacing);
}

void main() {
  vec2 point = scene_ray_through(gl_FragCoord.xy).origin.xy;
  float pixels_in = distance_inside(point) / metres_per_pixel();
  float coverage = clamp(pixels_in + 0.5, 0.0, 1.0);
#ifdef SOLIDS
  coverage *= 1.0 - texelFetch(solid_cover, ivec2(gl_FragCoord.xy), 0).x;
#endif
  if (coverage == 0.0) discard;

  vec3 behind = paper(point);
  float lowness = exp(-4.0 * max(point.y - tank_min.y, 0.0) / scene_size);
  vec4 tint = tint_at(vec3(point, 0.0));
  Medium medium = medium_of(tint);
  vec3 darkness = medium.absorption * tint_size;
  vec3 colour = mix(behind * exp(-darkness * mix(0.11, 0.31, lowness)),
                    tint.rgb * mix(1.0, 0.88, lowness), sqrt(medium.solidity));
  float line = clamp(1.5 * pixel_scale + 0.5 - pixels_in, 0.0, 1.0);
  colour = mix(colour, mix(0.9 * exp(-darkness * 0.45), 0.55 * tint.rgb, medium.solidity), line);
  fragment = vec4(mix(behind, colour, coverage), 1.0);
}
