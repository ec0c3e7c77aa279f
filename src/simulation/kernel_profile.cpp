#include "simulation/kernel_profile.hpp"

#include <algorithm>

#include "physics/kernels/lattice.hpp"

namespace slosh {

KernelProfile kernel_profile(const SolverSettings& solver, int dimensions, int samples) {
  const Kernel kernel = make_kernel(solver.kernel, solver.support_or_default(), dimensions);
  KernelProfile profile;
  for (int k = 0; k < samples; ++k) {
    const float q = static_cast<float>(k) / static_cast<float>(samples - 1);
    profile.value.push_back(kernel.value(q));
    profile.slope.push_back(kernel.slope(q));
    const float overlap = std::max(1 - q * kernel.support, 0.0F);
    profile.paired_slope.push_back(kernel.slope(q) - 2 * kernel.contact * overlap);
  }
  return profile;
}

}  // namespace slosh
