#pragma once

#include <numbers>

#include "physics/boundaries/tank.hpp"
#include "physics/neighbours/neighbourhood.hpp"

namespace slosh {

/// How much of a particle's neighbourhood is fluid or wall: about 1 in deep fluid, 0.7 in its top
/// layer, 0.45 in a sheet one particle thick and 0.07 in a lone drop. It is negative for a
/// particle that is left out.
struct MeasureFullness {
  static constexpr float reach = 2;  // every solver's lists go this far

  Neighbourhood neighbourhood;
  Tank tank;
  In<Record> positions;
  bool sieved = false;     // the positions come from MarkSeen
  Out<Record> fullnesses;  // with the position

  /// Flatter than a solver's kernel, so that a particle's own weight counts for little.
  template <class Real>
  SLOSH_FN static Real weight(Real distance_squared) {
    return max(1.0F - distance_squared * (1 / square(reach)), 0.0F);
  }

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    constexpr float full = std::numbers::pi_v<float> * (At::dimensions == 2 ? 2 : 64 / 15.0F);
    const auto own = at.load(positions);
    const Vec<At> x = own.xyz;
    Real<At> count = 0.0F;
    for_neighbours(at, neighbourhood, x, positions, [&](const Pair<At>& pair) SLOSH_INLINE {
      count += weight(length_squared(pair.offset)) * (sieved ? pair.w : Real<At>(1.0F));
    });
    const Real<At> fullness = count / (full * share_inside_walls<At>(tank, x));
    at.store(fullnesses, x, sieved ? select(own.w > 0.0F, fullness, -1.0F) : fullness);
  }

  /// The part of a full neighbourhood's weight that is not behind a wall.
  template <Lanes At>
  SLOSH_FN static Real<At> share_inside_walls(const Tank& walls, const Vec<At>& x) {
    // The integral of the weight's marginal, 15/16 (1 - t^2)^2, from 0. It is near enough in 2-D.
    const auto up_to = [](Real<At> distance) SLOSH_INLINE {
      const Real<At> t = clamp(distance * (1 / reach), 0, 1);
      return t * (15 / 16.0F + square(t) * (square(t) * (3 / 16.0F) - 10 / 16.0F));
    };
    Real<At> share = 1.0F;
    SLOSH_UNROLL
    for (int axis = 0; axis < At::dimensions; ++axis) {
      const auto half = [&](int side) SLOSH_INLINE {
        return walls.walled[axis][side] ? up_to(walls.distance(x, axis, side)) : Real<At>(0.5F);
      };
      share *= half(0) + half(1);
    }
    return share;
  }
};

}  // namespace slosh
