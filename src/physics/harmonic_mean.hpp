#pragma once

#include "compute/portable.hpp"

namespace slosh {

/// A conductance between two particles: that of two layers in series.
template <class Real>
SLOSH_FN Real harmonic_mean(Real a, Real b) {
  return 2.0F * a * (b / (a + b + 1e-30F));
}

}  // namespace slosh
