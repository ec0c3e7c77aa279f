// A vertex shader's particle. Set by ColouredParticles.

#include "colour_map.glsl"
#include "scenery.glsl"

layout(location = 0) in vec4 position_pressure;
layout(location = 1) in vec4 velocity_density;
layout(location = 2) in float particle_vorticity;
layout(location = 3) in float particle_temperature;
layout(location = 4) in vec4 particle_tint;  // its opacity is negative if the frame has none

uniform vec3 shown_min;  // what clipping leaves
uniform vec3 shown_max;
uniform vec4 highlight;  // a sphere in eye space

bool particle_is_shown() {
  if (colour_field == material_field && particle_tint.a == 0.0) return false;
  return clamp(position_pressure.xyz, shown_min, shown_max) == position_pressure.xyz;
}

vec3 colour_of_particle(vec3 eye_position) {
  vec3 own = particle_tint.a < 0.0 ? plain_tint.rgb : particle_tint.rgb;
  vec3 mapped = mapped_colour(velocity_density.xyz, position_pressure.w, velocity_density.w,
                              particle_vorticity, particle_temperature, own);
  bool highlighted = distance(eye_position, highlight.xyz) < highlight.w;
  return highlighted ? mix(mapped, vec3(1.0), 0.38) : mapped;
}
