#pragma once

#include "physics/boundaries/solid_state.hpp"
#include "physics/boundaries/tank.hpp"
#include "physics/masses.hpp"
#include "physics/neighbours/grid.hpp"
#include "physics/step_state.hpp"

// Walls as particles that stand in for the fluid that is not there. They are on no neighbour list:
// each finds the fluid around it in the grid, and adds its terms to those particles' sums.

namespace slosh {

struct StandIn {
  Vec3 position;
  Vec3 velocity;
  float volume;
};

/// Each particle's images in the tank's faces (Libersky et al. 1993), with its own pressure.
struct Mirrors {
  Tank tank;
  float support = 0;
  In<Record> positions;
  In<Record> velocities;
  Out<TwistSum> tank_impulse;

  template <class Visit>
  SLOSH_FN void for_each(std::uint32_t item, const Visit& visit) const {
    const Vec3 x = vector_of(positions[item]);
    std::uint32_t near = 0;  // a bit per face
    SLOSH_UNROLL
    for (int face = 0; face < 6; ++face) {
      if (tank.modelled(face / 2, face % 2) && tank.distance(x, face / 2, face % 2) < support) {
        near |= 1U << face;
      }
    }
    for (std::uint32_t faces = near; faces != 0; faces = (faces - 1) & near) {
      if ((faces & faces >> 1 & 0b010101U) != 0) continue;  // opposite faces
      StandIn image{x, vector_of(velocities[item]), 1};
      SLOSH_UNROLL
      for (int face = 0; face < 6; ++face) {
        if ((faces >> face & 1) == 0) continue;
        image.position[face / 2] = 2 * tank.face(face / 2, face % 2) - x[face / 2];
        image.velocity[face / 2] *= -1;
      }
      visit(image);
    }
  }

  template <class Interpolate>
  SLOSH_FN float pressure(std::uint32_t item, const Interpolate& /*interpolate*/) const {
    return positions[item].w;
  }

  SLOSH_FN void receive(std::uint32_t /*item*/, const StandIn& image, const Vec3& impulse) const {
    if (!tank_impulse.empty()) tank_impulse->add(Twist::at(image.position, impulse));
  }
};

struct WallParticle {
  static constexpr std::uint32_t of_tank = ~0U;

  Vec3 point;  // in its solid's coordinates
  float volume;
  std::uint32_t solid;
};

/// Layers of particles in the walls, with the pressure of the fluid around them (Adami et al.
/// 2012).
struct WallParticles {
  In<WallParticle> particles;
  In<SolidState> solids;
  In<Twist> solid_velocities;
  Out<SolidSums> solid_sums;
  Out<TwistSum> tank_impulse;

  template <class Visit>
  SLOSH_FN void for_each(std::uint32_t item, const Visit& visit) const {
    const WallParticle& own = particles[item];
    StandIn particle{own.point, Vec3::zero(), own.volume};
    if (own.solid != WallParticle::of_tank) {
      const Placement& place = solids[own.solid].now;
      particle.position = Vec3::of(place.origin) + place.from_local(own.point);
      particle.velocity = place.from_local(solid_velocities[own.solid].velocity_at(own.point));
    }
    visit(particle);
  }

  template <class Interpolate>
  SLOSH_FN float pressure(std::uint32_t /*item*/, const Interpolate& interpolate) const {
    return interpolate();
  }

  SLOSH_FN void receive(std::uint32_t item, const StandIn& /*particle*/,
                        const Vec3& impulse) const {
    const WallParticle& own = particles[item];
    if (own.solid != WallParticle::of_tank) {
      solid_sums[own.solid].impulse.add(
          Twist::at(own.point, solids[own.solid].now.to_local(impulse)));
    } else if (!tank_impulse.empty()) {
      tank_impulse->add(Twist::at(own.point, impulse));
    }
  }
};

/// A particle's sums over the stand-ins around it. They are zero between uses.
struct ImageSums {
  FixedPointSum vector[3];
  FixedPointSum scalar;

  SLOSH_FN void add(const Vec3& term) {
    SLOSH_UNROLL
    for (int k = 0; k < 3; ++k) scatter_add(vector[k], term[k]);
  }
  SLOSH_FN Record take() {
    const Record sums{static_cast<float>(vector[0].value()), static_cast<float>(vector[1].value()),
                      static_cast<float>(vector[2].value()), static_cast<float>(scalar.value())};
    *this = {};
    return sums;
  }
};

template <class Source>
struct StandIns {
  Source source;
  SortedPoints points;
  Kernel kernel;
  Out<ImageSums> sums;

