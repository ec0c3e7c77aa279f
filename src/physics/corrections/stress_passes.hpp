#pragma once

#include "physics/forces/packing_passes.hpp"
#include "physics/step_state.hpp"
#include "physics/surface/symmetric_matrix.hpp"

namespace slosh {

/// The stress that turns each gradient in the pressure force into B grad W, where B is the inverse
/// of the packing's M (Bonet and Lok 1999). RelievePackingStress applies it.
struct InvertPacking {
  /// Added to M, as a share of its mean, so that a sheet's has an inverse.
  static constexpr float regularisation = 0.02F;

  Neighbourhood neighbourhood;
  float dt = 0;
  In<Record> positions;
  In<Record> velocities;
  PackingStresses stresses;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const Packing<At> packing = Packing<At>::measure(at, neighbourhood, positions);
    const Real<At> mean = max(packing.mean(), 1e-3F);
    SymmetricMatrix<Real<At>> m{
        packing.squares[0], packing.squares[1], mean, packing.products[0], 0.0F, 0.0F};
    if constexpr (At::dimensions == 3) {
      m.zz = packing.squares[2];
      m.yz = packing.products[1];
      m.zx = packing.products[2];
    }
    const Real<At> scale = dt * packing.trusted(at.load(velocities).w);
    // B is scaled so as to leave the mean stress, and with it the reported pressure, as it is.
    const auto stress = m.affine(1.0F / mean, regularisation)
                            .inverse()
                            .affine(-(1 + regularisation) * scale, scale);
    const Real<At> normal[3] = {stress.xx, stress.yy, stress.zz};
    const Real<At> shear[3] = {stress.xy, stress.yz, stress.zx};
    stresses.store(at, Vec<At>::each([&](int k) SLOSH_INLINE { return normal[k]; }),
                   Vec<At>::each([&](int k) SLOSH_INLINE { return shear[k]; }));
  }
};

/// Monaghan (2000) scales his repulsion by the tension. The solvers' pressure is cut off, so this
/// is the tension that a particle's lack of density would make, and its pressure besides. It is per
/// inertia.
struct PackRepulsion {
  float epsilon = 0;
  float modulus = 0;
  Masses masses;
  In<Record> positions;
  In<float> densities;
  Out<Record> packed;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const auto own = at.load(positions);
    const Real<At> pressure = max(own.w, 0.0F) / masses.inertia(at);
    const Real<At> tension = modulus * max(1.0F - at.load(densities), 0.0F);
    at.store(packed, own.xyz, epsilon * (tension + min(pressure, modulus)));
  }
};

/// The repulsion goes as the kernel's fourth power, less its value between resting particles.
struct RepelClosePairs {
  Neighbourhood neighbourhood;
  Masses masses;
  In<StepState> state;
  In<Record> packed;
  Out<Record> velocities;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const Kernel& kernel = neighbourhood.kernel;
    const float per_peak = 1 / kernel.weight(square(Kernel::core));
    const float resting = square(square(per_peak * kernel.weight(1.0F)));
    const auto own = at.load(packed);
    const Real<At> inverse_inertia = 1.0F / masses.inertia(at);
    Vec<At> gradient = Vec<At>::zero();
    for_neighbours(at, neighbourhood, own.xyz, packed, [&](const Pair<At>& pair) SLOSH_INLINE {
      Real<At> strength =
          (own.w + pair.w) * max(square(square(per_peak * pair.weight())) - resting, 0.0F);
      // The lighter of the two sets the force.
      if (masses.differ()) strength *= min(pair.of(masses.makeup).xyz[0] * inverse_inertia, 1.0F);
      gradient += strength * pair.gradient();
    });
    const auto [v, w] = at.load(velocities);
    at.store(velocities, v - state->controls.dt * gradient, w);
  }
};

}  // namespace slosh
