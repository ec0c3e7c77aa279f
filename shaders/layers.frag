// Shades the fluid from its layers. The ray also refracts where it leaves: with BACK_FACES, after
// Wyman, "An approximate image-space approach for interactive refraction" (2005).

#include "layers.glsl"
#include "solid_shading.glsl"

layout(early_fragment_tests) in;
out vec4 fragment;

void main() {
  vec2 place = gl_FragCoord.xy / viewport;
  vec4 front = texelFetch(front_layer, ivec2(gl_FragCoord.xy), 0);
  vec2 body = textureLod(body_layer, place, 0.0).xy;
  Ray sight = scene_ray_through(gl_FragCoord.xy);
  float metres = length(sight.direction);  // per unit of depth
  Ray straight = Ray(point_on(sight, front.w), sight.direction / metres);
  vec3 normal = unit(front.xyz);
  Split split = split_at(straight.direction, normal, false);

  Ray ray = Ray(straight.origin, split.refracted);
  Ray entering = ray;
  float thickness = max(body.x * metres, 0.0);
#ifdef BACK_FACES
  float back = texelFetch(back_layer, ivec2(place * vec2(textureSize(back_layer, 0))), 0).w;
  Stretch stretch = Stretch(
      clamp((back - front.w) * metres, 0.0, thickness),
      back < no_fluid && depth_in_region(point_on(sight, back)) < 0.25 * spacing,
      unit(textureLod(back_layer, place, 0.0).xyz + 1e-3 * straight.direction));
  float hidden_rims = clamp(body.y - rim(straight.direction, normal), 0.0, 1.0);
  bool ends_on_solid =
      lies_on_solid(point_on(straight, stretch.extent), stretch.back_normal, !stretch.capped);
#else
  Stretch stretch = guess_stretch(straight, normal, thickness);
  float hidden_rims = 0.0;
  bool ends_on_solid = find_solid(straight, thickness + 2.0 * spacing).piece >= 0;
#endif
  // The hollow about a solid is no bubble. The refracted ray finds the solid elsewhere.
  if (ends_on_solid) {
    stretch = Stretch(thickness, true, stretch.back_normal);
    hidden_rims = 0.0;
  }
  // The refracted path stands in for the first stretch. Fluid further on still absorbs.
  float longest = 1.3 * stretch.extent + (stretch.capped ? 0.2 * tint_size : 4.0 * spacing);
  Hit hit;
  float depth;
  float path = follow(ray, straight.direction, stretch, hit, depth);
  thickness += min(path, longest) - stretch.extent;
  bool wet = hit.piece >= 0;
  if (!wet) {
    hit = find_solid(ray, no_limit);
    depth = path + hit.travel;
  }

  float reach = front.w * metres;
  // The path is only an estimate, so glints along it would be noise.
  vec3 behind = mix(min(surroundings(ray, 1.5 * reach), 2.0), haze_colour, 0.6 * hidden_rims);
  vec3 through = seen_through(passage_along(entering, thickness, normal), behind);
  if (hit.piece >= 0) {
    Passage to_solid = passage_along(entering, min(depth, thickness), normal);
    through = mix(through, through_fluid(radiance_of(hit, wet, reach), to_solid), opacity_of(hit));
  }
  Ray mirror = Ray(straight.origin, split.reflected);
  vec3 mirrored = surroundings(mirror, 3.0 * reach);
#ifdef MIRRORED_SOLIDS
  mirrored = behind_solid(find_solid(mirror, no_limit), false, reach, mirrored);
#endif
  fragment = tone_mapped(surface_radiance(straight.origin, (1.0 - split.reflectance) * through,
                                          mirrored, vec3(split.reflectance)));
}
