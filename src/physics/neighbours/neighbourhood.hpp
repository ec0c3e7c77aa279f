#pragma once

#include <cstdint>

#include "compute/pass.hpp"
#include "physics/kernels/kernel.hpp"
#include "physics/space.hpp"

namespace slosh {

/// Where the lists of one slice of particles are. Row k holds the k-th neighbour of each, and
/// shorter lists are padded with the ghost. A particle is its own neighbour.
struct alignas(16) SliceLists {
  std::uint64_t offset = 0;
  std::uint32_t rows = 0;
};

inline constexpr Record ghost_position{1e9F, 1e9F, 1e9F, 0};

struct Neighbourhood {
  In<SliceLists> slices;
  In<std::uint32_t> entries;
  Out<float> gradient_factors;  // one per entry, or none if passes recompute them
  Kernel kernel;
  Space space;
};

/// Particle i and one neighbour j. The compiler drops whatever a pass does not use.
template <Lanes At>
struct Pair {
  const At& at;
  const Neighbourhood& neighbourhood;
  std::uint64_t row;
  Vec<At> offset;            // x_i - x_j
  Real<At> w;                // the scalar packed with j's position
  Real<At> gradient_factor;  // W'(r) / r

  SLOSH_FN Real<At> weight() const { return neighbourhood.kernel.weight(length_squared(offset)); }
  SLOSH_FN Vec<At> gradient() const { return gradient_factor * offset; }
  SLOSH_FN Real<At> laplacian_weight() const {
    return neighbourhood.kernel.laplacian_weight(length_squared(offset), gradient_factor);
  }
  /// j's record.
  SLOSH_FN typename At::Pack of(In<Record> records) const {
    return at.gather_row(records, neighbourhood.entries, row);
  }
};

enum class KernelCache { use, fill };

/// Calls `visit(pair)` for each neighbour of the points at `centre`. Padding has zero weight and
/// gradient. The first pass after a search must `fill` the cache.
template <KernelCache Cache = KernelCache::use, Lanes At, class Visit>
SLOSH_FN void for_neighbours(const At& at, const Neighbourhood& neighbourhood,
                             const Vec<At>& centre, In<Record> positions, const Visit& visit) {
  const SliceLists lists = neighbourhood.slices[at.slice()];
  const std::uint64_t end = lists.offset + std::uint64_t{lists.rows} * At::slice_width;
  const bool has_cache = !neighbourhood.gradient_factors.empty();
  const bool wraps = neighbourhood.space.wraps();

  const auto walk = [&](bool cached, bool periodic) SLOSH_INLINE {
    for (std::uint64_t row = lists.offset; row < end; row += At::slice_width) {
      const auto other = at.gather_row(positions, neighbourhood.entries, row);
      Vec<At> offset = centre - other.xyz;
      if (periodic) offset = neighbourhood.space.shortest(offset);
      const Real<At> factor = cached && Cache == KernelCache::use
                                  ? at.load_row(neighbourhood.gradient_factors, row)
                                  : neighbourhood.kernel.gradient_factor(length_squared(offset));
      if (cached && Cache == KernelCache::fill) {
        at.store_row(neighbourhood.gradient_factors, row, factor);
      }
      visit(Pair<At>{at, neighbourhood, row, offset, other.w, factor});
    }
  };
  // The usual case gets a loop with no branches in it.
  if (has_cache && !wraps) {
    walk(true, false);
  } else {
    walk(has_cache, wraps);
  }
}

}  // namespace slosh
