#pragma once

#include "compute/scalar_lanes.hpp"
#include "physics/boundaries/solid_state.hpp"
#include "physics/boundaries/tank.hpp"
#include "physics/masses.hpp"
#include "physics/neighbours/neighbourhood.hpp"
#include "physics/step_state.hpp"

// Which particles touch which solids. Only the first pass runs over all particles.

namespace slosh {

struct Solids {
  In<SolidState> states;
  Bricks bricks;
  Space space;

  /// Calls `visit(solid, local point)` for the solids whose boxes hold any of the lanes' points.
  template <class Real, int Dimensions, class Visit>
  SLOSH_FN void for_each_near(const Vector<Real, Dimensions>& x, const Visit& visit) const {
    for (std::uint32_t solid = 0; solid < states.size(); ++solid) {
      const SolidState& state = states[solid];
      const auto offset = space.shortest(x - Vector<Real, Dimensions>::of(state.now.origin));
      const Real beyond = max(abs(offset[1]) - state.extent[1], abs(offset.z()) - state.extent[2]);
      if (any(max(beyond, abs(offset[0]) - state.extent[0]) < 0.0F)) {
        visit(solid, state.now.to_local(offset));
      }
    }
  }
};

struct FlagNearSolids {
  Solids solids;
  In<Record> positions;
  Out<std::uint32_t> flags;
  Out<Record> covers;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    Int<At> near = 0U;
    solids.for_each_near(
        at.load(positions).xyz, [&](std::uint32_t solid, const auto& local) SLOSH_INLINE {
          const Int<At> entry = solids.states[solid].field.table_entry(local);
          near = select(Int<At>(Bricks::outside) < at.gather(solids.bricks.tables, entry),
                        Int<At>(1U), near);
        });
    at.store(flags, near);
    at.store(covers, Vec<At>::zero(), 0.0F);
  }
};

struct FindContacts {
  using At = ScalarLanes<3>;

  Solids solids;
  Tank tank;
  float band = 0;  // a particle that is farther from a solid cannot reach it in a step
  Contacts contacts;
  In<Record> positions;
  Out<Record> covers;

  SLOSH_FN void operator()(std::uint32_t item) const {
    if (item >= contacts.near.size()) return;
    const At at(contacts.particles[item]);
    const Vec3 x = at.load(positions).xyz;
    const std::uint32_t count = keep_nearest(item, x);
    contacts.near[item] = {x, count, 0};
    if (count == 0) return;

    const Contact& nearest = contacts.of(item, 0);
    const Vec3 normal = solids.states[nearest.solid].now.from_local(nearest.normal);
    WallTerms<At> cover{0, Vec3::zero()};
    for (std::uint32_t slot = 0; slot < count; ++slot) {
      Contact& contact = contacts.of(item, slot);
      const SolidState& solid = solids.states[contact.solid];
      const float seen =
          slot == 0 ? 1 : 1 - hidden_share(dot(normal, solid.now.from_local(contact.normal)));
      const WallSample<float> wall = tank.profile.sample(at, contact.distance);
      const Vec3 gradient = (seen * wall.slope) * contact.gradient;
      if (solid.dense) cover = cover.with({seen * wall.density, solid.now.from_local(gradient)});
      contact.gradient = (solid.dense ? 1 / (1 - seen * wall.density) : 1) * gradient;
      contact.drag = seen * wall.drag;
    }

    // The tank's terms are added later, so the cover makes up for a face that it hides.
    const WallTerms<At> face = hidden_face(at, x, normal);
    const float open = cover.density < face.density ? 0 : 1 / (1 - face.density);
    const float free = open * (1 - cover.density);
    at.store(covers, open * (cover.gradient - free * face.gradient),
             open * (cover.density - face.density));
    const float share = free * (1 - tank.terms(at, x).density);
    for (std::uint32_t slot = 0; slot < count; ++slot) {
      Vec3& gradient = contacts.of(item, slot).gradient;
      gradient = share * gradient;
    }
  }

