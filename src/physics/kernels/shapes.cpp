#include "physics/kernels/shapes.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <stdexcept>

namespace slosh {
namespace {

/// max(0, knot - q)^order times a polynomial in q, lowest power first.
Curve::Term term(double knot, int order, std::initializer_list<double> polynomial) {
  Curve::Term result{.knot = static_cast<float>(knot)};
  int degree = 0;
  for (const double coefficient : polynomial) {
    // Expands q^degree = (knot - t)^degree in powers of t.
    double binomial = 1;
    for (int k = 0; k <= degree; ++k) {
      result.power[order - 1 + k] +=
          static_cast<float>(coefficient * binomial * std::pow(knot, degree - k));
      binomial *= -static_cast<double>(degree - k) / (k + 1);
    }
    ++degree;
  }
  return result;
}

Curve spline(std::initializer_list<Curve::Term> terms) {
  Curve curve;
  for (const Curve::Term& piece : terms) {
    curve.terms[curve.term_count++] = piece;
    curve.high_degree |=
        std::any_of(piece.power + 4, piece.power + 8, [](float c) { return c != 0; });
  }
  return curve;
}

/// (constant + quadratic q^2) exp(-9 q^2), shifted to reach zero at q = 1.
Curve bell(float constant, float quadratic) {
  return {.bell = {constant, 0, quadratic, 0}, .offset = -(constant + quadratic) * std::exp(-9.0F)};
}

}  // namespace

Curve kernel_shape(KernelType kernel, int dimensions) {
  switch (kernel) {
    case KernelType::cubic:
      return spline({term(1, 3, {1}), term(0.5, 3, {-4})});
    case KernelType::quartic:
      return spline({term(1, 4, {1}), term(0.6, 4, {-5}), term(0.2, 4, {10})});
    case KernelType::quintic:
      return spline({term(1, 5, {1}), term(2.0 / 3, 5, {-6}), term(1.0 / 3, 5, {15})});
    case KernelType::wendland_c2:
      return spline({term(1, 4, {1, 4})});
    case KernelType::wendland_c4:
      return spline({term(1, 6, {3, 18, 35})});
    case KernelType::gaussian:
      return bell(1, 0);
    case KernelType::super_gaussian:
      return bell(static_cast<float>(dimensions) / 2 + 1, -9);
    case KernelType::lucy:
      return spline({term(1, 3, {1, 3})});
    case KernelType::johnson:
      return spline({term(1, 2, {1})});
    case KernelType::liu:
      // 2/3 - 9x^2/8 + 19x^3/24 - 5x^4/32 with x = 2q, factorised.
      return spline({term(1, 2, {4, 8, -15})});
    case KernelType::poly6:
      return spline({term(1, 3, {1, 3, 3, 1})});
    case KernelType::mueller:
      // Poly6 and spiky in equal parts. The paper's split, with one for the density and the other
      // for the force, does not conserve energy, and makes resting water boil.
      return spline({term(1, 3, {1 + (dimensions == 2 ? 2.5 : 64.0 / 21), 3, 3, 1})});
    case KernelType::spiky:
      return spline({term(1, 3, {1})});
  }
  throw std::invalid_argument("unknown kernel");
}

// Pairs form once the support lets the kernel's Fourier transform go negative at the scale of the
// particles (Dehnen and Aly 2012).
double pairing_support(KernelType kernel) {
  switch (kernel) {
    case KernelType::cubic:
      return 2.2;
    case KernelType::quartic:
      return 2.7;
    case KernelType::quintic:
    case KernelType::gaussian:
    case KernelType::super_gaussian:
      return 3.1;
    case KernelType::wendland_c2:
    case KernelType::wendland_c4:
    case KernelType::spiky:
      return max_support;
    default:
      return 0;
  }
}

std::optional<Curve> laplacian_shape(KernelType kernel) {
  // The Laplacian of the viscosity kernel of Mueller et al. (2003).
  if (kernel == KernelType::mueller) return spline({term(1, 1, {1})});
  // The Gaussian's weights: this kernel's own are negative in its tail.
  if (kernel == KernelType::super_gaussian) return bell(1, 0);
  return std::nullopt;
}

Curve derivative(const Curve& curve) {
  if (curve.term_count == 0) {
    return {.bell = {0, 2 * curve.bell[2] - 18 * curve.bell[0], 0, -18 * curve.bell[2]}};
  }
  Curve result;
  for (; result.term_count < curve.term_count; ++result.term_count) {
    const Curve::Term& piece = curve.terms[result.term_count];
    Curve::Term& slope = result.terms[result.term_count];
    slope.knot = piece.knot;
    for (int k = 1; k < 8; ++k) {
      slope.power[k - 1] = -static_cast<float>(k + 1) * piece.power[k];
      result.high_degree |= k > 4 && piece.power[k] != 0;
    }
  }
  return result;
}

Curve scaled(Curve curve, double factor) {
  const auto scale = [&](float& number) { number = static_cast<float>(number * factor); };
  for (Curve::Term& piece : curve.terms) std::ranges::for_each(piece.power, scale);
  std::ranges::for_each(curve.bell, scale);
  scale(curve.offset);
  return curve;
}

}  // namespace slosh
