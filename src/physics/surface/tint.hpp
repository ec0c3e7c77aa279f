#pragma once

#include "compute/pass.hpp"

// A tint is an sRGB colour and an opacity, each from 0 to 1.

namespace slosh {

/// Only a metal's tint is more opaque than this. See `medium_of` in optics.glsl.
inline constexpr float paint_opacity = 0.94F;

inline constexpr Record ink_tint{0.88F, 0.06F, 0.34F, 0.7F};

}  // namespace slosh