  /// Calls `use(i, x_i - x)` for the particles within the kernel of a stand-in at x.
  template <class Use>
  SLOSH_FN void around(const StandIn& stand_in, const Use& use) const {
    points.for_each_within(stand_in.position, kernel.support, use);
  }
  SLOSH_FN Vec3 gradient(const StandIn& stand_in, const Vec3& offset) const {
    return (stand_in.volume * kernel.gradient_factor(length_squared(offset))) * offset;
  }
};

template <class Source>
struct SpreadDensity {
  StandIns<Source> all;

  SLOSH_FN void operator()(std::uint32_t item) const {
    all.source.for_each(item, [&](const StandIn& stand_in) SLOSH_INLINE {
      all.around(stand_in, [&](std::uint32_t i, const Vec3& offset) SLOSH_INLINE {
        all.sums[i].add(all.gradient(stand_in, offset));
        scatter_add(all.sums[i].scalar,
                    stand_in.volume * all.kernel.weight(length_squared(offset)));
      });
    });
  }
};

/// The stand-ins' part of the pressure force. The particles' own is in their gradients.
template <class Source>
struct SpreadPressure {
  StandIns<Source> all;
  Float3 gravity;  // zero when only a change of the pressure is applied
  WeightShare weight_share;
  Masses masses;
  In<StepState> state;
  In<std::uint32_t> applied;

  SLOSH_FN void operator()(std::uint32_t item) const {
    if (!applied.empty() && applied[0] == 0) return;
    const float scale = square(state->controls.dt);
    all.source.for_each(item, [&](const StandIn& stand_in) SLOSH_INLINE {
      const float pressure =
          all.source.pressure(item, [&]() SLOSH_INLINE { return interpolate(stand_in); });
      Vec3 impulse = Vec3::zero();
      all.around(stand_in, [&](std::uint32_t i, const Vec3& offset) SLOSH_INLINE {
        const Vec3 gradient = scale * all.gradient(stand_in, offset);
        all.sums[i].add(-pressure * gradient);
        impulse += (pressure + all.points.positions[i].w) * gradient;
      });
      if (length_squared(impulse) > 0) all.source.receive(item, stand_in, impulse);
    });
  }

 private:
  SLOSH_FN float interpolate(const StandIn& stand_in) const {
    float total = 1e-9F;
    float pressure = 0;
    float head = 0;
    all.around(stand_in, [&](std::uint32_t i, const Vec3& offset) SLOSH_INLINE {
      const float weight = max(all.kernel.weight(length_squared(offset)), 0);
      total += weight;
      pressure += weight * all.points.positions[i].w;
      head -= weight * weight_share.of(masses.mass_of(i)) * dot(Vec3::of(gravity), offset);
    });
    // A wall above the surface does not suck.
    return (pressure + max(head, min(-pressure, 0))) / total;
  }
};

/// The stand-ins' part of the continuity equation.
template <class Source>
struct SpreadMotion {
  StandIns<Source> all;
  In<StepState> state;

  SLOSH_FN void operator()(std::uint32_t item) const {
    all.source.for_each(item, [&](const StandIn& stand_in) SLOSH_INLINE {
      if (length_squared(stand_in.velocity) == 0) return;
      all.around(stand_in, [&](std::uint32_t i, const Vec3& offset) SLOSH_INLINE {
        scatter_add(all.sums[i].scalar,
                    -state->controls.dt * dot(stand_in.velocity, all.gradient(stand_in, offset)));
      });
    });
  }
};

struct CollectImages {
  Out<ImageSums> sums;
  Out<Record> images;
  Out<float> image_rates;

  SLOSH_FN void operator()(std::uint32_t item) const {
    images[item] = sums[item].take();
    image_rates[item] = 0;
  }
};

struct CollectPushes {
  Out<ImageSums> sums;
  Masses masses;
  In<StepState> state;
  Out<Record> velocities;

  SLOSH_FN void operator()(std::uint32_t item) const {
    add_to(velocities[item],
           (1 / (state->controls.dt * masses.inertia_of(item))) * vector_of(sums[item].take()));
  }
};

struct CollectRates {
  Out<ImageSums> sums;
  In<StepState> state;
  Out<float> image_rates;
  Out<float> wall_rates;
  Out<float> rates;

  SLOSH_FN void operator()(std::uint32_t item) const {
    const float rate = sums[item].take().w / state->controls.dt;
    wall_rates[item] += rate - image_rates[item];
    rates[item] += rate - image_rates[item];
    image_rates[item] = rate;
  }
};

inline constexpr PassList<SpreadDensity<Mirrors>, SpreadPressure<Mirrors>, SpreadMotion<Mirrors>,
                          SpreadDensity<WallParticles>, SpreadPressure<WallParticles>,
                          SpreadMotion<WallParticles>, CollectImages, CollectPushes, CollectRates>
    stand_in_passes;

}  // namespace slosh
