// A tint is an sRGB colour and an opacity. With TINTED it varies from place to place, as set by
// TintTexture, and otherwise it is the scenery's.

#include "scenery.glsl"

#ifdef TINTED
layout(binding = 11) uniform sampler3D tints;
layout(std140, binding = 2) uniform TintLayout {
  vec3 tints_min;
  vec3 tints_max;
  vec3 last_tint;  // the index of the last node
};

// It is 0 far from any fluid.
vec4 sampled_tint(vec3 point) {
  vec3 share = clamp((point - tints_min) / (tints_max - tints_min), 0.0, 1.0);
  // The texture may be larger. The margin keeps rounding from blending in its spare texels.
  return textureLod(tints, (share * (last_tint - 1e-3) + 0.5) / vec3(textureSize(tints, 0)), 0.0);
}

vec4 tint_at(vec3 point) {
  vec4 tint = sampled_tint(point);
  return tint.a > 0.02 ? tint : plain_tint;
}
#else
vec4 tint_at(vec3 point) { return plain_tint; }
#endif
