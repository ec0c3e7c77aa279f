#pragma once

#include <cstdint>

#include "compute/atomics.hpp"
#include "physics/boundaries/distance_field.hpp"
#include "physics/space.hpp"

// Solids as passes see them. A solid's own coordinates start at its centre of mass and follow its
// principal axes, and are called local.

namespace slosh {

struct Placement {
  Float3 origin;
  Float3 axes[3];

  template <class Real, int Dimensions>
  SLOSH_FN Vector<Real, 3> to_local(const Vector<Real, Dimensions>& vector) const {
    return Vector<Real, 3>::each(
        [&](int k) SLOSH_INLINE { return dot(Vector<Real, Dimensions>::of(axes[k]), vector); });
  }
  SLOSH_FN Vec3 from_local(const Vec3& local) const {
    return local[0] * Vec3::of(axes[0]) + local[1] * Vec3::of(axes[1]) +
           local[2] * Vec3::of(axes[2]);
  }
};

/// A linear and an angular quantity, in local axes.
struct Twist {
  Vec3 linear = Vec3::zero();
  Vec3 angular = Vec3::zero();

  /// Of an impulse at a point.
  SLOSH_FN static Twist at(const Vec3& point, const Vec3& impulse) {
    return {impulse, cross(point, impulse)};
  }
  SLOSH_FN Vec3 velocity_at(const Vec3& point) const { return linear + cross(angular, point); }
};

struct TwistSum {
  FixedPointSum linear[3];
  FixedPointSum angular[3];

  SLOSH_FN void add(const Twist& twist) {
    SLOSH_UNROLL
    for (int k = 0; k < 3; ++k) {
      scatter_add(linear[k], twist.linear[k]);
      scatter_add(angular[k], twist.angular[k]);
    }
  }
  SLOSH_FN Twist value() const {
    return {Vec3::each([&](int k) SLOSH_INLINE { return static_cast<float>(linear[k].value()); }),
            Vec3::each([&](int k) SLOSH_INLINE { return static_cast<float>(angular[k].value()); })};
  }
};

/// What the fluid does to a solid in one step.
struct SolidSums {
  TwistSum impulse;  // times the step, which brings it to about 1
  TwistSum hold;     // the least inertia with which the solid would not overshoot
};

struct SolidState {
  DistanceField field;
  Placement before;  // at the start of the step
  Placement now;
  Float3 extent;  // half the sides of a box around `now.origin`, beyond which no particle is near
  bool dense = true;  // as in Tank
  float roughness = 0;
  Vec3 sliding = Vec3::zero();  // local

  Twist velocity;  // at the start of the step, or for all of it if the fluid cannot move the solid
  Twist weight;    // this step's impulse of gravity and of the tank's motion
  Twist inertia;   // zero if the fluid cannot move it
  Vec3 brace =
      Vec3::zero();  // local; the direction, if any, in which a support keeps it from yielding

  SLOSH_FN Vec3 sliding_along(const Vec3& normal) const {
    return sliding - dot(sliding, normal) * normal;
  }

  /// A solid that is lighter than the particles that touch it would answer their pressure so
  /// strongly that no iteration converged. It gets their inertia, but keeps its weight.
  SLOSH_FN Twist velocity_after(const SolidSums& sums, float dt, float weight_share) const {
    if (inertia.linear[0] == 0) return velocity;
    const Twist impulse = sums.impulse.value();
    const Twist hold = sums.hold.value();
    const auto after = [&](Vec3 Twist::*part) SLOSH_INLINE {
      return Vec3::each([&](int k) SLOSH_INLINE {
        return (velocity.*part)[k] + ((impulse.*part)[k] / dt + weight_share * (weight.*part)[k]) /
                                         max((inertia.*part)[k], (hold.*part)[k]);
      });
    };
    return {after(&Twist::linear), after(&Twist::angular)};
  }
};

/// A particle and a solid that it is close to, in the solid's coordinates.
struct alignas(16) Contact {
  Vec3 point;
  std::uint32_t solid;
  Vec3 gradient;  // the solid's share of that of the walls' density
  float drag;     // if it were no-slip
  Vec3 normal;
  float distance;
};

/// A particle that is close to solids, as the step finds it.
struct NearParticle {
  Vec3 position;
  std::uint32_t contacts;
  float rate;  // at which they compress it
};

/// The particles near solids, in order, and each one's nearest few.
struct Contacts {
  static constexpr std::uint32_t most = 3;
  /// A sum over contacts takes this many particles per item, and adds to a solid only when it comes
  /// to another, which saves most of the atomics.
  static constexpr std::uint32_t run = 16;

  In<std::uint32_t> particles;
  Out<NearParticle> near;
  Out<Contact> slots;
  std::uint32_t count = 0;

  SLOSH_FN Contact& of(std::uint32_t item, std::uint32_t slot) const {
    return slots[slot * near.size() + item];
  }

  /// Adds `term(particle, contact)` to its solid's `sum`, over one run of particles.
  template <class Term>
  SLOSH_FN void sum_run(std::uint32_t number, Out<SolidSums> sums, TwistSum SolidSums::*sum,
                        const Term& term) const {
    constexpr std::uint32_t none = ~0U;
    std::uint32_t solid = none;
    Twist total;
    for (std::uint32_t item = number * run; item < (number + 1) * run && item < count; ++item) {
      for (std::uint32_t slot = 0; slot < near[item].contacts; ++slot) {
        const Contact& contact = of(item, slot);
        if (contact.solid != solid) {
          if (solid != none) (sums[solid].*sum).add(total);
          total = {};
          solid = contact.solid;
        }
        const Twist part = term(particles[item], contact);
        total = {total.linear + part.linear, total.angular + part.angular};
      }
    }
    if (solid != none) (sums[solid].*sum).add(total);
  }
};

}  // namespace slosh
