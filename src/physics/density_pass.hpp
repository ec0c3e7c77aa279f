#pragma once

#include "physics/boundaries/tank.hpp"
#include "physics/neighbours/neighbourhood.hpp"
#include "physics/step_state.hpp"

namespace slosh {

/// Everything that depends on the positions alone. It ends each step, so that the step can be
/// judged by the compression that it really left.
struct SumDensity {
  Neighbourhood neighbourhood;
  Tank tank;
  In<Record> positions;
  Out<float> densities;
  Out<float> stiffnesses;  // how fast a particle's density falls with its own pressure
  Out<Record> walls;       // gradient and drag
  Out<StepState> state;

  template <class T>
  using Sums = Tally<T, 2, 1>;

  template <Lanes At>
  SLOSH_FN Sums<Real<At>> operator()(At at) const {
    const Vec<At> x = at.load(positions).xyz;
    const WallTerms<At> wall = tank.terms(at, x);
    const float support_squared = square(neighbourhood.kernel.support);
    Real<At> density = wall.density;
    Vec<At> gradient = wall.gradient;
    Real<At> gradients_squared = 0.0F;
    Real<At> neighbours = -1.0F;
    for_neighbours<KernelCache::fill>(
        at, neighbourhood, x, positions, [&](const Pair<At>& pair) SLOSH_INLINE {
          const Real<At> distance_squared = length_squared(pair.offset);
          density += pair.weight();
          gradient += pair.gradient();
          gradients_squared += square(pair.gradient_factor) * distance_squared;
          neighbours += select(distance_squared < support_squared, 1.0F, 0.0F);
        });
    at.store(densities, density);
    const Real<At> stiffness = length_squared(gradient) + gradients_squared;
    at.store(stiffnesses, stiffness);
    at.store(walls, wall.gradient, wall.drag);
    return {{max(density - 1.0F, 0.0F), neighbours},
            {stiffness * square(square(density) * density)}};
  }

  SLOSH_FN void finish(const Sums<double>& total) const {
    const double count = state->count > 0 ? state->count : 1;
    state->density = {static_cast<float>(total.sums[0] / count),
                      static_cast<float>(total.sums[1] / count),
                      static_cast<float>(total.maxima[0])};
  }
};

}  // namespace slosh
