#include "simulation/kernel_profile.hpp"

#include "physics/kernels/lattice.hpp"

namespace slosh {

KernelProfile kernel_profile(const SolverSettings& solver, int dimensions, int samples) {
  const Kernel kernel = make_kernel(solver.kernel, solver.support_or_default(), dimensions);
  KernelProfile profile;
  for (int k = 0; k < samples; ++k) {
    const float q = static_cast<float>(k) / static_cast<float>(samples - 1);
    profile.value.push_back(kernel.value(q));
    profile.slope.push_back(kernel.slope(q));
    if (kernel.contact > 0) profile.contact.push_back(kernel.contact_slope(q * kernel.support));
  }
  return profile;
}

}  // namespace slosh
