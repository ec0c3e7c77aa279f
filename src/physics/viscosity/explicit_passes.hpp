#pragma once

#include "physics/masses.hpp"
#include "physics/viscosity/rheology_passes.hpp"

namespace slosh {

/// Morris's term, where the viscosity or the mass varies.
struct DiffuseVelocity {
  Neighbourhood neighbourhood;
  In<Record> positions;
  In<Record> media;
  In<Record> old_velocities;
  Out<Record> velocities;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const auto own = Medium<Real<At>>::from(at.load(media));
    const Vec<At> old = at.load(old_velocities).xyz;
    Vec<At> impulse = Vec<At>::zero();
    for_neighbours(at, neighbourhood, at.load(positions).xyz, positions,
                   [&](const Pair<At>& pair) SLOSH_INLINE {
                     const Real<At> friction = harmonic_mean(own.friction, pair.of(media).xyz[0]);
                     impulse +=
                         (friction * pair.laplacian_weight()) * (pair.of(old_velocities).xyz - old);
                   });
    const auto [v, w] = at.load(velocities);
    at.store(velocities, v + (1.0F / own.mass) * impulse, w);
  }
};

enum class Smoothing { artificial_viscosity, xsph };

/// Monaghan's (1992) artificial viscosity, between particles that approach, and his (1989) XSPH.
template <Smoothing Kind>
struct SmoothVelocity {
  Neighbourhood neighbourhood;
  float strength = 0;  // alpha x speed of sound x smoothing length x step, or epsilon
  In<Record> positions;
  Masses masses;
  In<Record> velocities;
  Out<Record> smoothed;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const auto own = at.load(velocities);
    const Real<At> mass = masses.inertia(at);
    const float softening = square(0.05F * neighbourhood.kernel.support);
    Vec<At> change = Vec<At>::zero();
    for_neighbours(at, neighbourhood, at.load(positions).xyz, positions,
                   [&](const Pair<At>& pair) SLOSH_INLINE {
                     const Vec<At> difference = pair.of(velocities).xyz - own.xyz;
                     Real<At> share = 1.0F;
                     if (masses.differ())
                       share = harmonic_mean(mass, pair.of(masses.makeup).xyz[0]) / mass;
                     if constexpr (Kind == Smoothing::xsph) {
                       change += (share * pair.weight()) * difference;
                     } else {
                       const Real<At> closing = max(dot(difference, pair.offset), 0.0F);
                       change -= (share * closing / (pair.distance.squared + softening)) *
                                 pair.gradient();
                     }
                   });
    at.store(smoothed, own.xyz + strength * change, own.w);
  }
};

inline constexpr PassList<DiffuseVelocity, SmoothVelocity<Smoothing::artificial_viscosity>,
                          SmoothVelocity<Smoothing::xsph>>
    explicit_passes;

}  // namespace slosh
