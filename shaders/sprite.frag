uniform float radius;

flat in vec3 centre;
flat in vec3 colour;

out vec4 fragment;
// The point is at the sphere's nearest depth, so a GPU may still reject hidden fragments early.
layout(depth_greater) out float gl_FragDepth;

const vec3 to_light = normalize(vec3(-0.35, 0.7, 0.62));
const vec3 halfway = normalize(to_light + vec3(0.0, 0.0, 1.0));

void main() {
  Ray ray = ray_through(gl_FragCoord.xy);
  float inverse_length = inversesqrt(dot(ray.direction, ray.direction));
  vec3 direction = ray.direction * inverse_length;

  // Measured from the ray's closest approach, which keeps small, distant spheres accurate.
  float along = dot(centre - ray.origin, direction);
  vec3 aside = (ray.origin + along * direction - centre) / radius;
  float inside = 1.0 - dot(aside, aside);
  if (inside < 0.0) discard;
  float facing = sqrt(inside);
  vec3 normal = aside - facing * direction;
  gl_FragDepth = depth_at((along - facing * radius) * inverse_length);

  // The dark rim stands in for the light that neighbours block.
  float light = (0.62 + 0.42 * dot(normal, to_light)) * (0.62 + 0.38 * facing);
  float glint = max(1.0 - 9.0 * (1.0 - dot(normal, halfway)), 0.0);
  glint *= glint;
  vec3 lit = colour * (light + 0.1) + 0.26 * glint * glint;
  fragment = vec4(mix(colour * (0.78 + 0.22 * facing), lit, perspective), 1.0);
}
