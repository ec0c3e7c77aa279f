#pragma once

#include <array>

#include "physics/boundaries/medium.hpp"
#include "physics/boundaries/tank.hpp"
#include "physics/masses.hpp"
#include "physics/step_state.hpp"

namespace slosh {

/// What the fluid gave a wall in one step: momentum, then angular momentum about the origin.
using TankImpulse = std::array<double, 6>;

/// For passes that add up a TankImpulse.
struct ImpulseTally {
  Out<TankImpulse> total;

  template <class T>
  using Sums = Tally<T, 6>;

  template <class Real, int Dimensions>
  SLOSH_FN static Sums<Real> of(const Vector<Real, Dimensions>& x,
                                const Vector<Real, Dimensions>& impulse) {
    const Vector<Real, 3> moment = cross(x, impulse);
    return {{impulse[0], impulse[1], impulse.z(), moment[0], moment[1], moment[2]}};
  }
  SLOSH_FN void finish(const Sums<double>& sums) const { total[0] = sums.sums; }
};

/// How the tank's faces meet the fluid, by axis and side.
struct TankSurfaces {
  struct Surface {
    float roughness = 0;
    Float3 sliding;
    bool inflow = false;
  };
  Surface of[3][2];
};

/// Friction on rough faces. It is explicit, like the viscosity that it balances in steady flow.
struct RubTank : ImpulseTally {
  Tank tank;
  TankSurfaces surfaces;
  In<Record> media;  // empty if the viscosity is uniform
  In<StepState> state;
  In<Record> positions;
  In<Record> old_velocities;
  Out<Record> velocities;

  template <Lanes At>
  SLOSH_FN Sums<Real<At>> operator()(At at) const {
    const Vec<At> x = at.load(positions).xyz;
    const Vec<At> old = at.load(old_velocities).xyz;
    const Medium<Real<At>> medium = medium_at(at, media, state->controls);
    const Real<At> diffusion = medium.diffusion();
    Real<At> grip = 0.0F;
    Vec<At> pull = Vec<At>::zero();
    tank.for_each_wall(at, x,
                       [&](int axis, int side, const WallSample<Real<At>>& wall) SLOSH_INLINE {
                         const TankSurfaces::Surface& surface = surfaces.of[axis][side];
                         const Real<At> share = diffusion * surface.roughness * wall.drag;
                         grip += share;
                         pull += share * (Vec<At>::of(surface.sliding) - old);
                       });
    // The drag grows without bound towards the wall, but can do no more than stop a particle.
    pull = (1.0F / max(grip, 1.0F)) * pull;
    const auto [v, w] = at.load(velocities);
    at.store(velocities, v + pull, w);
    return of(x, -medium.mass * pull);
  }
};

/// What pressure gives the tank in this step, and the particles that it will have to stop.
struct PressTank : ImpulseTally {
  AllWalls walls;
  In<StepState> state;
  StepPressures pressures;
  In<Record> positions;
  In<Record> velocities;
  Masses masses;

  template <Lanes At>
  SLOSH_FN Sums<Real<At>> operator()(At at) const {
    const float dt = state->controls.dt;
    const auto [x, packed] = at.load(positions);
    const Vec<At> v = at.load(velocities).xyz;
    Vec<At> moved = x + dt * v;
    Vec<At> stopped = v;
    walls.tank.confine(moved, stopped);
    Real<At> push = dt * pressures.whole(at, packed);
    if (!walls.covers.empty()) push *= 1.0F - at.load(walls.covers).w;
    return of(x, push * walls.tank.terms(at, x).gradient + masses.inertia(at) * (v - stopped));
  }
};

/// The inertial forces of a moving tank, in whose frame the fluid is simulated.
struct FollowTank {
  Float3 velocity_change;  // of the tank's point at the origin, over the step
  Float3 spin_change;
  Float3 spin;
  In<StepState> state;
  In<Record> positions;
  In<Record> old_velocities;
  Out<Record> velocities;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const float dt = state->controls.dt;
    const Vec<At> x = at.load(positions).xyz;
    // To second order, or Coriolis's force would feed the fluid energy.
    const Vec<At> turned = (2 * dt) * cross(spin, at.load(old_velocities).xyz);
    const Vec<At> lag = Vec<At>::of(velocity_change) + cross(spin_change, x) + turned +
                        dt * cross(spin, cross(spin, x) - turned);
    const auto [v, w] = at.load(velocities);
    at.store(velocities, v - lag, w);
  }
};

inline constexpr PassList<RubTank, PressTank, FollowTank> tank_passes;

}  // namespace slosh
