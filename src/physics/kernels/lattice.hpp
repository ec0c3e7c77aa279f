#pragma once

#include <glm/vec3.hpp>

#include "physics/kernels/kernel.hpp"
#include "scene/kernel_catalogue.hpp"

// Kernels on the square lattice of resting particles.

namespace slosh {

/// Scaled so that, on the lattice, the density is exactly 1 and the gradient and Laplacian of
/// polynomials are exact. The fluid's volume and pressure then depend on neither kernel nor
/// support.
Kernel make_kernel(KernelType type, double support, int dimensions);

/// The bounds on step size and relaxation that follow from a kernel.
struct KernelSpectrum {
  float stiffness = 0;  // sum of |gradient|^2: the pressure system's diagonal inside the fluid
  float pressure = 0;   // the pressure system's largest eigenvalue
  float viscous = 0;    // the Laplacian's
};

KernelSpectrum kernel_spectrum(const Kernel& kernel, int dimensions);

/// The sum of `term(offset, distance squared)` over one layer of the lattice, at x = `distance`.
template <class Term>
double sum_over_layer(double distance, const Kernel& kernel, int dimensions, const Term& term) {
  const int reach = static_cast<int>(kernel.support);
  const int depth = dimensions == 3 ? reach : 0;
  double sum = 0;
  for (int z = -depth; z <= depth; ++z) {
    for (int y = -reach; y <= reach; ++y) {
      const auto distance_squared = static_cast<float>(distance * distance + y * y + z * z);
      if (distance_squared < square(kernel.support)) {
        sum += term(glm::dvec3(distance, y, z), distance_squared);
      }
    }
  }
  return sum;
}

}  // namespace slosh
