#include "colour_map.glsl"
#include "slice.glsl"
#include "tints.glsl"

uniform float rim_width;  // pixels
uniform float rim_opacity;

in vec2 node;

out vec4 fragment;

const vec3 rim_colour = vec3(0.03, 0.04, 0.07);

// To where `value` falls to 0.
float pixels_within(float value) {
  return value / max(length(vec2(dFdx(value), dFdy(value))), 1e-6);
}

void main() {
  SliceSample here = slice_at(node);
  float in_fluid = pixels_within(here.fill - 0.5);
  vec2 from_edges = min(node, slice_cells - node) / max(fwidth(node), 1e-6);
  float coverage = clamp(min(in_fluid + 0.5, min(from_edges.x, from_edges.y)), 0.0, 1.0);
  if (coverage == 0.0) discard;

  // The rim sets the map off from the fluid behind it.
  float rim = clamp(rim_width + 0.5 - in_fluid, 0.0, 1.0);
  vec3 colour = mapped_colour(here.velocity, here.pressure, here.density, here.vorticity,
                              here.temperature, tint_at(slice_position(node)).rgb);
  fragment = vec4(mix(colour, rim_colour, rim_opacity * rim), coverage);
}
