layout(location = 0) in vec4 position_pressure;
layout(location = 1) in vec4 velocity_density;

layout(binding = 0) uniform sampler1D colour_map;
uniform vec3 field;         // selects one of speed, pressure and density
uniform vec2 field_range;   // the values at the two ends of the colour map
uniform float radius;       // in eye space
uniform vec4 highlight;     // a sphere in eye space
uniform float largest_point;  // pixels
uniform int tiles;            // per side; a sphere too large for one point is drawn as several

// See sprite.frag.
flat out vec3 disc;
flat out vec4 sight;
flat out vec4 colour_and_nearness;

// The pixels that the sphere can cover, from its tangent planes through the eye.
void find_bounds(vec3 centre, out vec2 low, out vec2 high) {
  float z = -centre.z;
  float squared = z * z - radius * radius;
  vec2 middle = mix(centre.xy, centre.xy * z / squared, perspective);
  vec2 reach = radius * mix(vec2(1.0), sqrt(centre.xy * centre.xy + squared) / squared, perspective);
  low = max(pixel_at(middle - reach), vec2(0.0));
  high = min(pixel_at(middle + reach), viewport);
}

vec3 colour_of_particle(vec3 centre) {
  float value = dot(field, vec3(length(velocity_density.xyz), position_pressure.w, velocity_density.w));
  float fraction = clamp((value - field_range.x) / (field_range.y - field_range.x), 0.0, 1.0);
  float texels = float(textureSize(colour_map, 0));
  vec3 mapped = textureLod(colour_map, (0.5 + fraction * (texels - 1.0)) / texels, 0.0).rgb;
  return distance(centre, highlight.xyz) < highlight.w ? mix(mapped, vec3(1.0), 0.38) : mapped;
}

void main() {
  vec3 centre = (eye_from_scene * vec4(position_pressure.xyz, 1.0)).xyz;
  float depth = -centre.z;
  float eye_per_pixel = 2.0 * half_extent.y / viewport.y * mix(1.0, depth, perspective);
  disc = vec3(pixel_of(centre), eye_per_pixel / radius);
  sight = vec4(vec3(centre.xy, radius) * perspective, radius) / depth;
  colour_and_nearness = vec4(colour_of_particle(centre), near_plane / depth);

  vec2 low, high;
  find_bounds(centre, low, high);
  vec2 size = high - low;
  vec2 pieces = ceil(size / largest_point);
  vec2 piece = vec2(gl_InstanceID % tiles, gl_InstanceID / tiles);
  float nearest = depth - radius;
  bool drawn = nearest > near_plane && all(lessThan(piece, pieces)) &&
               all(lessThanEqual(pieces, vec2(tiles)));

  // The point sits on the visible part of the sphere, since GL drops one whose centre is off screen.
  vec2 piece_size = size / max(pieces, 1.0);
  gl_Position = drawn ? clip_position(low + (piece + 0.5) * piece_size, nearest) : vec4(2, 2, 2, 1);
  gl_PointSize = max(max(piece_size.x, piece_size.y) + 0.5, 1.0);
}
