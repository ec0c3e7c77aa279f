#pragma once

#include "physics/boundaries/solid_state.hpp"
#include "physics/boundaries/tank.hpp"
#include "physics/step_state.hpp"

// What walls are to each particle's tension, and what that gives back to them. A particle's
// *touch* is the sum over the walls of their normals times `adhesion`, with `spreading` in w, both
// weighted by nearness.

namespace slosh {

/// A contact angle, as a tension model sees it.
struct Wetting {
  float adhesion = 0;
  float spreading = 0;

  /// It is 1 for the first layer of particles, and adds up to 1 over any stack of layers.
  template <class Real>
  SLOSH_FN static Real nearness(Real distance) {
    const Real t = clamp(1.5F - distance, 0, 1);
    return t * t * (3.0F - 2.0F * t);
  }
  /// A trace of the normal stays for all particles that the first layer reaches.
  template <class Real>
  SLOSH_FN Real along_normal(Real distance) const {
    return adhesion * nearness(distance) + 1e-3F * max(2.5F - distance, 0.0F);
  }
};

struct WetTank {
  Tank tank;
  Wetting faces[3][2];
  In<Record> positions;
  Out<Record> touches;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const Vec<At> x = at.load(positions).xyz;
    Vec<At> normals = Vec<At>::zero();
    Real<At> spreading = 0.0F;
    SLOSH_UNROLL
    for (int face = 0; face < 2 * At::dimensions; ++face) {
      const int axis = face / 2;
      const int side = face % 2;
      if (!tank.walled[axis][side]) continue;
      const Real<At> distance = tank.distance(x, axis, side);
      normals[axis] += Tank::normal(side) * faces[axis][side].along_normal(distance);
      spreading += faces[axis][side].spreading * Wetting::nearness(distance);
    }
    at.store(touches, normals, spreading);
  }
};

struct WetSolids {
  Contacts contacts;
  In<SolidState> solids;
  In<Wetting> wettings;
  Out<Record> touches;

  SLOSH_FN void operator()(std::uint32_t item) const {
    Record& touch = touches[contacts.particles[item]];
    for (std::uint32_t slot = 0; slot < contacts.near[item].contacts; ++slot) {
      const Contact& contact = contacts.of(item, slot);
      const Wetting& wetting = wettings[contact.solid];
      const Vec3 normal = solids[contact.solid].now.from_local(contact.normal);
      // A wall that lies flat behind a nearer one touches nothing.
      const Vec3 nearer = vector_of(touch);
      if (dot(nearer, normal) > 0.9F * sqrt(length_squared(nearer)) &&
          length_squared(nearer) > square(wetting.along_normal(contact.distance))) {
        continue;
      }
      add_to(touch, wetting.along_normal(contact.distance) * normal);
      touch.w += wetting.spreading * Wetting::nearness(contact.distance);
    }
  }
};

/// Gives each solid the reaction to its part of the walls' pull, and takes that off `pulls`.
struct PullSolids {
  Contacts contacts;
  In<SolidState> solids;
  In<StepState> state;
  Out<Record> pulls;
  Out<SolidSums> sums;

  SLOSH_FN void operator()(std::uint32_t run) const {
    const float scale = square(state->controls.dt);
    contacts.sum_run(run, sums, &SolidSums::impulse,
                     [&](std::uint32_t particle, const Contact& contact) SLOSH_INLINE {
                       const Vec3 normal = solids[contact.solid].now.from_local(contact.normal);
                       const float pull = dot(vector_of(pulls[particle]), normal);
                       add_to(pulls[particle], -pull * normal);
                       return Twist::at(contact.point, (-scale * pull) * contact.normal);
                     });
  }
};

/// Gives the tank the reaction to the rest.
struct PullTank {
  In<StepState> state;
  In<Record> positions;
  In<Record> pulls;
  Out<TwistSum> impulse;

  SLOSH_FN void operator()(std::uint32_t item) const {
    const Vec3 pull = vector_of(pulls[item]);
    if (length_squared(pull) == 0) return;
    impulse->add(Twist::at(vector_of(positions[item]), -square(state->controls.dt) * pull));
  }
};

inline constexpr PassList<WetTank, WetSolids, PullSolids, PullTank> wetting_passes;

}  // namespace slosh
