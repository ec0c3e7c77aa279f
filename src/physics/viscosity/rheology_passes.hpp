#pragma once

#include <cmath>
#include <cstring>

#include "compute/atomics.hpp"
#include "compute/scalar_lanes.hpp"
#include "physics/harmonic_mean.hpp"
#include "physics/neighbours/neighbourhood.hpp"
#include "physics/viscosity/wall_bond.hpp"

// Each particle's viscosity, from its material, temperature and rate of shear.

namespace slosh {

/// The rates of shear that walls cause, weighted by the share of the neighbours that they displace.
template <class Real>
struct WallShear {
  Real rate = 0.0F;
  Real share = 0.0F;

  SLOSH_FN void add(const WallBond<Real>& bond, const Triple<Real>& slip) {
    const Real closing = dot(slip, bond.normal);
    const Real sliding = 2.0F * bond.along / (1.0F + bond.along);
    const Real weight = min(bond.drag * square(bond.distance), 0.5F) * bond.along;
    rate += weight / bond.distance *
            sqrt(square(sliding) * length_squared(slip - closing * bond.normal) + square(closing));
    share += weight;
  }
};

struct ShearAtSolids {
  Contacts contacts;
  In<SolidState> solids;
  In<Twist> solid_velocities;
  In<Record> velocities;
  Out<Record> shears;  // x: the rate, y: the share

  SLOSH_FN void operator()(std::uint32_t item) const {
    const std::uint32_t particle = contacts.particles[item];
    WallShear<float> shear;
    for (std::uint32_t slot = 0; slot < contacts.near[item].contacts; ++slot) {
      const Contact& contact = contacts.of(item, slot);
      const SolidState& solid = solids[contact.solid];
      const Vec3 wall = solid_velocities[contact.solid].velocity_at(contact.point) +
                        solid.sliding_along(contact.normal);
      shear.add(bond_with(solid, contact, 0),
                vector_of(velocities[particle]) - solid.now.from_local(wall));
    }
    shears[particle] = {shear.rate, shear.share};
  }
};

/// sqrt(2 S:S), where S is the symmetric part of the velocity gradient that fits the neighbours
/// best.
struct MeasureShear {
  Neighbourhood neighbourhood;
  TankBonds walls;
  In<Record> positions;
  In<Record> velocities;
  Out<Record> shears;  // it starts as the solids' part, and ends with the rate in x

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    using R = Real<At>;
    const Vec<At> x = at.load(positions).xyz;
    const Vec<At> v = at.load(velocities).xyz;
    SymmetricMatrix<R> spread = zero_matrix<R>();
    Vec<At> slopes[3] = {Vec<At>::zero(), Vec<At>::zero(), Vec<At>::zero()};
    for_neighbours(at, neighbourhood, x, positions, [&](const Pair<At>& pair) SLOSH_INLINE {
      const Vec<At> difference = pair.of(velocities).xyz - v;
      spread = spread + outer(pair.offset, -pair.gradient_factor);
      SLOSH_UNROLL
      for (int k = 0; k < At::dimensions; ++k) slopes[k] += difference[k] * pair.gradient();
    });
    if constexpr (At::dimensions == 2) spread.zz = 0.5F * (spread.xx + spread.yy);
    const SymmetricMatrix<R> inverse = soft_inverse(spread, 1e-3F);
    const Triple<R> a = times(inverse, widened(slopes[0]));
    const Triple<R> b = times(inverse, widened(slopes[1]));
    const Triple<R> c = times(inverse, widened(slopes[2]));
    const R rate = sqrt(2.0F * (square(a[0]) + square(b[1]) + square(c[2])) + square(a[1] + b[0]) +
                        square(b[2] + c[1]) + square(c[0] + a[2]));

    const Vec<At> solids = at.load(In<Record>(shears)).xyz;
    WallShear<R> wall{solids[0], solids[1]};
    walls.for_each(at, x, R(0.0F),
                   [&](const WallBond<R>& bond, const Triple<R>& sliding)
                       SLOSH_INLINE { wall.add(bond, widened(v) - sliding); });
    at.store(shears, {{max(1.0F - wall.share, 0.0F) * rate + wall.rate / max(wall.share, 1.0F),
                       0.0F, 0.0F, 0.0F}});
  }
};

/// A material's constants, in the passes' units.
struct Rheology {
  /// 1/s. Slower shear meets the viscosity of this rate, which would otherwise have no bound.
  static constexpr float least_rate = 1e-3F;

  float mass = 1;
  float viscosity = 0;  // dynamic
  float flow_index = 1;
  float yield_stress = 0;
  float thinning = 0;
  float reference_temperature = 0;
  float melting_point = no_maximum;

  SLOSH_FN float viscosity_at(float rate, float temperature) const {
    const float bounded = max(rate, least_rate);
    float viscous = viscosity;
    if (flow_index != 1) viscous *= ::powf(bounded, flow_index - 1);
    if (thinning != 0)
      viscous *= exp(clamp(thinning * (reference_temperature - temperature), -40, 40));
    return viscous + yield_stress / bounded;
  }
};

struct EvaluateViscosity {
  /// The step times the kinematic viscosity of frozen matter, and the most of any. In one step, it
  /// ties together particles that are a hundred spacings apart.
  static constexpr float rigid = 1e4F;

  In<Rheology> materials;
  In<float> kinds;    // empty if there is one
  In<Record> heat;    // as Heat::states
  In<Record> shears;  // empty if no material needs them
  float ambient = 0;
  float dt = 0;
  float least = 0;
  Out<Record> media;
  Out<std::uint32_t> thickest;  // the bits of the largest Medium::diffusion, which sort as it does

  SLOSH_FN void operator()(std::uint32_t i) const {
    const Rheology& material = materials[kinds.empty() ? 0 : to_int(kinds[i])];
    const float temperature = heat.empty() ? ambient : heat[i].x;
    const float frozen =
        heat.empty() ? (ambient < material.melting_point ? 1.0F : 0.0F) : heat[i].y;
    const float viscosity = material.viscosity_at(shears.empty() ? 1 : shears[i].x, temperature);
    float diffusion = clamp(dt * max(viscosity / material.mass, least), 0, rigid);
    if (frozen > 0) diffusion = rigid * ::powf(max(diffusion, 1e-4F) / rigid, 1 - frozen);
    media[i] = {diffusion * material.mass, material.mass, 0, frozen};
    std::uint32_t bits = 0;
    ::memcpy(&bits, &diffusion, sizeof(bits));
    atomic_max(thickest[0], bits);
  }
};

inline constexpr PassList<ShearAtSolids, MeasureShear, EvaluateViscosity> rheology_passes;

}  // namespace slosh
