#pragma once

#include <cstdint>

#include "compute/pass.hpp"

// A tint is an sRGB colour and an opacity, each from 0 to 1. See medium.glsl for how it is drawn.

namespace slosh {

/// Only a metal's tint is more opaque than this.
inline constexpr float paint_opacity = 0.94F;
/// Of any fluid that is drawn at all.
inline constexpr float least_opacity = 0.05F;

SLOSH_FN constexpr Record ink_tint() { return {0.88F, 0.06F, 0.34F, 0.75F}; }

SLOSH_FN Record blend(const Record& from, const Record& to, float share) {
  return {from.x + share * (to.x - from.x), from.y + share * (to.y - from.y),
          from.z + share * (to.z - from.z), from.w + share * (to.w - from.w)};
}

/// A byte each, with red in the lowest.
SLOSH_FN std::uint32_t pack_tint(const Record& tint) {
  const auto byte = [](float value)
                        SLOSH_INLINE { return to_int(255 * clamp(value, 0, 1) + 0.5F); };
  return byte(tint.x) | byte(tint.y) << 8 | byte(tint.z) << 16 | byte(tint.w) << 24;
}

SLOSH_FN Record unpack_tint(std::uint32_t bytes) {
  const auto part = [&](int shift) SLOSH_INLINE {
    return static_cast<float>(bytes >> shift & 255) * (1 / 255.0F);
  };
  return {part(0), part(8), part(16), part(24)};
}

SLOSH_FN bool is_seen(std::uint32_t tint) { return tint >> 24 != 0; }

}  // namespace slosh
