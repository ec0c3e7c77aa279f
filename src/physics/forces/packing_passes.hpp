#pragma once

#include "physics/masses.hpp"
#include "physics/neighbours/neighbourhood.hpp"

// Pressure between particles is a stress k M, where M is the sum of -x_ij (x) grad W. Only a
// resting lattice has M = 1. Shear bends it by a few percent, so that deep water would resist as
// wet sand does: waves would run fast, and a stone barely heavier than water would stop sinking.
// These passes take that part out again, with pair forces that conserve momentum. It is the
// first-order term of the kernel correction of Bonet and Lok (1999).

namespace slosh {

/// M around a particle.
template <Lanes At>
struct Packing {
  /// M is cut short, rather than bent, where the kernel's gradients add up to more than this.
  static constexpr float lopsided = 0.2F;

  Vec<At> gradient = Vec<At>::zero();
  Vec<At> squares = Vec<At>::zero();   // xx, yy, zz
  Vec<At> products = Vec<At>::zero();  // xy, yz, zx

  SLOSH_FN static Packing measure(At at, const Neighbourhood& neighbourhood, In<Record> positions) {
    Packing sums;
    for_neighbours(at, neighbourhood, at.load(positions).xyz, positions,
                   [&](const Pair<At>& pair) SLOSH_INLINE {
                     const Vec<At> term = pair.gradient();
                     sums.gradient += term;
                     SLOSH_UNROLL
                     for (int k = 0; k < At::dimensions; ++k) {
                       sums.squares[k] -= term[k] * pair.offset[k];
                       sums.products[k] -= term[k] * pair.offset[(k + 1) % At::dimensions];
                     }
                   });
    return sums;
  }
  SLOSH_FN Real<At> mean() const {
    return (squares[0] + squares[1] + squares.z()) * (1.0F / At::dimensions);
  }
  /// `pressure`, faded out where M is cut short.
  SLOSH_FN Real<At> trusted(Real<At> pressure) const {
    return pressure / (1.0F + square(length_squared(gradient) * (1 / square(lopsided))));
  }
};

/// A stress per particle, times the time for which it acts.
struct PackingStresses {
  Out<Record> normal;  // xx, yy, zz; w: xy
  Out<Record> shear;   // xy, yz, zx; not in 2-D

  template <Lanes At>
  SLOSH_FN void store(At at, const Vec<At>& squares, const Vec<At>& products) const {
    at.store(normal, squares, products[0]);
    if constexpr (At::dimensions == 3) at.store(shear, products, 0.0F);
  }
};

struct MeasurePackingStress {
  Neighbourhood neighbourhood;
  float share = 0;  // that is taken out, times the time for which it acts
  In<Record> positions;
  In<Record> velocities;
  PackingStresses stresses;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const Packing<At> packing = Packing<At>::measure(at, neighbourhood, positions);
    const Real<At> scale = packing.trusted(share * at.load(velocities).w);
    const Real<At> mean = packing.mean();
    stresses.store(
        at, Vec<At>::each([&](int k) SLOSH_INLINE { return scale * (packing.squares[k] - mean); }),
        scale * packing.products);
  }
};

struct RelievePackingStress {
  Neighbourhood neighbourhood;
  Masses masses;
  In<Record> positions;
  PackingStresses stresses;
  Out<Record> velocities;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    Vec<At> gradient = Vec<At>::zero();
    Vec<At> change = Vec<At>::zero();
    for_neighbours(at, neighbourhood, at.load(positions).xyz, positions,
                   [&](const Pair<At>& pair) SLOSH_INLINE {
                     gradient += pair.gradient();
                     change +=
                         traction<At>([&](In<Record> part) SLOSH_INLINE { return pair.of(part); },
                                      pair.gradient());
                   });
    change += traction<At>([&](In<Record> part) SLOSH_INLINE { return at.load(part); }, gradient);
    const auto [v, w] = at.load(velocities);
    at.store(velocities, v + masses.response(at, change), w);
  }

 private:
  template <Lanes At, class Read>
  SLOSH_FN Vec<At> traction(const Read& read, const Vec<At>& n) const {
    const auto [normal, xy] = read(stresses.normal);
    if constexpr (At::dimensions == 2) {
      return {{normal[0] * n[0] + xy * n[1], xy * n[0] + normal[1] * n[1]}};
    } else {
      const Vec<At> shear = read(stresses.shear).xyz;
      return {{normal[0] * n[0] + xy * n[1] + shear[2] * n[2],
               xy * n[0] + normal[1] * n[1] + shear[1] * n[2],
               shear[2] * n[0] + shear[1] * n[1] + normal[2] * n[2]}};
    }
  }
};

inline constexpr PassList<MeasurePackingStress, RelievePackingStress> packing_passes;

}  // namespace slosh
