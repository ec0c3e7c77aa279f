// A point that covers a sphere about the particle, as far as it is in the picture.

#include "scenery.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in float density;
layout(location = 2) in vec4 tint;  // its opacity is negative if the frame has none

uniform float radius;        // spacings, in dense fluid
uniform float least_pixels;  // of the radius

flat out vec4 sphere;  // in eye space
flat out vec4 disc;    // in pixels; w is the depth that a pixel spans

// Further instances continue the fluid through the region's near faces, so that the edge which
// smoothing rounds is cut off afterwards. This is the step to the next, or 0 if there is none.
vec3 ghost_step() {
  vec3 to_eye = scene_from_eye[3].xyz - position;
  vec3 outward = signs(position - 0.5 * (region_min + region_max));
  vec3 gaps = min(position - region_min, region_max - position);
  vec3 faces = step(gaps, vec3(spacing)) * step(gaps, outward * to_eye);
  // It is level, as a waterline is, and otherwise along the ray, so that outlines do not move.
  if (faces.y == 0.0) to_eye.y = min(to_eye.y, 0.0);
  return greatest(faces) * spacing * unit(to_eye);
}

void main() {
  // A particle with few neighbours has no gaps to close. A lone one has a third of the density.
  float crowding = smoothstep(0.3, 0.8, density / rest_density);
  vec3 offset = crowding > 0.95 ? float(gl_InstanceID) * ghost_step() : vec3(0.0);
  vec3 centre = eye_of(position + offset);
  float eye_radius = eye_length(radius * spacing * mix(0.65, 1.0, crowding));
  float nearest = -centre.z - eye_radius;
  float depth = max(-centre.z, near_plane);
  float pixel = pixel_span(depth);
  sphere = vec4(centre, eye_radius);
  disc = vec4(pixel_of(vec3(centre.xy, -depth)), max(eye_radius / pixel, least_pixels), pixel);

  // Perspective stretches a sphere towards the picture's corners.
  vec2 slope = perspective * centre.xy / depth;
  vec2 reach = disc.z * sqrt(1.0 + slope * slope) + 0.5;
  vec2 low = max(disc.xy - reach, 0.0);
  vec2 high = min(disc.xy + reach, viewport);
  bool drawn = nearest > near_plane && all(lessThan(low, high)) &&
               depth_in_region(position) > -0.3 * spacing && tint.a != 0.0 &&
               (gl_InstanceID == 0 || offset != vec3(0));
  gl_Position = drawn ? clip_position(0.5 * (low + high), nearest) : vec4(2, 2, 2, 1);
  gl_PointSize = max(max(high.x - low.x, high.y - low.y), 1.0);
}
