#pragma once

#include "physics/masses.hpp"
#include "physics/neighbours/neighbourhood.hpp"
#include "physics/step_state.hpp"

namespace slosh {

/// The pressure terms k = p / density^2 are packed with the positions. The force is the sum of
/// (k_i + k_j) grad W, which conserves momentum, and this is a neighbour's part of it. The density
/// counts particles, whatever their mass (Solenthaler and Pajarola 2008).
template <Lanes At>
SLOSH_FN Vec<At> pressure_gradient(const Pair<At>& pair) {
  return (pair.w * pair.gradient_factor) * pair.offset;
}

/// The velocity after gravity, viscosity and the pressure that is known so far.
struct ApplyForces {
  Neighbourhood neighbourhood;
  Masses masses;
  Float3 gravity;
  Float3 held_gravity;
  In<StepState> state;
  In<Record> positions;
  In<Record> velocities;
  In<Record> gradients;
  Out<Record> accelerated;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const auto own = at.load(positions);
    const Vec<At> v = at.load(velocities).xyz;
    Vec<At> gradient = own.w * at.load(gradients).xyz;
    Vec<At> laplacian = Vec<At>::zero();
    for_neighbours(at, neighbourhood, own.xyz, positions, [&](const Pair<At>& pair) SLOSH_INLINE {
      gradient += pressure_gradient(pair);
      laplacian += pair.laplacian_weight() * (pair.of(velocities).xyz - v);
    });
    const StepControls& step = state->controls;
    Vec<At> weight = Vec<At>::of(gravity);
    if (masses.differ()) {
      const Real<At> mass = masses.mass(at);
      weight = mass * weight + (mass - 1.0F) * Vec<At>::of(held_gravity);
    }
    const Vec<At> acceleration =
        masses.response(at, weight) + step.viscosity * laplacian - masses.response(at, gradient);
    at.store(accelerated, v + step.dt * acceleration, 0.0F);
  }
};

}  // namespace slosh
