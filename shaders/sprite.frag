// Lengths are in radii, from the sphere's centre. That keeps small, distant spheres accurate.

flat in vec3 disc;   // the pixel of the centre, and radii per pixel at its depth
flat in vec4 sight;  // the slope of the ray to the centre, its change per radius, and radius / depth
flat in vec4 colour_and_nearness;  // near plane / depth

out vec4 fragment;
// The point is at the sphere's nearest depth, so a GPU may still reject hidden fragments early.
layout(depth_greater) out float gl_FragDepth;

const vec3 to_light = normalize(vec3(-0.35, 0.7, 0.62));
const vec3 halfway = normalize(to_light + vec3(0.0, 0.0, 1.0));

void main() {
  vec2 aside = (gl_FragCoord.xy - disc.xy) * disc.z;
  vec2 slope = sight.xy + aside * sight.z;
  float half_b = dot(aside, slope);
  float c = dot(aside, aside) - 1.0;
  float discriminant = half_b * half_b - (1.0 + dot(slope, slope)) * c;
  if (discriminant < 0.0) discard;
  float facing = sqrt(discriminant);
  float ahead = (-half_b - facing) / (1.0 + dot(slope, slope));
  vec3 normal = vec3(aside + ahead * slope, -ahead);
  gl_FragDepth = 1.0 - colour_and_nearness.w / (1.0 + ahead * sight.w);

  // The dark rim stands in for the light that neighbours block.
  float light = (0.62 + 0.42 * dot(normal, to_light)) * (0.62 + 0.38 * facing);
  float glint = max(1.0 - 9.0 * (1.0 - dot(normal, halfway)), 0.0);
  glint *= glint;
  vec3 colour = colour_and_nearness.rgb;
  vec3 lit = colour * (light + 0.1) + 0.26 * glint * glint;
  fragment = vec4(sight.z == 0.0 ? colour * (0.78 + 0.22 * facing) : lit, 1.0);
}
