#pragma once

#include <vector>

#include "scene/scene.hpp"

namespace slosh {

/// The kernel and the gradient that a simulation uses, with lengths in spacings.
struct KernelProfile {
  std::vector<float> value;    // W at equal steps from 0 to the support, both included
  std::vector<float> slope;    // dW/dr at the same distances
  std::vector<float> contact;  // the slope of the kernel's partner; empty if it needs none
};

KernelProfile kernel_profile(const SolverSettings& solver, int dimensions, int samples);

}  // namespace slosh
