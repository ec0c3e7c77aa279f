#pragma once

#include "physics/step_state.hpp"

namespace slosh {

/// What friction needs to know of a particle in this step.
template <class Real>
struct Medium {
  Real friction;  // the step times the dynamic viscosity
  Real mass;
  Real frozen;  // a share

  /// From a record's x, y and w.
  template <int Dimensions>
  SLOSH_FN static Medium from(const Packed<Real, Dimensions>& packed) {
    return {packed.xyz[0], packed.xyz[1], packed.w};
  }
  /// The step times the kinematic viscosity.
  SLOSH_FN Real diffusion() const { return friction / mass; }
};

/// Without `media`, it is the uniform fluid of the force pass.
template <Lanes At>
SLOSH_FN Medium<Real<At>> medium_at(At at, In<Record> media, const StepControls& step) {
  if (media.empty()) return {step.dt * step.viscosity, 1.0F, 0.0F};
  return Medium<Real<At>>::from(at.load(media));
}

}  // namespace slosh