 private:
  /// A wall that lies flat behind a nearer one, as a table does under a cup, displaces no more
  /// fluid.
  SLOSH_FN static float hidden_share(float cosine) { return square(square(max(cosine, 0))); }

  SLOSH_FN WallTerms<At> hidden_face(At at, const Vec3& x, const Vec3& normal) const {
    WallTerms<At> hidden{0, Vec3::zero()};
    tank.for_each_wall(at, x, [&](int axis, int side, const WallSample<float>& wall) SLOSH_INLINE {
      const float share =
          tank.dense[axis][side] ? hidden_share(Tank::normal(side) * normal[axis]) : 0;
      if (share * wall.density <= hidden.density) return;
      hidden = {share * wall.density, Vec3::zero()};
      hidden.gradient[axis] = share * Tank::normal(side) * wall.slope;
    });
    return hidden;
  }

  SLOSH_FN std::uint32_t keep_nearest(std::uint32_t item, const Vec3& x) const {
    std::uint32_t count = 0;
    solids.for_each_near(x, [&](std::uint32_t solid, const Vec3& local) SLOSH_INLINE {
      const WallDistance wall = solids.states[solid].field.at(solids.bricks, local, band);
      const float distance = wall.distance;
      if (distance >= band) return;
      std::uint32_t slot = count < Contacts::most ? count++ : count;
      for (; slot > 0 && contacts.of(item, slot - 1).distance > distance; --slot) {
        if (slot < Contacts::most) contacts.of(item, slot) = contacts.of(item, slot - 1);
      }
      if (slot == Contacts::most) return;
      contacts.of(item, slot) = {local,   solid, wall.gradient, 0, direction(wall.gradient),
                                 distance};
    });
    return count;
  }
};

/// Takes the particles on the two sides of a thin wall off each other's lists. The wall already
/// stands in for all that is behind it.
struct HideAcrossWalls {
  In<std::uint32_t> particles;
  In<SliceLists> slices;
  Out<std::uint32_t> entries;
  std::uint32_t slice_width = 0;
  Space space;
  In<Record> positions;
  In<Record> covers;  // their gradients point into the wall

  SLOSH_FN void operator()(std::uint32_t item) const {
    const std::uint32_t i = particles[item];
    const Vec3 own = vector_of(covers[i]);
    if (length_squared(own) == 0) return;
    const SliceLists lists = slices[i / slice_width];
    const auto ghost = static_cast<std::uint32_t>(positions.size() - 1);
    for (std::uint64_t row = 0; row < lists.rows; ++row) {
      std::uint32_t& entry = entries[lists.offset + row * slice_width + i % slice_width];
      const std::uint32_t j = from_entry(entry);
      if (j == ghost) continue;
      const Vec3 other = vector_of(covers[j]);
      const float facing = dot(own, other);
      if (facing >= 0 || 4 * square(facing) < length_squared(own) * length_squared(other)) continue;
      const Vec3 offset = space.shortest(vector_of(positions[j]) - vector_of(positions[i]));
      if (dot(offset, own) > 0 && dot(offset, other) < 0) entry = to_entry(ghost);
    }
  }
};

/// Follows each near particle's path past the solids, in strides no longer than it is from them, so
/// that none passes through a wall however thin. One that is left with no room is removed.
struct StopAtSolids {
  static constexpr int most_strides = 32;
  static constexpr float clearance = WallProfile::clearance;

  Solids solids;
  Tank tank;
  Contacts contacts;
  In<StepState> state;
  Out<Record> positions;
  Out<Record> velocities;
  Out<SolidSums> sums;
  Masses masses;

