#pragma once

#include "compute/scalar_math.hpp"

namespace slosh {

/// A radial function of q = r / support that is zero from q = 1. Being data, it lets one compiled
/// pass serve every kernel; its branches go the same way for all lanes.
struct Curve {
  /// The sum of power[k] * max(0, knot - q)^(k + 1).
  struct Term {
    float knot = 1;
    float power[8]{};
  };

  Term terms[3];
  int term_count = 0;
  bool high_degree = false;  // some power is above 4

  /// With no terms, the curve is (sum of bell[k] * q^k) * exp(-9 q^2) + offset.
  float bell[4]{};
  float offset = 0;

  template <class Real>
  SLOSH_FN Real operator()(Real q) const {
    if (term_count == 0) {
      const Real x = min(q, 1.0F);
      const Real polynomial = ((bell[3] * x + bell[2]) * x + bell[1]) * x + bell[0];
      return select(q < 1.0F, polynomial * exp(-9.0F * x * x) + offset, 0.0F);
    }
    Real sum = evaluate(terms[0], q);
    if (term_count > 1) sum += evaluate(terms[1], q);
    if (term_count > 2) sum += evaluate(terms[2], q);
    return sum;
  }

 private:
  template <class Real>
  SLOSH_FN Real evaluate(const Term& term, Real q) const {
    const Real t = max(term.knot - q, 0.0F);
    const float* c = term.power;
    Real sum = c[3];
    if (high_degree) sum += (((c[7] * t + c[6]) * t + c[5]) * t + c[4]) * t;
    return (((sum * t + c[2]) * t + c[1]) * t + c[0]) * t;
  }
};

}  // namespace slosh
