#pragma once

#include "compute/pass.hpp"

namespace slosh {

/// A pass's view of its own particles' masses, which are all 1 unless the fluid is mixed.
struct Masses {
  In<Record> makeup;  // as in Substances

  SLOSH_FN bool differ() const { return !makeup.empty(); }

  template <Lanes At>
  SLOSH_FN Real<At> mass(At at) const {
    return differ() ? at.gather(makeup, at.index()).part[2] : Real<At>(1.0F);
  }
  template <Lanes At>
  SLOSH_FN Real<At> inertia(At at) const {
    return differ() ? at.load(makeup).xyz[0] : Real<At>(1.0F);
  }
  /// What a force, or an impulse, does to the particles.
  template <Lanes At>
  SLOSH_FN Vec<At> response(At at, const Vec<At>& force) const {
    return differ() ? at.load(makeup).xyz[1] * force : force;
  }

  SLOSH_FN float mass_of(std::uint32_t item) const { return differ() ? makeup[item].z : 1; }
  SLOSH_FN float inertia_of(std::uint32_t item) const { return differ() ? makeup[item].x : 1; }
};

/// A particle's weight as a share of the heaviest's, less what a sealed domain holds up of both.
struct WeightShare {
  float held = 0;  // a mass

  template <class Real>
  SLOSH_FN Real of(Real mass) const {
    return held < 1 ? (mass - held) * (1 / (1 - held)) : Real(1.0F);
  }
};

}  // namespace slosh
