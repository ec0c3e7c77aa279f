#pragma once

#include "physics/step_state.hpp"
#include "physics/tension/liquids.hpp"

// The colour-field model (Mueller et al. 2003), in the form of a surface stress (Morris 2000),
// which conserves momentum. docs/droplets.md gives the reasons for each part.

namespace slosh {

/// The colour's gradient: about 1 in the first layer, and out of the liquid of higher tension.
struct MeasureColour {
  Neighbourhood neighbourhood;
  Liquids liquids;
  float interface_gain = 1;  // of the tension between two fluids
  In<Record> positions;
  In<Record> touches;   // if given, walls count as liquid
  Out<Record> colours;  // w: how hard the liquid spreads along a wall
  Out<float> tensions;  // of the surface at each particle, if there are several liquids

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const Liquid<Real<At>> own = liquids.own(at);
    Vec<At> free = Vec<At>::zero();
    Vec<At> across = Vec<At>::zero();
    Real<At> strangers = 1e-6F;
    Real<At> jumps = 0.0F;
    for_neighbours(at, neighbourhood, at.load(positions).xyz, positions,
                   [&](const Pair<At>& pair) SLOSH_INLINE {
                     const Real<At> weight =
                         SurfaceKernel<At::dimensions>::weight(pair.distance.squared);
                     free += (2.0F * weight) * pair.offset;
                     if (!liquids.mixed()) return;
                     const Liquid<Real<At>> other = liquids.other(pair);
                     const Real<At> jump = other.tension - own.tension;
                     const Real<At> signed_weight =
                         select(jump > 0.0F, weight, select(jump < 0.0F, -weight, 0.0F));
                     across += (signed_weight * other.grip_on(own)) * pair.offset;
                     strangers += abs(signed_weight);
                     jumps += signed_weight * jump;
                   });
    Real<At> spreading = 0.0F;
    if (!touches.empty()) {
      const auto touch = at.load(touches);
      free += touch.xyz;
      spreading = own.tension * touch.w;
    }
    at.store(colours, free + across, spreading);
    if (!liquids.mixed()) return;
    const Real<At> openness = square(length_squared(free));
    const Real<At> contact = square(length_squared(across));
    at.store(tensions, (openness * own.tension + contact * (interface_gain * jumps / strangers)) /
                           (openness + contact + 1e-9F));
  }
};

/// The stress |m|^2 - m (x) m of a membrane with the normal m, and the push along walls.
struct MeasureSurfaceStress {
  /// Fitted to Laplace's pressure and Rayleigh's period, in 2-D and 3-D and at several sizes.
  static constexpr float strength = 0.86F;
  static constexpr float noise = 0.2F;  // of the smoothed gradient inside the liquid
  static constexpr float least_area = 0.7F;
  /// Below this share of its neighbours, a particle is in a sheet, a thread or on its own. Those
  /// have no gradient, and get a tension that is the same in all directions.
  static constexpr float thin = 0.6F;
  static constexpr float thin_tension = 35;   // per share that is missing
  static constexpr float wall_share = 0.27F;  // of the first layer's neighbours

  Neighbourhood neighbourhood;
  Liquids liquids;
  In<Record> positions;
  In<Record> colours;
  In<float> tensions;
  In<Record> touches;
  Out<Record> stresses;  // m; w: the tension of thin liquid
  Out<Record> pushes;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    using Smoothing = SurfaceKernel<At::dimensions>;
    const Liquid<Real<At>> own = liquids.own(at);
    const auto colour = at.load(colours);
    const Vec<At> rough_normal = inverse_sqrt(length_squared(colour.xyz) + 1e-8F) * colour.xyz;
    Vec<At> smoothed = Vec<At>::zero();
    Vec<At> push = Vec<At>::zero();
    Real<At> company = -Smoothing::centre;
    Real<At> area = 0.0F;    // of the surface, as the gradients around measure it
    Real<At> spread = 0.0F;  // of the neighbours along the surface
    for_neighbours(
        at, neighbourhood, at.load(positions).xyz, positions,
        [&](const Pair<At>& pair) SLOSH_INLINE {
          const Real<At> weight = Smoothing::weight(pair.distance.squared);
          const Real<At> height_squared = square(dot(pair.offset, rough_normal));
          const auto other = pair.of(colours);
          const Liquid<Real<At>> neighbour = liquids.other(pair);
          const Real<At> grip = liquids.mixed() ? own.grip_on(neighbour) : 1.0F;
          const Real<At> flattening =
              liquids.mixed() ? select(abs(neighbour.tension - own.tension) > 0.0F, 1.0F, 0.5F)
                              : 0.5F;
          smoothed += weight * other.xyz;
          // Counting height less takes in all layers of the surface, on both its sides.
          area += select(weight > 0.0F,
                         Smoothing::weight(pair.distance.squared - flattening * height_squared) *
                             dot(other.xyz, rough_normal),
                         0.0F);
          company += min(grip, 1.0F) * weight;
          spread += (grip * weight) * (pair.distance.squared - height_squared);
          push += (weight * (grip * colour.w + (2.0F - grip) * other.w)) * pair.offset;
        });

