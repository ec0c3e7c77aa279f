#pragma once

#include "physics/harmonic_mean.hpp"
#include "physics/neighbours/neighbourhood.hpp"

namespace slosh {

/// What a particle and its neighbours pass to each other, of heat or of dye.
template <Lanes At>
struct Exchange {
  Real<At> inflow = 0.0F;
  Real<At> conductance = 0.0F;  // the inflow if every neighbour's value were higher by 1

  /// `spread` is the time over the particle's capacity. In a crowd that the pace did not reckon
  /// with, it goes no further than to its neighbours' mean.
  SLOSH_FN Real<At> change(Real<At> spread) const {
    return spread * inflow / max(spread * conductance, 1.0F);
  }
};

/// `values` hold what diffuses in x, and the conductivity in w. With the harmonic mean the flux is
/// continuous between materials (Cleary and Monaghan 1999), and what one gains the other loses.
template <Lanes At>
SLOSH_FN Exchange<At> exchange_with_neighbours(const At& at, const Neighbourhood& neighbourhood,
                                               In<Record> positions, In<Record> values) {
  // A sharp kernel would tie particles that are closer than this so tightly that they overshot.
  constexpr float closest = 0.6F;
  const Kernel& kernel = neighbourhood.kernel;
  const float tightest =
      kernel.laplacian_weight(closest * closest, kernel.gradient_factor(closest * closest));
  const auto own = at.load(values);
  Exchange<At> sum;
  for_neighbours(
      at, neighbourhood, at.load(positions).xyz, positions, [&](const Pair<At>& pair) SLOSH_INLINE {
        const auto other = pair.of(values);
        const Real<At> mean = harmonic_mean(own.w, other.w);
        const Real<At> weight =
            select(pair.distance.squared > closest * closest, pair.laplacian_weight(), tightest);
        const Real<At> link = select(pair.distance.squared > 0.0F, mean * weight, 0.0F);
        sum.inflow += link * (other.xyz[0] - own.xyz[0]);
        sum.conductance += link;
      });
  return sum;
}

}  // namespace slosh
