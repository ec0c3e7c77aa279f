// What the fluid's surface does to light, in every surface mode.

#include "scenery.glsl"

// A ray's two parts after it meets the surface.
struct Split {
  vec3 reflected;
  vec3 refracted;     // the reflected direction again, if `trapped`
  float reflectance;  // 0 if `trapped`, since the onward ray then has all the light
  bool trapped;       // by total internal reflection
};

// `normal` points out of the fluid. Fresnel's term is Schlick's (1994), at the angle in the air.
Split split_at(vec3 direction, vec3 normal, bool inside) {
  vec3 facing = inside ? -normal : normal;
  // Near an outline, a smoothed normal can face away from the ray.
  facing = unit(facing - max(dot(facing, direction) + 0.02, 0.0) * direction);
  float ratio = inside ? refractive_index : 1.0 / refractive_index;
  float cosine = -dot(facing, direction);
  float squared = 1.0 - ratio * ratio * (1.0 - cosine * cosine);
  float onward_cosine = sqrt(max(squared, 0.0));

  float head_on = (refractive_index - 1.0) / (refractive_index + 1.0);
  float grazing = 1.0 - (inside ? onward_cosine : cosine);
  float fifth_power = grazing * grazing * grazing * grazing * grazing;
  vec3 reflected = direction + 2.0 * cosine * facing;
  if (squared <= 0.0) return Split(reflected, reflected, 0.0, true);
  return Split(reflected, ratio * direction + (ratio * cosine - onward_cosine) * facing,
               mix(head_on * head_on, 1.0, fifth_power), false);
}
