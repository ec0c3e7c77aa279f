#pragma once

#include <cmath>
#include <cstdint>

#include "compute/portable.hpp"

// The operations of a lane, for one float. cpu/simd_types.hpp has the same for SIMD registers.

namespace slosh {

SLOSH_FN float select(bool condition, float yes, float no) { return condition ? yes : no; }
SLOSH_FN std::uint32_t select(bool condition, std::uint32_t yes, std::uint32_t no) {
  return condition ? yes : no;
}
SLOSH_FN bool any(bool condition) { return condition; }

SLOSH_FN float min(float a, float b) { return a < b ? a : b; }
SLOSH_FN float max(float a, float b) { return a > b ? a : b; }
SLOSH_FN float abs(float value) { return ::fabsf(value); }
SLOSH_FN float floor(float value) { return ::floorf(value); }
SLOSH_FN float sqrt(float value) { return ::sqrtf(value); }
SLOSH_FN float exp(float value) { return ::expf(value); }

SLOSH_FN float inverse_sqrt(float value) {
#ifdef __CUDA_ARCH__
  return ::rsqrtf(value);
#else
  return 1 / ::sqrtf(value);
#endif
}

/// Truncates a value in [0, 2^31).
SLOSH_FN std::uint32_t to_int(float value) { return static_cast<std::uint32_t>(value); }

/// NaN gives `low`, so the result is always safe as an index.
template <class Real>
SLOSH_FN Real clamp(Real value, float low, float high) {
  return select(value > low, min(value, high), low);
}

template <class Real>
SLOSH_FN Real square(Real value) {
  return value * value;
}

}  // namespace slosh