    const Real<At> size_squared = length_squared(smoothed) + 1e-12F;
    const Vec<At> normal = inverse_sqrt(size_squared) * smoothed;
    const Real<At> surface = square(size_squared) / (square(size_squared) + square(square(noise)));
    // With the area divided out, particles that crowd the surface cannot draw in more.
    const Real<At> stress = strength * (liquids.mixed() ? at.load(tensions) : own.tension) *
                            surface * max(dot(colour.xyz, normal), 0.0F) /
                            (max(area * (1 / Smoothing::plane), least_area) *
                             max(spread * (1.0F / (At::dimensions - 1)), 0.4F));

    const Real<At> touch_size = sqrt(length_squared(at.load(touches).xyz));
    const Real<At> thinness =
        thin - wall_share * touch_size - company * (1 / (Smoothing::bulk - Smoothing::centre));
    at.store(stresses, sqrt(stress + 1e-8F * own.tension) * normal,
             thin_tension * own.tension * max(thinness, 0.0F));
    at.store(pushes, push, 0.0F);
  }
};

/// The divergence of that stress. Its part along the surface is kept apart, to be evened out.
struct PullSurface {
  static constexpr float core = 0.95F;
  static constexpr float repulsion = 2;
  /// The share of the stress across a wall that is left over in the first layer.
  static constexpr float anchoring = 0.7F;

  Neighbourhood neighbourhood;
  Liquids liquids;
  In<StepState> state;
  In<Record> positions;
  In<Record> stresses;
  In<Record> pushes;
  Out<Record> touches;  // becomes the walls' pull
  Out<Record> drifts;   // the acceleration along the surface; w: the mass
  Out<Record> velocities;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const Liquid<Real<At>> liquid = liquids.own(at);
    const auto own = at.load(stresses);
    Vec<At> pull = Vec<At>::zero();
    Vec<At> outward = Vec<At>::zero();
    Vec<At> force = Vec<At>::zero();
    for_neighbours(
        at, neighbourhood, at.load(positions).xyz, positions,
        [&](const Pair<At>& pair) SLOSH_INLINE {
          const Real<At> weight = SurfaceKernel<At::dimensions>::weight(pair.distance.squared);
          const Liquid<Real<At>> neighbour = liquids.other(pair);
          const Real<At> grip = liquids.mixed() ? liquid.grip_on(neighbour) : 1.0F;
          const auto other = pair.of(stresses);
          const Real<At> share = (2.0F - grip) * weight;
          outward += (grip * weight) * pair.offset;
          pull -= traction(other.xyz, share * pair.offset);
          force +=
              (repulsion * min(liquid.tension, neighbour.tension) * overlap(core, pair.distance) -
               share * other.w) *
              pair.offset;
        });
    pull -= traction(own.xyz, outward);

    // A wall holds down the surface that ends on it, and lets the liquid spread only along it.
    const Vec<At> touch = at.load(touches).xyz;
    const Vec<At> wall = inverse_sqrt(length_squared(touch) + 1e-18F) * touch;
    const Vec<At> hold = (-anchoring * dot(traction(own.xyz, touch), wall)) * wall;
    const Vec<At> push = at.load(pushes).xyz;
    const Vec<At> blocked = dot(push, wall) * wall;
    at.store(touches, hold - blocked, 0.0F);
    pull += hold;
    force += push - blocked;