  SLOSH_FN void operator()(std::uint32_t item) const {
    const NearParticle& near = contacts.near[item];
    if (near.contacts == 0) return;
    const std::uint32_t particle = contacts.particles[item];
    const Contact& nearest = contacts.of(item, 0);
    if (is_crushed(near, nearest, velocities[particle].w)) {
      positions[particle].w = removal_mark;
      return;
    }
    const float mass = masses.inertia_of(particle);
    bool moved = nearest.distance < clearance;
    // The nearest solid comes last, and has the last word.
    for (std::uint32_t slot = near.contacts; slot-- > 0;) {
      const Contact& contact = contacts.of(item, slot);
      const Vec3 push = follow(contact, path(contact, near, vector_of(positions[particle])));
      if (length_squared(push) == 0) continue;
      sums[contact.solid].impulse.add(Twist::at(contact.point, -mass * push));
      const Vec3 shift = solids.states[contact.solid].now.from_local(push);
      add_to(positions[particle], shift);
      add_to(velocities[particle], (1 / state->controls.dt) * shift);
      moved = true;
    }
    if (moved) settle(ScalarLanes<3>(particle), nearest);
  }

 private:
  /// From where the particle was to `x`, as the solid sees it.
  SLOSH_FN Vec3 path(const Contact& contact, const NearParticle& near, const Vec3& x) const {
    const SolidState& solid = solids.states[contact.solid];
    const Space& space = solids.space;
    const Vec3 offset = solid.before.from_local(contact.point) + space.shortest(x - near.position) -
                        space.shortest(Vec3::of(solid.now.origin) - Vec3::of(solid.before.origin));
    return solid.now.to_local(offset) - contact.point;
  }

  SLOSH_FN static Vec3 kept_off(const Vec3& step, float distance, const Vec3& normal) {
    return step + max(min(clearance - distance, 0) - dot(normal, step), 0) * normal;
  }

  /// How much the solid deflects the path.
  SLOSH_FN Vec3 follow(const Contact& contact, Vec3 rest) const {
    const DistanceField& field = solids.states[contact.solid].field;
    // The smoothed distance is never too large by more than the clearance and the relief.
    if (sqrt(length_squared(rest)) < contact.distance - 3 * clearance) return Vec3::zero();
    Vec3 point = contact.point;
    Vec3 push = Vec3::zero();
    for (int stride = 0; stride < most_strides; ++stride) {
      const float length = sqrt(length_squared(rest));
      const WallDistance wall = field.at(solids.bricks, point, length + clearance);
      const float room = min(wall.distance, wall.barrier);
      if (length <= room - clearance) return push;
      const float share = min(max(0.7F * room, clearance / 2) / max(length, 1e-6F), 1);
      const Vec3 wanted = share * rest;
      const Vec3 step = kept_off(kept_off(wanted, wall.distance, direction(wall.gradient)),
                                 wall.barrier, wall.barrier_normal);
      push += step - wanted;
      if (share == 1) return push;
      point += step;
      rest -= wanted;
    }
    return push - rest;
  }

  /// A free solid would give way to the pressure.
  SLOSH_FN bool is_crushed(const NearParticle& near, const Contact& nearest, float pressure) const {
    const bool unyielding = solids.states[nearest.solid].inertia.linear[0] == 0;
    return nearest.distance < -2 * clearance ||
           (unyielding && near.rate > 0 && pressure > state->controls.crushing_pressure);
  }

  SLOSH_FN void settle(ScalarLanes<3> at, const Contact& nearest) const {
    auto [x, pressure] = at.load(positions);
    auto [v, whole_pressure] = at.load(velocities);
    if (nearest.distance < clearance) {
      // With no velocity, which would grow without bound as steps shrank.
      x += 0.2F * clearance * solids.states[nearest.solid].now.from_local(nearest.normal);
    }
    tank.confine(x, v);
    at.store(positions, x, pressure);
    at.store(velocities, v, whole_pressure);
  }
};

inline constexpr PassList<FlagNearSolids, FindContacts, HideAcrossWalls, StopAtSolids>
    contact_passes;

}  // namespace slosh
