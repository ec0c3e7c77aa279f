#pragma once

#include "physics/neighbours/neighbourhood.hpp"
#include "physics/step_state.hpp"

namespace slosh {

/// The velocity after gravity, viscosity and wall friction, before pressure.
struct ApplyForces {
  Neighbourhood neighbourhood;
  Float3 gravity;
  In<StepState> state;
  In<Record> positions;
  In<Record> velocities;
  In<Record> walls;
  Out<Record> predicted;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const Vec<At> v = at.load(velocities).xyz;
    Vec<At> laplacian = Vec<At>::zero();
    for_neighbours(at, neighbourhood, at.load(positions).xyz, positions,
                   [&](const Pair<At>& pair) SLOSH_INLINE {
                     laplacian += pair.laplacian_weight() * (pair.of(velocities).xyz - v);
                   });
    const StepControls& step = state->controls;
    const Vec<At> free = v + step.dt * (Vec<At>::of(gravity) + step.viscosity * laplacian);
    // Implicit, because the drag grows without bound towards the wall.
    const Real<At> friction = 1.0F + step.dt * step.viscosity * at.load(walls).w;
    at.store(predicted, (1.0F / friction) * free, 0.0F);
  }
};

}  // namespace slosh
