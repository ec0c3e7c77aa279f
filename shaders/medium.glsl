// What a fluid of some tint does to the light within it.

#include "daylight.glsl"
#include "tints.glsl"

// Chosen by eye, and relative to the scene's size: real water of a cupful's depth has no colour.
struct Medium {
  vec3 absorption;  // 1/m
  float turbidity;  // 1/m
  vec3 albedo;
  vec3 haze;       // what it scatters while it is nearly clear
  float solidity;  // from 0, if light comes from deep within, to 1, if it is lit as a solid is
  float metal;
};

Medium medium_of(vec4 tint) {
  vec3 darkness = -log(max(tint.rgb, 0.02));
  float opacity = clamp(tint.a, 0.05, 0.95);
  float strength = 4.0 * opacity / (1.0 - opacity);  // 1 for water
  float turbidity = 0.345 * pow(strength, 0.7) * (1.0 + strength * strength / 64.0);
  float per_size = mix(dilution, 1.0, smoothstep(0.2, 0.4, opacity)) / tint_size;
  return Medium((3.25 * sqrt(strength) * darkness * darkness + 0.7) * per_size,
                turbidity * per_size, exp(-2.1 * darkness), 0.38 * exp(-2.7 * darkness),
                smoothstep(0.2, 0.85, opacity), smoothstep(0.95, 0.99, tint.a));
}

// The sky's blue would hide a metal's own colour.
vec3 muted(vec3 mirrored) { return mix(mirrored, vec3(dot(mirrored, vec3(0.3, 0.5, 0.2))), 0.75); }

// What a metal's surface sends back of what it mirrors.
vec3 lustre(Medium medium, vec3 mirrored) { return medium.albedo * muted(mirrored); }

// Light wraps a little way round a fluid, since it spreads under the surface.
vec3 daylight_on(vec3 normal) {
  return ambient_light(normal) + 0.55 * sun_colour * max(dot(normal, to_sun) + 0.3, 0.0);
}

vec3 scattered(Medium medium, vec3 light) {
  return mix(medium.haze, medium.albedo * light, medium.solidity);
}

// A stretch of a ray within the fluid.
struct Passage {
  vec3 glow;     // the daylight that is scattered into it
  vec3 through;  // the share of the light from behind that gets through
};

vec3 seen_through(Passage passage, vec3 behind) { return behind * passage.through + passage.glow; }

// A little depth is added to thin fluid, or spray would have no colour.
float deepened(float thickness) { return thickness + min(2.0 * thickness, 0.02 * tint_size); }

// A rich fluid gets more, for its absorption alone, so that a thread of honey is still amber.
float steeped(Medium medium, float thickness) {
  return thickness + min(2.0 * thickness, (0.02 + 0.2 * medium.solidity) * tint_size);
}

// Beer and Lambert's law. `normal` is the surface's where the ray came in.
Passage even_passage(Medium medium, float thickness, vec3 normal) {
  float haze_depth = mix(thickness, deepened(thickness), medium.solidity);
  return Passage(
      scattered(medium, daylight_on(normal)) * (1.0 - exp(-3.0 * medium.turbidity * haze_depth)),
      exp(-medium.absorption * steeped(medium, thickness) - medium.turbidity * deepened(thickness)));
}

#ifdef TINTED
const int most_tint_steps = 64;

vec3 tint_cell() { return (tints_max - tints_min) / last_tint; }

// Of the boundary across which the tint changes by `change`, facing the side that it came from.
vec3 boundary_normal(vec3 point, vec4 change) {
  vec4 reach = vec4(1.5 * tint_cell(), 0.0);
  return unit(change * mat3x4(sampled_tint(point - reach.xww) - sampled_tint(point + reach.xww),
                              sampled_tint(point - reach.wyw) - sampled_tint(point + reach.wyw),
                              sampled_tint(point - reach.wwz) - sampled_tint(point + reach.wwz)));
}

// The light on a boundary within the fluid. A metal behind it has what it mirrors instead.
vec3 light_within(vec3 point, vec3 direction, vec3 normal) {
  vec3 mirrored = min(surroundings(Ray(point, reflect(direction, normal)), scene_size), 3.0);
  float metal = medium_of(sampled_tint(point - 1.5 * spacing * normal)).metal;
  return mix(1.15 * daylight_on(normal), 1.2 * muted(mirrored), metal);
}

// Steps along the ray. Where there is no fluid, the last that it met goes on.
Passage passage_along(Ray ray, float thickness, vec3 normal) {
  float stride = max(0.5 * tint_cell().x, thickness / most_tint_steps);
  vec4 last = tint_at(ray.origin);
  Medium medium = medium_of(last);
  vec3 light = daylight_on(normal);
  vec3 glow = vec3(0.0);
  vec3 depth = vec3(0.0);     // optical
  float veil = 1.0;           // the share of what is scattered here that gets out
  vec3 staining = vec3(1.0);  // of that, by the other fluids in front
  for (float near = 0.0; near < thickness && veil > 0.01; near += stride) {
    float far = min(near + stride, thickness);
    vec3 point = point_on(ray, 0.5 * (near + far));
    vec4 tint = sampled_tint(point);
    // Towards the air a tint fades to 0, which is no change of fluid.
    if (tint.a > 0.04 && distance(tint, last * dot(tint, last) / dot(last, last)) > 0.007) {
      vec3 facing = boundary_normal(point, tint - last);
      vec3 lit = light_within(point, ray.direction, facing);
      float change = distance(tint, last);
      light = mix(light, lit, min(20.0 * change, 1.0));
      staining = mix(staining, exp(-0.1 * min(depth, 4.0)), min(4.0 * change, 1.0));

      // A skin stands in for the refraction that shows one clear fluid within another.
      Medium next = medium_of(tint);
      float grazing = 1.0 - abs(dot(facing, ray.direction));
      float skin = min(change * (0.3 + 1.2 * grazing * grazing), 0.9);
      glow += veil * skin * staining * lit * (tint.a > last.a ? next.albedo : medium.albedo);
      veil *= 1.0 - skin;
      depth -= log(1.0 - skin);
      medium = next;
      last = tint;
    }
    float deep = deepened(far) - deepened(near);
    float caught = 1.0 - exp(-3.0 * medium.turbidity * mix(far - near, deep, medium.solidity));
    glow += veil * caught * staining * scattered(medium, light);
    veil *= 1.0 - caught;
    depth += medium.absorption * (steeped(medium, far) - steeped(medium, near)) +
             medium.turbidity * deep;
  }
  return Passage(glow, exp(-depth) * smoothstep(0.01, 0.05, veil));
}
#else
Passage passage_along(Ray ray, float thickness, vec3 normal) {
  return even_passage(medium_of(plain_tint), thickness, normal);
}
#endif

// What the surface shows at `point`: a metal mirrors, and lets nothing through.
vec3 with_metal(vec3 point, vec3 mirrored, vec3 otherwise) {
  Medium medium = medium_of(tint_at(point));
  return mix(otherwise, lustre(medium, mirrored), medium.metal);
}
