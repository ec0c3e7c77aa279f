#pragma once

#include "physics/boundaries/solid_state.hpp"
#include "physics/boundaries/tank.hpp"
#include "physics/masses.hpp"

// Walls as a spring (after Monaghan 1994) or as a reflection. They act after each application of
// the pressure, or the solvers would take the fluid to be falling through them.

namespace slosh {

/// One particle and one wall, during a step. Speeds are away from the wall.
struct Bounce {
  float least_speed = 0;
  float given = 0;
};

struct BounceLaw {
  float dt = 0;
  float standoff = 0;
  float firmness = 1;  // of an implicit spring; 1 for a rigid wall
  float restitution = 0;
  float fastest_return = 0;  // of a particle that is too close

  SLOSH_FN Bounce begin(float distance, float speed) const {
    const float gap = distance - standoff;
    const float least = min(-gap / dt, fastest_return);
    const bool hits = restitution > 0 && speed < min(least, 0);
    return {hits ? max(least, -restitution * speed) : least};
  }

  /// The change in the particle's speed.
  SLOSH_FN float answer(Bounce& bounce, float speed) const {
    const float before = bounce.given;
    bounce.given = firmness * max(bounce.least_speed - (speed - before), 0);
    return bounce.given - before;
  }
};

struct BounceOffTank {
  BounceLaw law;
  Masses masses;
  Tank tank;
  In<Record> positions;
  In<Record> old_velocities;
  Out<Bounce> bounces;
  Out<Record> velocities;
  Out<TwistSum> impulse;

  SLOSH_FN void operator()(std::uint32_t item) const {
    const Vec3 x = vector_of(positions[item]);
    Vec3 change = Vec3::zero();
    SLOSH_UNROLL
    for (int axis = 0; axis < 3; ++axis) {
      const bool high = tank.distance(x, axis, 1) < tank.distance(x, axis, 0);
      const float distance = high ? tank.distance(x, axis, 1) : tank.distance(x, axis, 0);
      if (distance > 3 || !(high ? tank.modelled(axis, 1) : tank.modelled(axis, 0))) continue;
      const float normal = high ? -1.0F : 1.0F;
      Bounce& bounce = bounces[std::uint64_t{3} * item + axis];
      if (!old_velocities.empty()) {
        bounce = law.begin(distance, normal * vector_of(old_velocities[item])[axis]);
      }
      change[axis] = normal * law.answer(bounce, normal * vector_of(velocities[item])[axis]);
    }
    if (length_squared(change) == 0) return;
    add_to(velocities[item], change);
    if (!impulse.empty()) impulse->add(Twist::at(x, -law.dt * masses.inertia_of(item) * change));
  }
};

struct BounceOffSolids {
  BounceLaw law;
  Masses masses;
  Contacts contacts;
  In<SolidState> solids;
  In<Twist> solid_velocities;
  In<Record> old_velocities;
  Out<Bounce> bounces;
  Out<Record> velocities;
  Out<SolidSums> sums;

  SLOSH_FN void operator()(std::uint32_t run) const {
    contacts.sum_run(
        run, sums, &SolidSums::impulse,
        [&](std::uint32_t particle, const Contact& contact) SLOSH_INLINE {
          const Vec3 normal = solids[contact.solid].now.from_local(contact.normal);
          const float wall =
              dot(contact.normal, solid_velocities[contact.solid].velocity_at(contact.point));
          Bounce& bounce = bounces[&contact - contacts.slots.address()];
          if (!old_velocities.empty()) {
            bounce = law.begin(contact.distance,
                               dot(normal, vector_of(old_velocities[particle])) - wall);
          }
          const float change =
              law.answer(bounce, dot(normal, vector_of(velocities[particle])) - wall);
          add_to(velocities[particle], change * normal);
          return Twist::at(contact.point,
                           (-law.dt * masses.inertia_of(particle) * change) * contact.normal);
        });
  }
};

inline constexpr PassList<BounceOffTank, BounceOffSolids> bounce_passes;

}  // namespace slosh