    const Vec<At> inward = (dot(pull, own.xyz) / (length_squared(own.xyz) + 1e-30F)) * own.xyz;
    force += inward - own.w * outward;
    at.store(drifts, (1.0F / liquid.mass) * (pull - inward), liquid.mass);
    const auto [v, w] = at.load(velocities);
    at.store(velocities, v + (state->controls.dt / liquid.mass) * force, w);
  }

 private:
  template <class Direction>
  SLOSH_FN static Direction traction(const Direction& m, const Direction& across) {
    return length_squared(m) * across - dot(m, across) * m;
  }
};

/// Shares the pull along the surface among neighbours. Most of it is noise from the particles'
/// places, and would make the surface boil. The rest is what keeps the momentum.
struct EvenOutDrifts {
  static constexpr float rate = 1.2F;

  Neighbourhood neighbourhood;
  In<StepState> state;
  In<Record> positions;
  In<Record> drifts;
  bool applies = false;
  Out<Record> results;  // the velocities if it applies them, or else drifts

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    using Smoothing = SurfaceKernel<At::dimensions>;
    const auto own = at.load(drifts);
    Vec<At> change = Vec<At>::zero();
    for_neighbours(at, neighbourhood, at.load(positions).xyz, positions,
                   [&](const Pair<At>& pair) SLOSH_INLINE {
                     const auto other = pair.of(drifts);
                     change += (Smoothing::weight(pair.distance.squared) * min(own.w, other.w)) *
                               (other.xyz - own.xyz);
                   });
    const Vec<At> drift = own.xyz + (rate / Smoothing::bulk / own.w) * change;
    if (!applies) return at.store(results, drift, own.w);
    const auto [v, w] = at.load(results);
    at.store(results, v + state->controls.dt * drift, w);
  }
};

/// A viscosity in the layer that a wall's tension acts on, where a contact line would else tremble.
struct CalmWettedLayer {
  static constexpr float damping = 0.2F;  // per speed of the waves that this tension makes

  Neighbourhood neighbourhood;
  Liquids liquids;
  In<StepState> state;
  In<Record> positions;
  In<Record> colours;
  In<Record> old_velocities;
  Out<Record> velocities;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const Real<At> mass = liquids.own(at).mass;
    const Real<At> spreading = abs(at.load(colours).w);
    const Vec<At> old = at.load(old_velocities).xyz;
    Vec<At> force = Vec<At>::zero();
    for_neighbours(
        at, neighbourhood, at.load(positions).xyz, positions,
        [&](const Pair<At>& pair) SLOSH_INLINE {
          const Real<At> viscosity =
              min(mass, liquids.other(pair).mass) * sqrt(spreading + abs(pair.of(colours).w));
          force += (viscosity * SurfaceKernel<At::dimensions>::weight(pair.distance.squared)) *
                   (pair.of(old_velocities).xyz - old);
        });
    const auto [v, w] = at.load(velocities);
    at.store(velocities, v + (2 * damping * state->controls.dt / mass) * force, w);
  }
};

/// A suction in the liquids alone, for when there is a gas, which could bear none.
struct HoldLiquids {
  Neighbourhood neighbourhood;
  Liquids liquids;
  float suction = 0;  // per tension
  In<StepState> state;
  In<Record> positions;
  In<Record> gradients;
  Out<Record> wall_pulls;
  Out<float> suctions;
  Out<Record> velocities;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const Liquid<Real<At>> own = liquids.own(at);
    Vec<At> force = Vec<At>::zero();
    Vec<At> towards_walls = at.load(gradients).xyz;
    for_neighbours(at, neighbourhood, at.load(positions).xyz, positions,
                   [&](const Pair<At>& pair) SLOSH_INLINE {
                     const Real<At> shared = min(own.tension, liquids.other(pair).tension);
                     force += (2 * suction * shared) * pair.gradient();
                     towards_walls -= pair.gradient();
                   });
    const Vec<At> wall_pull = (suction * own.tension) * towards_walls;
    at.store(wall_pulls, at.load(wall_pulls).xyz + wall_pull, 0.0F);
    at.store(suctions, suction * own.tension);
    const auto [v, w] = at.load(velocities);
    at.store(velocities, v + (state->controls.dt / own.mass) * (force + wall_pull), w);
  }
};

inline constexpr PassList<CalmWettedLayer, HoldLiquids, MeasureColour, MeasureSurfaceStress,
                          PullSurface, EvenOutDrifts>
    colour_passes;

}  // namespace slosh
