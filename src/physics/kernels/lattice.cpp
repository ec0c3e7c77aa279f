#include "physics/kernels/lattice.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>
#include <vector>

#include "physics/kernels/shapes.hpp"

namespace slosh {
namespace {

template <class Term>
double sum_over_lattice(const Kernel& kernel, int dimensions, const Term& term) {
  const int reach = static_cast<int>(kernel.support);
  double sum = 0;
  for (int x = -reach; x <= reach; ++x) sum += sum_over_layer(x, kernel, dimensions, term);
  return sum;
}

/// Wave vectors that sample the lattice's modes, up to symmetry.
std::vector<glm::dvec3> wave_vectors(int dimensions) {
  constexpr int steps = 10;
  std::vector<glm::dvec3> waves;
  for (int x = 1; x <= steps; ++x) {
    for (int y = 0; y <= x; ++y) {
      for (int z = 0; z <= (dimensions == 3 ? y : 0); ++z) {
        waves.push_back(glm::dvec3(x, y, z) * (std::numbers::pi / steps));
      }
    }
  }
  return waves;
}

}  // namespace

Kernel make_kernel(KernelType type, double support, int dimensions) {
  const std::optional<Curve> laplacian = laplacian_shape(type);
  Kernel kernel{.support = static_cast<float>(support),
                .inverse_support = static_cast<float>(1 / support),
                .value = kernel_shape(type, dimensions),
                .slope = derivative(kernel_shape(type, dimensions)),
                .laplacian = laplacian.value_or(Curve()),
                .has_laplacian = laplacian.has_value()};
  const auto normalise = [&](Curve& curve, const auto& term) {
    curve = scaled(curve, 1 / sum_over_lattice(kernel, dimensions, term));
  };
  normalise(kernel.value, [&](const glm::dvec3&, float r2) { return kernel.weight(r2); });
  normalise(kernel.slope, [&](const glm::dvec3& offset, float r2) {
    return -offset.x * offset.x * kernel.gradient_factor(r2);
  });
  normalise(kernel.laplacian, [&](const glm::dvec3& offset, float r2) {
    return offset.x * offset.x / 2 * kernel.laplacian_weight(r2, kernel.gradient_factor(r2));
  });
  if (support > pairing_support(type)) kernel.contact = std::min(0.5F, 5 * kernel.value(0.0F));
  return kernel;
}

KernelSpectrum kernel_spectrum(const Kernel& kernel, int dimensions) {
  const auto sum = [&](const auto& term) {
    return static_cast<float>(sum_over_lattice(kernel, dimensions, term));
  };
  KernelSpectrum spectrum;
  spectrum.stiffness =
      sum([&](const glm::dvec3&, float r2) { return r2 * square(kernel.gradient_factor(r2)); });
  for (const glm::dvec3& wave : wave_vectors(dimensions)) {
    float pressure = 0;
    for (int axis = 0; axis < dimensions; ++axis) {
      pressure += square(sum([&](const glm::dvec3& offset, float r2) {
        return offset[axis] * kernel.gradient_factor(r2) * std::sin(glm::dot(wave, offset));
      }));
    }
    const float viscous = sum([&](const glm::dvec3& offset, float r2) {
      return kernel.laplacian_weight(r2, kernel.gradient_factor(r2)) *
             (1 - std::cos(glm::dot(wave, offset)));
    });
    spectrum.pressure = std::max(spectrum.pressure, pressure);
    spectrum.viscous = std::max(spectrum.viscous, viscous);
  }
  return spectrum;
}

}  // namespace slosh
