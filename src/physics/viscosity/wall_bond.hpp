#pragma once

#include "physics/boundaries/medium.hpp"
#include "physics/boundaries/solid_state.hpp"
#include "physics/boundaries/tank_passes.hpp"
#include "physics/viscosity/tensors.hpp"

namespace slosh {

/// A particle's bond with the nearest point of a wall, in place of those with the neighbours that
/// the wall displaces. `slip` and `spin` are the particle's, less the wall's.
template <class Real>
struct WallBond {
  /// Up to the first of these distances a particle touches a wall, and from the second it does not.
  static constexpr float touching = 0.6F;
  static constexpr float apart = 0.75F;

  Triple<Real> normal;
  Real distance;
  Real drag;    // as in WallSample
  Real along;   // the share of it that resists sliding
  Real across;  // and that resists parting and closing

  /// Even a smooth wall holds what touches it, across itself, and frozen matter along itself too.
  SLOSH_FN static WallBond of(const Triple<Real>& normal, Real distance, Real drag, float roughness,
                              Real frozen, bool holds = true) {
    const Real touch = clamp((apart - distance) * (holds ? 1 / (apart - touching) : 0), 0, 1);
    // The particle's spin takes up half of the shear. This gives the stress of explicit friction.
    const float grip = roughness / (2 - roughness);
    const Real along = grip + frozen * (touch - grip);
    return {normal, max(distance, WallProfile::clearance), drag, along, max(along, touch)};
  }

  SLOSH_FN Triple<Real> arm() const { return distance * normal; }
  SLOSH_FN Real stiffness(Real friction) const { return 2.0F * friction * drag * across; }

  /// On the wall.
  SLOSH_FN Triple<Real> impulse(Real friction, const Triple<Real>& slip,
                                const Triple<Real>& spin) const {
    return (2.0F * friction * drag) *
           (along * (slip - cross(spin, arm())) + ((across - along) * dot(slip, normal)) * normal);
  }

  // Its terms in the fit of the particle's spin. `spread` is how far the displaced neighbours reach
  // along the wall, squared, over how far they reach into it.
  SLOSH_FN Triple<Real> moment(Real friction, const Triple<Real>& slip) const {
    return (4.0F * friction * drag * along) * cross(arm(), slip);
  }
  SLOSH_FN SymmetricMatrix<Real> inertia(Real friction, float spread) const {
    const Real scale = 4.0F * friction * drag * along * square(distance);
    return outer(normal, (spread - 1) * scale).affine(1.0F, (spread + 1) * scale);
  }

  /// On the wall, besides the moment of `impulse` at the particle.
  SLOSH_FN Triple<Real> couple(Real friction, float spread, const Triple<Real>& slip,
                               const Triple<Real>& spin) const {
    return 0.5F * (times(inertia(friction, spread), spin) - moment(friction, slip));
  }
};

/// The tank's bonds.
struct TankBonds {
  Tank tank;
  TankSurfaces surfaces;

  /// Calls `visit(bond, the face's velocity)`.
  template <Lanes At, class Visit>
  SLOSH_FN void for_each(At at, const Vec<At>& x, Real<At> frozen, const Visit& visit) const {
    tank.for_each_wall(
        at, x, [&](int axis, int side, const WallSample<Real<At>>& wall) SLOSH_INLINE {
          const TankSurfaces::Surface& surface = surfaces.of[axis][side];
          Triple<Real<At>> normal = Triple<Real<At>>::zero();
          normal[axis] = Tank::normal(side);
          visit(WallBond<Real<At>>::of(normal, tank.distance(x, axis, side), wall.drag,
                                       surface.roughness, frozen, !surface.inflow),
                Triple<Real<At>>::of(surface.sliding));
        });
  }
};

/// In the world's axes.
SLOSH_FN WallBond<float> bond_with(const SolidState& solid, const Contact& contact, float frozen) {
  return WallBond<float>::of(solid.now.from_local(contact.normal), contact.distance, contact.drag,
                             solid.roughness, frozen);
}

}  // namespace slosh
