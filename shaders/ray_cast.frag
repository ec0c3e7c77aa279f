// Follows the refracted ray. The reflections that split off it are not followed in turn.

#include "solid_shading.glsl"
#include "trace.glsl"

out vec4 fragment;

// What the first interface mirrors. If that is more fluid, a typical depth of it stands in.
vec3 first_reflection(Path path, float reach) {
  vec3 colour = surroundings(path.ray, 3.0 * reach);
  vec3 normal;
  float travel = fine ? find_interface(path, normal) : -1.0;
  // Distant spray would only speckle the glints.
  bool clear = travel < 0.0 || travel > 0.25 * scene_size;
  if (!clear) {
    Medium met = medium_of(tint_at(point_on(path.ray, travel)));
    vec3 onward = surroundings(Ray(path.ray.origin, reflect(path.ray.direction, normal)), reach);
    colour = mix(seen_through(even_passage(met, 0.15 * tint_size, normal), min(colour, 1.0)),
                 lustre(met, min(onward, 2.0)), met.metal);
  }
#ifdef MIRRORED_SOLIDS
  colour = behind_solid(find_solid(path.ray, clear ? no_limit : travel), false, reach, colour);
#endif
  return colour;
}

void main() {
  Ray sight = scene_ray_through(gl_FragCoord.xy);
  float metres = length(sight.direction);  // per unit of depth
  Path path = Path(Ray(point_on(sight, near_plane), sight.direction / metres), false);
  Span box = span_of(path.ray, field_min, field_max);
  bool submerged = box.enter < 0.0 && box.leave > 0.0 && field_at(place_of(path.ray.origin)) > 0.0;
  path.inside = submerged;

  vec3 colour = vec3(0.0);
  vec3 share = vec3(1.0);  // of the light from further along that reaches the eye
  float reach = -1.0;      // to the first interface
  Path mirror = path;
  vec3 mirror_share = vec3(0.0);
  bool in_gap = false;
  vec3 entry_normal = -path.ray.direction;
  for (int i = 0; i < most_interfaces(); ++i) {
    vec3 normal;
    float travel = find_interface(path, normal);
    if (i == 0 && travel >= 0.0) reach = near_plane * metres + travel;

    // Solids that are seen through the air alone are drawn afterwards, over this.
    Hit hit = find_solid(path.ray, i == 0 && !path.inside ? 0.0 : travel < 0.0 ? no_limit : travel);
    if (hit.piece >= 0) {
      if (i == 0) reach = near_plane * metres + hit.travel;
      vec3 seen = radiance_of(hit, path.inside || in_gap, reach);
      Passage to_solid = passage_along(path.ray, path.inside ? hit.travel : 0.0, entry_normal);
      colour += share * opacity_of(hit) * through_fluid(seen, to_solid);
      share *= 1.0 - opacity_of(hit);
    }
    if (travel < 0.0 || opacity_of(hit) == 1.0) break;

    Passage passage = passage_along(path.ray, path.inside ? travel : 0.0, entry_normal);
    path.ray.origin = point_on(path.ray, travel);
    colour += share * passage.glow;
    share *= passage.through;
    if (!path.inside) entry_normal = normal;
    if (greatest(share) < 0.002) break;
    if (path.inside && is_on_floor(path.ray.origin, normal)) break;
    if (cross_gap(path, normal, travel, in_gap)) continue;

    Path bounced = path;
    Split split = cross_interface(path, normal);
    if (i == 0) {
      mirror = leaving(bounced.ray.origin, split.reflected, normal, bounced.inside);
      mirror_share = share * split.reflectance;
    } else {
      // It has about as far to go again. Glints this deep would only be noise.
      vec3 mirrored = min(surroundings(Ray(path.ray.origin, split.reflected), 3.0 * reach), 4.0);
      colour += share * split.reflectance * seen_through(passage, mirrored);
    }
    share *= 1.0 - split.reflectance;
  }
  if (reach < 0.0) discard;

  colour += share * min(surroundings(path.ray, 1.5 * reach), 12.0);
  vec3 mirrored = first_reflection(mirror, reach);
  fragment = tone_mapped(submerged
                             ? colour + mirror_share * mirrored
                             : surface_radiance(mirror.ray.origin, colour, mirrored, mirror_share));
  // From under water, it must also hide the solids that are drawn afterwards.
  gl_FragDepth = depth_at(max((submerged ? 0.9 : 1.0) * reach / metres, near_plane));
}
