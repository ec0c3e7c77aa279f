#pragma once

#include "physics/boundaries/tank.hpp"
#include "physics/masses.hpp"
#include "physics/step_state.hpp"

namespace slosh {

/// The stretch before an outflow over which the pressure falls to that of the free surface at which
/// the fluid leaves.
struct OutletZone {
  static constexpr float start = 1;
  static constexpr float length = 5;

  Float3 inward;
  float face = 0;  // along `inward`

  /// From 0 at the face to 1 inside.
  template <class Real, int Dimensions>
  SLOSH_FN Real depth(const Vector<Real, Dimensions>& x, float margin = 0) const {
    const Real distance = dot(x, Vector<Real, Dimensions>::of(inward)) - face;
    return clamp((distance - (start + margin)) * (1 / length), 0, 1);
  }
};

/// Stands in for the fluid beyond an outflow, by the force that is the gradient of that fluid's
/// pressure, faded out over the zone. It slows nothing that the same pressure drives.
struct HoldBack {
  OutletZone zone;
  Masses masses;
  float background = 0;
  float level = 0;    // of the fluid beyond
  float gravity = 0;  // downwards
  In<StepState> state;
  In<Record> positions;
  Out<Record> velocities;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const Vec<At> x = at.load(positions).xyz;
    const Real<At> t = zone.depth(x);
    if (!any(t < 1.0F)) return;
    const Real<At> weight = gravity * masses.mass(at);
    const Real<At> pressure = background + weight * max(level - x[1], 0.0F);
    Vec<At> push =
        (pressure * (6 / OutletZone::length) * t * (1.0F - t)) * Vec<At>::of(zone.inward);
    push[1] += select(x[1] < level, weight * (1.0F - t * t * (3.0F - 2.0F * t)), 0.0F);
    const auto [v, w] = at.load(velocities);
    at.store(velocities, v + state->controls.dt * masses.response(at, push), w);
  }
};

/// Particles drift from where they crowd to where they are sparse (Lind et al. 2012). The drift is
/// added to the velocity before the pressure is found, so that it compresses nothing, and is taken
/// off again after the move (Adami et al. 2013).
struct AddShift {
  /// A resting layer's gradient is balanced by this share of the wall's.
  static constexpr float wall_share = 2 / 3.0F;
  static constexpr int most_outlets = 6;

  AllWalls walls;
  float speed = 0;
  OutletZone outlets[most_outlets];
  int outlet_count = 0;
  In<Record> positions;
  In<Record> gradients;
  Out<Record> shifts;
  Out<Record> velocities;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const Vec<At> x = at.load(positions).xyz;
    Real<At> strength = -speed;
    // It would drive particles out of the free surface there.
    SLOSH_UNROLL
    for (int k = 0; k < most_outlets; ++k) {
      if (k < outlet_count) strength *= outlets[k].depth(x, 2);
    }
    const Vec<At> shift =
        strength * (at.load(gradients).xyz - (1 - wall_share) * walls.terms(at, x).gradient);
    const auto [v, w] = at.load(velocities);
    at.store(shifts, shift, 0.0F);
    at.store(velocities, v + shift, w);
  }
};

struct RemoveShift {
  In<Record> shifts;
  Out<Record> velocities;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const auto [v, w] = at.load(velocities);
    at.store(velocities, v - at.load(shifts).xyz, w);
  }
};

inline constexpr PassList<HoldBack, AddShift, RemoveShift> background_passes;

}  // namespace slosh
