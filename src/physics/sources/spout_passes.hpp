#pragma once

#include "physics/boundaries/contact_passes.hpp"
#include "physics/neighbours/box_search.hpp"

namespace slosh {

/// Adds a layer of particles, but none where there is no room.
struct EmitLayer {
  static constexpr float nearest_particle = 0.7F;
  static constexpr float nearest_wall = 0.35F;

  In<Record> sites;  // along the axes of `layer`
  Placement layer;
  Float3 velocity;
  std::uint32_t first = 0;
  std::uint32_t first_id = 0;
  BoxSearch search;
  Solids solids;
  Out<StepState> state;
  Out<Record> positions;
  Out<Record> velocities;
  Out<std::uint32_t> ids;

  SLOSH_FN void operator()(std::uint32_t item) const {
    const Vec3 x = Vec3::of(layer.origin) + layer.from_local(vector_of(sites[item]));
    float nearest = square(1.6F);
    float pressure = 0;  // its neighbour's, or it would be a hole in the pressure
    // The grid is from before the particles moved, so the search has to reach as far as it can.
    search.points.for_each_within(x, 2, [&](std::uint32_t j, const Vec3& offset) SLOSH_INLINE {
      const float packed = search.points.positions[j].w;
      if (length_squared(offset) >= nearest || packed == removal_mark) return;
      nearest = length_squared(offset);
      pressure = packed;
    });
    const bool born = nearest > square(nearest_particle) && is_clear_of_walls(x);
    if (born) atomic_add(state->emitted, 1U);
    positions[first + item] = {x[0], x[1], x[2], born ? pressure : removal_mark};
    velocities[first + item] = {velocity[0], velocity[1], velocity[2], pressure};
    ids[first + item] = first_id + item;
  }

 private:
  SLOSH_FN bool is_clear_of_walls(const Vec3& x) const {
    bool clear = true;
    SLOSH_UNROLL
    for (int face = 0; face < 6; ++face) {
      if (!search.tank.walled[face / 2][face % 2]) continue;
      clear = clear && search.tank.distance(x, face / 2, face % 2) > nearest_wall;
    }
    solids.for_each_near(x, [&](std::uint32_t solid, const Vec3& local) SLOSH_INLINE {
      clear =
          clear && solids.states[solid].field.at(solids.bricks, local, 1).distance > nearest_wall;
    });
    return clear;
  }
};

/// Carries the particles in an emitter's mouth along, and keeps others out of its back and sides,
/// so that there is room for new ones under water too.
struct GuideThroughNozzle {
  static constexpr float length = 1.6F;
  static constexpr float wall = 0.7F;  // from the mouth to the nearest particle outside

  Space space;
  Float3 at;
  Float3 direction;
  float radius = 0;
  float stub = 0;  // carried beyond `length`
  float speed = 0;
  In<StepState> state;
  In<Record> positions;
  Out<Record> velocities;

  template <Lanes At>
  SLOSH_FN void operator()(At lanes) const {
    const Vec<At> offset = space.shortest(lanes.load(positions).xyz - Vec<At>::of(at));
    if (!any(length_squared(offset) < square(radius + length + stub + 2))) return;
    const Vec<At> axis = Vec<At>::of(direction);
    const Real<At> along = dot(offset, axis);
    const Vec<At> aside = offset - along * axis;
    const Real<At> across = sqrt(length_squared(aside)) + 1e-6F;

    const Real<At> behind = max(-along, 0.0F);
    const Real<At> beside = max(across - radius, 0.0F);
    const Real<At> distance = sqrt(square(behind) + square(beside));
    const Vec<At> normal =
        (1.0F / max(distance, 1e-6F)) * ((beside / across) * aside - behind * axis);
    const auto own = lanes.load(velocities);
    const Vec<At> v = own.xyz;
    const Real<At> least = min((wall - distance) / state->controls.dt, 0.1F * speed);
    const Vec<At> kept_out = max(least - dot(v, normal), 0.0F) * normal;
    const Vec<At> change = Vec<At>::each([&](int k) SLOSH_INLINE {
      return select(along < length + stub,
                    select(distance > 0.0F, kept_out[k], speed * axis[k] - v[k]), 0.0F);
    });
    lanes.store(velocities, v + change, own.w);
  }
};

/// An inflow is a wall that pushes the fluid in. This is how fast it compresses each particle.
struct AddPistonRates {
  Tank tank;
  int axis = 0;
  int side = 0;
  float speed = 0;
  In<Record> positions;
  Out<float> wall_rates;
  Out<float> rates;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const Vec<At> x = at.load(positions).xyz;
    Float3 inward;
    SLOSH_UNROLL
    for (int k = 0; k < 3; ++k) inward.component[k] = k == axis ? Tank::normal(side) : 0;
    const Real<At> distance =
        dot(x, Vec<At>::of(inward)) - Tank::normal(side) * tank.face(axis, side);
    const Mask<At> near = distance < tank.profile.reach();
    if (!any(near)) return;
    const Real<At> rate =
        select(near, -speed * dot(tank.terms(at, x).gradient, Vec<At>::of(inward)), 0.0F);
    at.store(wall_rates, at.load(wall_rates) + rate);
    at.store(rates, at.load(rates) + rate);
  }
};

/// The space around an emitter's or an inflow's opening.
struct Mouth {
  Placement placement;
  float reach = 0;
  float radius_squared = 0;

  template <class Real, int Dimensions>
  SLOSH_FN auto holds(const Vector<Real, Dimensions>& x) const {
    const auto local = placement.to_local(x - Vector<Real, Dimensions>::of(placement.origin));
    return abs(local[2]) < reach && square(local[0]) + square(local[1]) < radius_squared;
  }
};

struct ClearNearMouth {
  Mouth mouth;
  In<Record> positions;
  Out<float> values;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    at.store(values, select(mouth.holds(at.load(positions).xyz), 0.0F, at.load(values)));
  }
};

struct TakeBack {
  Mouth mouth;
  float pressure = 0;
  Out<Record> positions;
  In<Record> velocities;

  SLOSH_FN void operator()(std::uint32_t item) const {
    if (velocities[item].w > pressure && mouth.holds(vector_of(positions[item]))) {
      positions[item].w = removal_mark;
    }
  }
};

inline constexpr PassList<ClearNearMouth, TakeBack, EmitLayer, GuideThroughNozzle, AddPistonRates>
    spout_passes;

}  // namespace slosh
