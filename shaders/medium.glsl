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

vec3 albedo_of(vec4 tint) { return tint.rgb * tint.rgb; }
float metal_of(vec4 tint) { return smoothstep(0.95, 0.99, tint.a); }

Medium medium_of(vec4 tint) {
  vec3 darkness = -log(clamp(tint.rgb, 0.02, 0.999));
  float opacity = clamp(tint.a, 0.05, 0.95);
  float strength = 4.0 * opacity / (1.0 - opacity);  // 1 for water
  float turbidity = 0.35 * pow(strength, 0.45) * (1.0 + pow(strength / 9.0, 3.0));
  float per_size = mix(dilution, 1.0, smoothstep(0.2, 0.4, opacity)) / tint_size;
  float solidity = smoothstep(0.2, 0.85, opacity);
  vec3 stain = 2.82 * sqrt(strength) * pow(darkness, vec3(2.4 - sqrt(solidity)));
  return Medium((stain + 0.84) * per_size, turbidity * per_size, albedo_of(tint),
                exp(-1.6 - 2.1 * darkness * darkness), solidity, metal_of(tint));
}

// The sky's blue would hide the colour of a metal or a paint.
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
  float caught = 1.0 - exp(-3.0 * medium.turbidity * haze_depth);
  vec3 depth =
      medium.absorption * steeped(medium, thickness) + medium.turbidity * deepened(thickness);
  return Passage(caught * scattered(medium, daylight_on(normal)), exp(-depth));
}

#ifdef TINTED
const int most_tint_steps = 96;

float tint_cell() { return (tints_max.x - tints_min.x) / last_tint.x; }

// Towards the air a tint fades to 0, which is no change of fluid.
bool is_another_fluid(vec4 tint, vec4 last) {
  vec4 rest = tint - last * dot(tint, last) / dot(last, last);
  return tint.a > 0.04 && dot(rest, rest) > 1e-4;
}

// Of the boundary across which the tint changes by `change`, facing the side that it came from.
vec3 boundary_normal(vec3 point, vec4 change) {
  const vec3 corners[4] = vec3[](vec3(1, 1, 1), vec3(1, -1, -1), vec3(-1, 1, -1), vec3(-1, -1, 1));
  vec3 sum = vec3(0.0);
  for (int i = 0; i < 4; ++i) {
    sum -= corners[i] * dot(change, sampled_tint(point + tint_cell() * corners[i]));
  }
  return unit(sum);
}

// The light on a boundary within the fluid. A metal one mirrors a plain sky and floor.
vec3 light_within(vec3 direction, vec3 normal, float metal) {
  float upward = (mat3(world_from_scene) * reflect(direction, normal)).y;
  float mirrored = upward > 0.0 ? 0.45 + 2.0 * upward * upward : 0.9 + 0.75 * upward;
  return mix(1.15 * daylight_on(normal), vec3(mirrored), metal);
}

// How far along a ray the tint next differs from `last`, to within a stride. As a loop of its own
// it spares a software renderer the work at a boundary, which a branch would not.
float next_change(Ray ray, float travel, float limit, float stride, vec4 last, out vec4 tint) {
  int short_steps = 1;
  bool found = false;
  do {
    float ahead = travel + (short_steps > 0 ? stride : 4.0 * stride);
    tint = sampled_tint(point_on(ray, ahead));
    bool met = is_another_fluid(tint, last);
    bool overshot = met && short_steps <= 0;
    found = met && !overshot;
    travel = overshot ? travel : ahead;
    short_steps = overshot ? 4 : short_steps - 1;
  } while (!found && travel < limit);
  return travel;
}

// Where there is no fluid, the last that the ray met goes on.
Passage passage_along(Ray ray, float thickness, vec3 normal) {
  float stride = max(0.55 * tint_cell(), thickness / most_tint_steps);
  vec4 last = tint_at(ray.origin);
  Medium medium = medium_of(last);
  vec3 light = daylight_on(normal);
  vec3 glow = vec3(0.0);
  vec3 depth = vec3(0.0);     // optical
  float veil = 1.0;           // the share of what is scattered here that gets out
  vec3 staining = vec3(1.0);  // of that, by the other fluids in front
  float crossed = 0.0;        // how much the tint has changed lately
  float near = 0.0;
  for (int i = 0; i <= most_tint_steps; ++i) {
    vec4 tint;
    float far = min(next_change(ray, near, thickness, stride, last, tint), thickness);
    float deep = deepened(far) - deepened(near);
    float caught = 1.0 - exp(-3.0 * medium.turbidity * mix(far - near, deep, medium.solidity));
    glow += veil * caught * staining * scattered(medium, light);
    veil *= 1.0 - caught;
    depth += medium.absorption * (steeped(medium, far) - steeped(medium, near)) +
             medium.turbidity * deep;
    if (far >= thickness || veil < 0.01) break;

    vec3 point = point_on(ray, far - 0.5 * stride);
    vec3 facing = boundary_normal(point, tint - last);
    // The boundary takes after its more opaque side, wherever the steps happen to fall within it.
    vec4 side = sampled_tint(point + (tint.a > last.a ? -2.2 : 2.2) * spacing * facing);
    if (side.a < min(tint.a, last.a)) side = tint.a > last.a ? tint : last;
    vec3 lit = light_within(ray.direction, facing, metal_of(side));
    float change = distance(tint, last);
    crossed = change + crossed * exp(1.0 - (far - near) / stride);
    light = mix(light, lit, min(change / crossed, 20.0 * change));
    staining = mix(staining, exp(-0.1 * min(depth, 4.0)), min(4.0 * change, 1.0));

    // A skin stands in for the refraction that shows one clear fluid within another.
    float grazing = 1.0 - abs(dot(facing, ray.direction));
    float skin = change * (0.25 + 1.5 * grazing * grazing);
    float passed = exp(-skin);
    glow += veil * (1.0 - passed) * staining * lit * albedo_of(side);
    veil *= passed;
    depth += skin;
    medium = medium_of(tint);
    last = tint;
    near = far;
  }
  return Passage(glow, exp(-depth) * smoothstep(0.01, 0.05, veil));
}
#else
Passage passage_along(Ray ray, float thickness, vec3 normal) {
  return even_passage(medium_of(plain_tint), thickness, normal);
}
#endif

// What the surface shows at `point`. `within` comes from the fluid, and has lost the `reflectance`
// already. A metal lets nothing out, and mirrors all.
vec3 surface_radiance(vec3 point, vec3 within, vec3 mirrored, vec3 reflectance) {
  Medium medium = medium_of(tint_at(point));
  vec3 gloss = mix(mirrored, 0.7 * muted(mirrored), medium.solidity);
  return mix(within + reflectance * gloss,
             mix(lustre(medium, mirrored), mirrored, reflectance), medium.metal);
}
