#pragma once

#include "physics/step_state.hpp"
#include "physics/tension/liquids.hpp"

namespace slosh {

/// The attraction between two particles, per tension. It is negative where they repel.
struct CohesionLaw {
  /// With less, the liquid sets like a crystal.
  static constexpr float reach = 3;
  static constexpr float zero = 0.7F;  // of the parabola

  bool spline = false;  // Akinci's; if not, a parabola in the manner of Tartakovsky and Meakin
  float scale = 0;

  template <class Real>
  SLOSH_FN Real operator()(Real distance) const {
    const Real q = min(distance * (1 / reach), 1.0F);
    if (!spline) return scale * (q - zero / reach) * (1.0F - q);
    const Real bump = square(q * (1.0F - q)) * q * (1.0F - q);
    return scale * select(q > 0.5F, bump, 2.0F * bump - 1 / 64.0F);
  }
};

/// Pairwise cohesion (Becker and Teschner 2007; Tartakovsky and Meakin 2005) and adhesion, and with
/// `colours` the curvature term of Akinci et al. (2013).
struct Cohere {
  static constexpr float core = 0.8F;
  static constexpr float repulsion = 4;
  static constexpr float curvature = 0.75F;

  Neighbourhood neighbourhood;
  Liquids liquids;
  CohesionLaw law;
  In<StepState> state;
  In<Record> positions;
  In<Record> gradients;
  In<Record> colours;
  Out<Record> touches;  // becomes the walls' pull
  Out<float> suctions;  // the pressure term that would make the cohesion's mean stress
  Out<Record> velocities;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const Liquid<Real<At>> own = liquids.own(at);
    const Vec<At> colour = colours.empty() ? Vec<At>::zero() : at.load(colours).xyz;
    const Vec<At> adhesion = -own.tension * at.load(touches).xyz;
    Vec<At> force = adhesion;
    Real<At> virial = 0.0F;
    for_neighbours(
        at, neighbourhood, at.load(positions).xyz, positions,
        [&](const Pair<At>& pair) SLOSH_INLINE {
          // Unlike liquids are left with the difference of their tensions.
          const Real<At> tension = min(own.tension, liquids.other(pair).tension);
          const Real<At> distance = pair.distance.squared * pair.distance.inverse;
          const Real<At> attraction =
              tension * (law(distance) - repulsion * overlap(core, pair.distance) * distance);
          force -= (attraction * pair.distance.inverse) * pair.offset;
          virial += attraction * distance;
          if (colours.empty()) return;
          force +=
              (curvature * tension * SurfaceKernel<At::dimensions>::weight(pair.distance.squared)) *
              (colour - pair.of(colours).xyz);
        });
    at.store(touches, adhesion, 0.0F);
    at.store(suctions, virial * (0.5F / At::dimensions) / max(at.load(gradients).w, 0.5F));
    const auto [v, w] = at.load(velocities);
    at.store(velocities, v + (state->controls.dt / own.mass) * force, w);
  }
};

}  // namespace slosh
