#pragma once

#include <optional>

#include "physics/kernels/curve.hpp"
#include "scene/kernel_catalogue.hpp"

namespace slosh {

/// The kernel as its paper gives it, up to a constant factor.
Curve kernel_shape(KernelType kernel, int dimensions);

/// The support, in spacings, above which the kernel's own gradient lets particles pair up.
double pairing_support(KernelType kernel);

/// The weights of the viscous term, up to a constant factor, where they are not Morris's.
std::optional<Curve> laplacian_shape(KernelType kernel);

/// With respect to q, of a kernel shape.
Curve derivative(const Curve& curve);

Curve scaled(Curve curve, double factor);

}  // namespace slosh
