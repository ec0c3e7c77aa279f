#pragma once

#include "physics/neighbours/neighbourhood.hpp"

namespace slosh {

/// A particle's liquid, as far as tension goes.
template <class Real>
struct Liquid {
  Real mass;
  Real tension;

  /// The weight of this particle's stress in its pair with `other`. It is 1 between equals, and
  /// nearly 0 towards a gas, which would else be flung about (Adami et al. 2010).
  SLOSH_FN Real grip_on(const Liquid& other) const {
    return 2.0F * other.mass / (mass + other.mass);
  }
};

struct Liquids {
  In<Record> traits;  // x: the mass, y: the tension. It is empty if there is only one liquid,
  float tension = 0;  // which has this.

  SLOSH_FN bool mixed() const { return !traits.empty(); }

  template <Lanes At>
  SLOSH_FN Liquid<Real<At>> own(At at) const {
    if (!mixed()) return {1.0F, tension};
    const Vec<At> row = at.load(traits).xyz;
    return {row[0], row[1]};
  }
  template <Lanes At>
  SLOSH_FN Liquid<Real<At>> other(const Pair<At>& pair) const {
    if (!mixed()) return {1.0F, tension};
    const Vec<At> row = pair.of(traits).xyz;
    return {row[0], row[1]};
  }
};

/// Times the offset, the push between two particles that are closer than `core`. Without it they
/// would clump at the surface, where there is no pressure to keep them apart.
template <class Real>
SLOSH_FN Real overlap(float core, const Distance<Real>& distance) {
  return max(core * distance.inverse - 1.0F, 0.0F);
}

/// The weight with which surfaces are found and pulled. It is the same whatever the solver's
/// kernel, so that the tension is too. Its sum with x_ij (x) x_ij over the resting lattice is 1.
template <int Dimensions>
struct SurfaceKernel {
  static constexpr float support = 2;
  static constexpr float centre = Dimensions == 2 ? 1 / 2.125F : 1 / 3.625F;
  /// Over the resting lattice, and over a plane of it.
  static constexpr float bulk = centre * (Dimensions == 2 ? 4.25F : 7.875F);
  static constexpr float plane = centre * (Dimensions == 2 ? 2.133F : 4.189F);

  template <class Real>
  SLOSH_FN static Real weight(Real distance_squared) {
    return centre * square(max(1.0F - distance_squared * (1 / square(support)), 0.0F));
  }
};

}  // namespace slosh
