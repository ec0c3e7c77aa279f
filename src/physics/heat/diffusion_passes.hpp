#pragma once

#include "physics/neighbours/neighbourhood.hpp"

namespace slosh {

/// What a particle and its neighbours pass to each other, of heat or of dye.
template <Lanes At>
struct Exchange {
  Real<At> inflow = 0.0F;
  Real<At> conductance = 0.0F;  // the inflow if every neighbour's value were higher by 1
};

/// `values` hold what diffuses in x, and the conductivity in w. With the harmonic mean the flux is
/// continuous between materials (Cleary and Monaghan 1999), and what one gains the other loses.
template <Lanes At>
SLOSH_FN Exchange<At> exchange_with_neighbours(const At& at, const Neighbourhood& neighbourhood,
                                               In<Record> positions, In<Record> values) {
  const auto own = at.load(values);
  Exchange<At> sum;
  for_neighbours(at, neighbourhood, at.load(positions).xyz, positions,
                 [&](const Pair<At>& pair) SLOSH_INLINE {
                   const auto other = pair.of(values);
                   const Real<At> mean = 2.0F * own.w * other.w / (own.w + other.w + 1e-20F);
                   const Real<At> link =
                       select(pair.distance.squared > 0.0F, mean * pair.laplacian_weight(), 0.0F);
                   sum.inflow += link * (other.xyz[0] - own.xyz[0]);
                   sum.conductance += link;
                 });
  return sum;
}

}  // namespace slosh
