#pragma once

#include "physics/masses.hpp"
#include "physics/substance_passes.hpp"

namespace slosh {

/// The share of its weight that a particle has lost by expanding (Boussinesq).
struct Expansion {
  /// The linear law would have very hot fluid fall upwards.
  static constexpr float most = 0.9F;

  In<float> kinds;
  In<Record> table;  // the expansion, the reference temperature and the mass
  In<Record> states;

  template <class Real>
  SLOSH_FN static Real of(Real coefficient, Real warmer) {
    return clamp(coefficient * warmer, -most, most);
  }

  template <Lanes At>
  SLOSH_FN Real<At> share(At at) const {
    const auto row = LookUpMaterial::row_of(at, kinds, table);
    return of(row.part[0], at.load(states).xyz[0] - row.part[1]);
  }
  template <Lanes At>
  SLOSH_FN Real<At> mass(At at) const {
    return LookUpMaterial::row_of(at, kinds, table).part[2];
  }
};

struct SurveyExpansion {
  Expansion expansion;
  Out<Record> survey;  // the mean by mass, the least and the most

  template <class T>
  using Sums = Tally<T, 2, 2>;

  template <Lanes At>
  SLOSH_FN Sums<Real<At>> operator()(At at) const {
    const Real<At> share = expansion.share(at);
    const Real<At> mass = expansion.mass(at);
    return {{mass * share, mass}, {-share, share}};
  }
  SLOSH_FN void finish(const Sums<double>& total) const {
    survey[0] = {static_cast<float>(total.sums[0] / total.sums[1]),
                 static_cast<float>(-total.maxima[0]), static_cast<float>(total.maxima[1])};
  }
};

struct Lift {
  Expansion expansion;
  Float3 fall;    // gravity times the step
  Float3 offset;  // added to every velocity
  Masses masses;
  Out<Record> velocities;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const auto [v, w] = at.load(velocities);
    const Vec<At> lift = Vec<At>::of(offset) - expansion.share(at) * Vec<At>::of(fall);
    at.store(velocities, v + (masses.mass(at) / masses.inertia(at)) * lift, w);
  }
};

inline constexpr PassList<SurveyExpansion, Lift> buoyancy_passes;

}  // namespace slosh
