#pragma once

#include <atomic>
#include <cmath>
#include <cstdint>

#include "compute/portable.hpp"

// Integers only: their totals do not depend on the order of arrival.

namespace slosh {

/// Returns the value before the addition.
template <class Integer>
SLOSH_FN Integer atomic_add(Integer& target, Integer amount) {
#ifdef __CUDA_ARCH__
  if constexpr (sizeof(Integer) == 8) {
    return static_cast<Integer>(atomicAdd(reinterpret_cast<unsigned long long*>(&target),
                                          static_cast<unsigned long long>(amount)));
  } else {
    return atomicAdd(&target, amount);
  }
#else
  return std::atomic_ref(target).fetch_add(amount, std::memory_order_relaxed);
#endif
}

SLOSH_FN void atomic_max(std::uint32_t& target, std::uint32_t value) {
#ifdef __CUDA_ARCH__
  atomicMax(&target, value);
#else
  const std::atomic_ref shared(target);
  std::uint32_t seen = shared.load(std::memory_order_relaxed);
  while (seen < value && !shared.compare_exchange_weak(seen, value, std::memory_order_relaxed)) {
  }
#endif
}

/// A sum that many items add to. It resolves 2^-24 and holds up to 2^39, so scale terms to about 1.
struct FixedPointSum {
  static constexpr float steps_per_unit = 0x1p24F;
  std::int64_t steps = 0;

  SLOSH_FN double value() const { return static_cast<double>(steps) / steps_per_unit; }
};

SLOSH_FN void scatter_add(FixedPointSum& sum, float term) {
  atomic_add<std::int64_t>(sum.steps, ::llrintf(term * FixedPointSum::steps_per_unit));
}

}  // namespace slosh
