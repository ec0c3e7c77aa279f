#pragma once

#include "physics/masses.hpp"
#include "physics/neighbours/neighbourhood.hpp"
#include "physics/step_state.hpp"

// What the solvers need to know of a mixed fluid, beyond each particle's mass.

namespace slosh {

/// A light particle under a heavy fluid's pressure would rattle faster than any step could follow,
/// and the pressure would hardly converge. It gets inertia in proportion to that pressure, but
/// keeps its weight.
struct BraceLightParticles {
  Neighbourhood neighbourhood;
  float full_pressure = 0;  // at the bottom of the fluid
  float full_inertia = 0;   // under that pressure
  In<Record> positions;
  Out<Record> makeup;
  Out<StepState> state;

  template <class T>
  using Sums = Tally<T, 0, 1>;

  template <Lanes At>
  SLOSH_FN Sums<Real<At>> operator()(At at) const {
    const auto own = at.load(positions);
    Real<At> total = 0.0F;
    Real<At> sum = 0.0F;
    for_neighbours(at, neighbourhood, own.xyz, positions, [&](const Pair<At>& pair) SLOSH_INLINE {
      const Real<At> weight = abs(pair.gradient_factor);
      total += weight;
      sum += weight * pair.w;
    });
    const Real<At> pressure = min(max(sum / max(total, 1e-6F), own.w), full_pressure);
    const Quad<Real<At>> row = at.gather(makeup, at.index());
    const Real<At> inertia = max(row.part[2], pressure * (full_inertia / full_pressure));
    at.store(makeup, {{inertia, 1.0F / inertia, row.part[2], row.part[3]}});
    return {{}, {pressure / inertia}};
  }

  SLOSH_FN void finish(const Sums<double>& total) const {
    state->density.rattling_speed = sqrt(max(static_cast<float>(total.maxima[0]), 0.0F));
  }
};

/// Inertia that a particle gains was moving with the fluid around it. If it took on the particle's
/// own velocity, a fast one would make energy, and a gas would boil.
struct TakeOnInertia {
  Neighbourhood neighbourhood;
  In<Record> positions;
  In<Record> makeup;
  In<Record> velocities;
  Out<float> last_inertias;  // 0 for a new particle
  Out<Record> shared;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const auto own = at.load(velocities);
    const Real<At> inertia = at.load(makeup).xyz[0];
    const Real<At> last = at.load(last_inertias);
    const Real<At> gained = select(last > 0.0F && last < inertia, 1.0F - last / inertia, 0.0F);
    Real<At> total = 1e-12F;
    Vec<At> momentum = Vec<At>::zero();
    if (any(gained > 0.0F)) {
      for_neighbours(at, neighbourhood, at.load(positions).xyz, positions,
                     [&](const Pair<At>& pair) SLOSH_INLINE {
                       const Real<At> weight = abs(pair.gradient_factor) * pair.of(makeup).xyz[0];
                       total += weight;
                       momentum += weight * (pair.of(velocities).xyz - own.xyz);
                     });
    }
    at.store(last_inertias, inertia);
    at.store(shared, own.xyz + (gained / total) * momentum, own.w);
  }
};

/// How many times faster a particle's density answers its pressure than among particles of mass 1.
/// It errs on the high side, since all of a light particle's neighbours push it at once.
struct MeasureLightness {
  static constexpr float caution = 2;

  Neighbourhood neighbourhood;
  In<Record> positions;
  In<Record> makeup;
  Out<float> lightnesses;

  Float3 gravity;
  WeightShare weight;
  Out<float> unevenness;  // as in SumDensity, per inertia; empty if it is not wanted

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const auto own = at.load(positions);
    const Vec<At> mine = at.load(makeup).xyz;
    Real<At> total = 0.0F;
    Real<At> excess = 0.0F;
    Real<At> highest = mine[1];
    Real<At> uneven = 0.0F;
    for_neighbours(at, neighbourhood, own.xyz, positions, [&](const Pair<At>& pair) SLOSH_INLINE {
      const Vec<At> other = pair.of(makeup).xyz;
      const Real<At> slope =
          abs(pair.gradient_factor) * pair.distance.squared * pair.distance.inverse;
      total += slope;
      excess += slope * max(other[1] - mine[1], 0.0F);
      highest = max(highest, other[1]);
      if (unevenness.empty()) return;
      const Real<At> head =
          weight.of(0.5F * (mine[0] + other[0])) * dot(Vec<At>::of(gravity), pair.offset);
      uneven += pair.laplacian_weight() * min(mine[1], other[1]) * (pair.w - own.w + head);
    });
    at.store(lightnesses, min(mine[1] + caution * excess / max(total, 1e-6F), highest));
    if (!unevenness.empty()) at.store(unevenness, uneven);
  }
};

inline constexpr PassList<BraceLightParticles, TakeOnInertia, MeasureLightness> inertia_passes;

}  // namespace slosh
