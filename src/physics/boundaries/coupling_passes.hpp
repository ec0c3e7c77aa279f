#pragma once

#include "compute/scalar_lanes.hpp"
#include "physics/boundaries/medium.hpp"
#include "physics/boundaries/solid_state.hpp"
#include "physics/step_state.hpp"

// What the fluid and the solids do to each other. Every impulse on a particle goes to a solid with
// the other sign.

namespace slosh {

/// The impulse of explicit friction per difference of velocity. It can do no more than stop a
/// particle.
SLOSH_FN float grip_of(const Medium<float>& medium, const SolidState& solid,
                       const Contact& contact) {
  return min(medium.friction * (solid.roughness * contact.drag), medium.mass);
}

/// Bounds how strongly a solid's motion acts back on the particles that push and rub it.
struct HoldSolids {
  /// The pressure system's eigenvalues grow by about the inverse of this at most.
  static constexpr float margin = 2;

  Contacts contacts;
  In<SolidState> solids;
  In<Record> media;  // as in RubTank
  In<StepState> state;
  Out<SolidSums> sums;

  SLOSH_FN void operator()(std::uint32_t run) const {
    contacts.sum_run(
        run, sums, &SolidSums::hold,
        [&](std::uint32_t particle, const Contact& contact) SLOSH_INLINE {
          const Vec3& r = contact.point;
          const float touch = contact.distance < 1 ? 1 : 0;
          const Twist push =
              Twist::at(r, solids[contact.solid].dense ? contact.gradient : touch * contact.normal);
          const float grip = grip_of(medium_at(ScalarLanes<3>(particle), media, state->controls),
                                     solids[contact.solid], contact);
          return Twist{
              Vec3::each([&](int k)
                             SLOSH_INLINE { return margin * square(push.linear[k]) + grip; }),
              Vec3::each([&](int k) SLOSH_INLINE {
                return margin * square(push.angular[k]) + grip * (length_squared(r) - square(r[k]));
              })};
        });
  }
};

struct PressSolids {
  Contacts contacts;
  In<SolidState> solids;
  In<StepState> state;
  In<Record> pressures;  // in w
  Out<SolidSums> sums;
  In<std::uint32_t> applied;  // if given, and 0, the pressure has not acted

  SLOSH_FN void operator()(std::uint32_t run) const {
    if (!applied.empty() && applied[0] == 0) return;
    const float scale = square(state->controls.dt);
    contacts.sum_run(run, sums, &SolidSums::impulse,
                     [&](std::uint32_t particle, const Contact& contact) SLOSH_INLINE {
                       const float push =
                           solids[contact.solid].dense ? scale * pressures[particle].w : 0;
                       return Twist::at(contact.point, push * contact.gradient);
                     });
  }
};

/// As RubTank.
struct RubSolids {
  Contacts contacts;
  In<SolidState> solids;
  In<Twist> solid_velocities;
  In<Record> media;
  In<StepState> state;
  In<Record> old_velocities;
  Out<Record> velocities;
  Out<SolidSums> sums;

  SLOSH_FN void operator()(std::uint32_t run) const {
    const float dt = state->controls.dt;
    contacts.sum_run(
        run, sums, &SolidSums::impulse,
        [&](std::uint32_t particle, const Contact& contact) SLOSH_INLINE {
          const SolidState& solid = solids[contact.solid];
          const Medium<float> medium = medium_at(ScalarLanes<3>(particle), media, state->controls);
          const Vec3 wall = solid_velocities[contact.solid].velocity_at(contact.point) +
                            solid.sliding_along(contact.normal);
          const Vec3 pull = grip_of(medium, solid, contact) *
                            (wall - solid.now.to_local(vector_of(old_velocities[particle])));
          add_to(velocities[particle], (1 / medium.mass) * solid.now.from_local(pull));
          return Twist::at(contact.point, -dt * pull);
        });
  }
};

struct MoveSolids {
  In<SolidState> solids;
  In<SolidSums> sums;
  In<StepState> state;
  float weight_share = 0;  // 1 once gravity has acted on the fluid
  Out<Twist> velocities;

  SLOSH_FN void operator()(std::uint32_t solid) const {
    const SolidState& own = solids[solid];
    Twist velocity = own.velocity_after(sums[solid], state->controls.dt, weight_share);
    velocity.linear -= dot(velocity.linear - own.velocity.linear, own.brace) * own.brace;
    velocities[solid] = velocity;
  }
};

/// How fast the solids' motion compresses each particle. It keeps the whole rate up to date.
struct UpdateWallRates {
  Contacts contacts;
  In<SolidState> solids;
  In<Twist> solid_velocities;
  Out<float> wall_rates;
  Out<float> rates;

  SLOSH_FN void operator()(std::uint32_t item) const {
    float rate = 0;
    for (std::uint32_t slot = 0; slot < contacts.near[item].contacts; ++slot) {
      const Contact& contact = contacts.of(item, slot);
      if (!solids[contact.solid].dense) continue;
      rate -= dot(contact.gradient, solid_velocities[contact.solid].velocity_at(contact.point));
    }
    const std::uint32_t particle = contacts.particles[item];
    const float change = rate - contacts.near[item].rate;
    contacts.near[item].rate = rate;
    wall_rates[particle] += change;
    rates[particle] += change;
  }
};

inline constexpr PassList<HoldSolids, PressSolids, RubSolids, MoveSolids, UpdateWallRates>
    coupling_passes;

}  // namespace slosh
