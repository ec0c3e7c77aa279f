// Set by ColourMap.

layout(binding = 0) uniform sampler1D colour_map;
uniform int colour_field;   // a ColourField
uniform vec2 colour_range;  // the values at the two ends of the map

const int temperature_field = 4;
const int material_field = 5;

// `own` is the fluid's own colour.
vec3 mapped_colour(vec3 velocity, float pressure, float density, float vorticity, float temperature,
                   vec3 own) {
  if (colour_field == material_field) return own;
  float value = colour_field == temperature_field
                    ? temperature
                    : vec4(length(velocity), pressure, density, vorticity)[colour_field & 3];
  float fraction = clamp((value - colour_range.x) / (colour_range.y - colour_range.x), 0.0, 1.0);
  float texels = float(textureSize(colour_map, 0));
  return textureLod(colour_map, (0.5 + fraction * (texels - 1.0)) / texels, 0.0).rgb;
}
