#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace slosh {

enum class KernelType {
  cubic,
  quartic,
  quintic,
  wendland_c2,
  wendland_c4,
  gaussian,
  super_gaussian,
  lucy,
  johnson,
  liu,
  poly6,
  spiky,
  mueller,
};

struct KernelDescription {
  KernelType value;
  std::string_view name;
  std::string_view label;
  double default_support;  // spacings
  double min_support;      // spacings; below it, the fluid's volume depends on its packing
  std::string_view help;
};

inline constexpr double max_support = 4;  // spacings

inline constexpr std::array<KernelDescription, 13> kernel_catalogue{{
    {KernelType::cubic, "cubic", "Cubic spline", 2, 2, "The usual choice, and the cheapest."},
    {KernelType::quartic, "quartic", "Quartic spline", 2.5, 2.25, "A smoother B-spline."},
    {KernelType::quintic, "quintic", "Quintic spline", 2.75, 2.5, "The smoothest B-spline here."},
    {KernelType::wendland_c2, "wendland-c2", "Wendland C2", 2, 2,
     "Particles do not pair up, however wide the support."},
    {KernelType::wendland_c4, "wendland-c4", "Wendland C4", 2.5, 2.5,
     "A smoother Wendland kernel."},
    {KernelType::gaussian, "gaussian", "Gaussian", 3, 2.5, "Cut off at three smoothing lengths."},
    {KernelType::super_gaussian, "super-gaussian", "Super-Gaussian", 3, 3,
     "Higher order, with a negative tail."},
    {KernelType::lucy, "lucy", "Lucy's bell", 2.75, 2.5, "The kernel of the first SPH paper."},
    {KernelType::johnson, "johnson", "Johnson's quadratic", 2.5, 2.25,
     "Repels hardest at zero distance."},
    {KernelType::liu, "liu", "Liu's new quartic", 2.75, 2.75,
     "Like the cubic spline, in one piece."},
    {KernelType::poly6, "poly6", "Poly6", 2.5, 2.5, "Mueller's kernel for density."},
    {KernelType::spiky, "spiky", "Spiky", 2.75, 2.5, "Mueller's kernel for pressure."},
    {KernelType::mueller, "mueller", "Mueller's set", 2.75, 2.5,
     "Poly6 and spiky in equal parts, with his kernel for viscosity."},
}};

constexpr const KernelDescription& describe(KernelType kernel) {
  return kernel_catalogue.at(static_cast<std::size_t>(kernel));
}

}  // namespace slosh
