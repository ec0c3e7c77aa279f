#pragma once

#include "physics/masses.hpp"
#include "physics/neighbours/neighbourhood.hpp"

// Pressure between particles is a stress k M, where M is the sum of -x_ij (x) grad W. Only a
// resting lattice has M = 1. Shear bends it by a few percent, so that deep water would resist as
// wet sand does: waves would run fast, and a stone barely heavier than water would stop sinking.
// These passes take that part out again, with pair forces that conserve momentum. It is the
// first-order term of the kernel correction of Bonet and Lok (1999).

namespace slosh {

struct MeasurePackingStress {
  /// M is cut short, rather than bent, where the kernel's gradients add up to more than this.
  static constexpr float lopsided = 0.2F;

  Neighbourhood neighbourhood;
  float share = 0;  // that is taken out, times the time for which it acts
  In<Record> positions;
  In<Record> velocities;
  Out<Record> normal_stresses;  // xx, yy, zz
  Out<Record> shear_stresses;   // xy, yz, zx; in 2-D, xy is packed with the normal ones

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    Vec<At> gradient = Vec<At>::zero();
    Vec<At> squares = Vec<At>::zero();
    Vec<At> products = Vec<At>::zero();
    for_neighbours(at, neighbourhood, at.load(positions).xyz, positions,
                   [&](const Pair<At>& pair) SLOSH_INLINE {
                     const Vec<At> term = pair.gradient();
                     gradient += term;
                     SLOSH_UNROLL
                     for (int k = 0; k < At::dimensions; ++k) {
                       squares[k] -= term[k] * pair.offset[k];
                       products[k] -= term[k] * pair.offset[(k + 1) % At::dimensions];
                     }
                   });
    const Real<At> scale = share * at.load(velocities).w /
                           (1.0F + square(length_squared(gradient) * (1 / square(lopsided))));
    const Real<At> mean = (squares[0] + squares[1] + squares.z()) * (1.0F / At::dimensions);
    at.store(normal_stresses,
             Vec<At>::each([&](int k) SLOSH_INLINE { return scale * (squares[k] - mean); }),
             scale * products[0]);
    if constexpr (At::dimensions == 3) at.store(shear_stresses, scale * products, 0.0F);
  }
};

struct RelievePackingStress {
  Neighbourhood neighbourhood;
  Masses masses;
  In<Record> positions;
  In<Record> normal_stresses;
  In<Record> shear_stresses;
  Out<Record> velocities;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    Vec<At> gradient = Vec<At>::zero();
    Vec<At> change = Vec<At>::zero();
    for_neighbours(at, neighbourhood, at.load(positions).xyz, positions,
                   [&](const Pair<At>& pair) SLOSH_INLINE {
                     gradient += pair.gradient();
                     change += traction<At>([&](In<Record> stresses)
                                                SLOSH_INLINE { return pair.of(stresses); },
                                            pair.gradient());
                   });
    change +=
        traction<At>([&](In<Record> stresses) SLOSH_INLINE { return at.load(stresses); }, gradient);
    const auto [v, w] = at.load(velocities);
    at.store(velocities, v + masses.response(at, change), w);
  }

 private:
  template <Lanes At, class Read>
  SLOSH_FN Vec<At> traction(const Read& read, const Vec<At>& n) const {
    const auto [normal, xy] = read(normal_stresses);
    if constexpr (At::dimensions == 2) {
      return {{normal[0] * n[0] + xy * n[1], xy * n[0] + normal[1] * n[1]}};
    } else {
      const Vec<At> shear = read(shear_stresses).xyz;
      return {{normal[0] * n[0] + xy * n[1] + shear[2] * n[2],
               xy * n[0] + normal[1] * n[1] + shear[1] * n[2],
               shear[2] * n[0] + shear[1] * n[1] + normal[2] * n[2]}};
    }
  }
};

inline constexpr PassList<MeasurePackingStress, RelievePackingStress> packing_passes;

}  // namespace slosh
