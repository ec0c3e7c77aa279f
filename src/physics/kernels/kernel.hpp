#pragma once

#include "physics/kernels/curve.hpp"

namespace slosh {

/// A smoothing kernel, normalised on the lattice of resting particles. Distances are in spacings.
struct Kernel {
  /// Within this distance the gradient fades to zero, so that a particle exerts no force on itself
  /// and a sharp kernel cannot make the viscous term explode.
  static constexpr float core = 0.1F;

  float support = 0;
  float inverse_support = 0;
  Curve value;
  Curve slope;      // dW/dr; another kernel's, if this one cannot drive pressure
  Curve laplacian;  // for viscosity, if `has_laplacian`
  bool has_laplacian = false;

  template <class Real>
  SLOSH_FN Real weight(Real distance_squared) const {
    return value(distance_squared * (inverse_distance(distance_squared) * inverse_support));
  }

  /// W'(r) / r, which times a displacement is the gradient.
  template <class Real>
  SLOSH_FN Real gradient_factor(Real distance_squared) const {
    const Real inverse = inverse_distance(distance_squared);
    return slope(max(distance_squared, core * core) * (inverse * inverse_support)) * inverse;
  }

  /// The Laplacian of a field f is the sum of this times (f_j - f_i): Morris et al. (1997), or
  /// Mueller et al. (2003).
  template <class Real>
  SLOSH_FN Real laplacian_weight(Real distance_squared, Real gradient_factor) const {
    if (has_laplacian) return laplacian(sqrt(distance_squared) * inverse_support);
    return -2.0F * gradient_factor;
  }

 private:
  template <class Real>
  SLOSH_FN static Real inverse_distance(Real distance_squared) {
    return inverse_sqrt(max(distance_squared, core * core));
  }
};

}  // namespace slosh
