#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "physics/kernels/lattice.hpp"
#include "physics/kernels/shapes.hpp"
#include "support/backends.hpp"
#include "support/scenes.hpp"

namespace slosh::test {
namespace {

using std::numbers::pi;

/// Over the ball of this radius.
template <class Function>
double integrate(double radius, int dimensions, const Function& function) {
  constexpr int steps = 2000;
  double sum = 0;
  for (int k = 0; k < steps; ++k) {
    const double r = radius * (k + 0.5) / steps;
    sum += function(r) * (dimensions == 3 ? 4 * pi * r * r : 2 * pi * r);
  }
  return sum * radius / steps;
}

/// The kernels as their papers print them, unnormalised, for q up to 1.
double printed(KernelType kernel, double q, int dimensions) {
  const auto ramp = [](double x, int power) { return std::pow(std::max(x, 0.0), power); };
  const double x = 2 * q;
  switch (kernel) {
    case KernelType::cubic:
      return x < 1 ? 1 - 1.5 * x * x + 0.75 * x * x * x : ramp(2 - x, 3) / 4;
    case KernelType::quartic:
      return ramp(2.5 - 2.5 * q, 4) - 5 * ramp(1.5 - 2.5 * q, 4) + 10 * ramp(0.5 - 2.5 * q, 4);
    case KernelType::quintic:
      return ramp(3 - 3 * q, 5) - 6 * ramp(2 - 3 * q, 5) + 15 * ramp(1 - 3 * q, 5);
    case KernelType::wendland_c2:
      return ramp(1 - x / 2, 4) * (2 * x + 1);
    case KernelType::wendland_c4:
      return ramp(1 - q, 6) * (1 + 6 * q + 35 * q * q / 3);
    case KernelType::gaussian:
      return std::exp(-9 * q * q);
    case KernelType::super_gaussian:
      return (dimensions / 2.0 + 1 - 9 * q * q) * std::exp(-9 * q * q);
    case KernelType::lucy:
      return (1 + 3 * q) * ramp(1 - q, 3);
    case KernelType::johnson:
      return ramp(2 - x, 2);
    case KernelType::liu:
      return 2.0 / 3 - 9 * x * x / 8 + 19 * x * x * x / 24 - 5 * x * x * x * x / 32;
    case KernelType::poly6:
      return ramp(1 - q * q, 3) * (dimensions == 3 ? 315 / (64 * pi) : 4 / pi);
    case KernelType::spiky:
      return ramp(1 - q, 3) * (dimensions == 3 ? 15 / pi : 10 / pi);
    case KernelType::mueller:
      return printed(KernelType::poly6, q, dimensions) + printed(KernelType::spiky, q, dimensions);
  }
  return NAN;
}

class Kernels : public testing::TestWithParam<std::tuple<std::size_t, int>> {
 protected:
  const KernelDescription& entry = kernel_catalogue.at(std::get<0>(GetParam()));
  const int dimensions = std::get<1>(GetParam());
  const Kernel kernel = make_kernel(entry.value, entry.default_support, dimensions);
};

INSTANTIATE_TEST_SUITE_P(All, Kernels,
                         testing::Combine(testing::Range(std::size_t{0}, kernel_catalogue.size()),
                                          testing::Values(2, 3)),
                         [](const auto& test) {
                           std::string name(kernel_catalogue.at(std::get<0>(test.param)).name);
                           std::ranges::replace(name, '-', '_');
                           return name + "_" + std::to_string(std::get<1>(test.param)) + "d";
                         });

TEST_P(Kernels, HaveThePrintedShapeAndEndAtTheSupport) {
  const Curve shape = kernel_shape(entry.value, dimensions);
  for (int k = 0; k <= 50; ++k) {
    const float q = static_cast<float>(k) / 50;
    EXPECT_NEAR(shape(q) / shape(0.0F),
                printed(entry.value, q, dimensions) / printed(entry.value, 0, dimensions), 5e-4);
  }
  for (const float beyond : {square(kernel.support) * 1.001F, 3e18F}) {
    EXPECT_EQ(kernel.weight(beyond), 0);
    EXPECT_EQ(kernel.gradient_factor(beyond), 0);
    EXPECT_EQ(kernel.laplacian_weight(beyond, 0.0F), 0);
  }
}

// The constants come from lattice sums, which approach the integrals as the support grows.
TEST_P(Kernels, IntegrateToOneAndSoDoesTheGradientsMoment) {
  constexpr double support = 40;
  const Kernel wide = make_kernel(entry.value, support, dimensions);
  const auto q = [&](double r) { return static_cast<float>(r / support); };
  EXPECT_NEAR(integrate(support, dimensions, [&](double r) { return wide.value(q(r)); }), 1, 1e-3);
  EXPECT_NEAR(
      integrate(support, dimensions, [&](double r) { return -r * wide.slope(q(r)); }) / dimensions,
      1, 1e-3);
}

TEST_P(Kernels, HaveTheirOwnDerivativeAsGradient) {
  const Curve shape = kernel_shape(entry.value, dimensions);
  const Curve slope = derivative(shape);
  constexpr float step = 2e-3F;
  for (int k = 1; k < 50; ++k) {
    const float q = static_cast<float>(k) / 50;
    EXPECT_NEAR(slope(q), (shape(q + step) - shape(q - step)) / (2 * step), 2e-3 * shape(0.0F));
  }
}

TEST_P(Kernels, RepelParticlesThatComeClose) {
  for (const float r : {0.2F, 0.5F, 0.8F}) EXPECT_LT(kernel.gradient_factor(r * r), 0);
}

TEST_P(Kernels, GiveRestDensityInsideAndAlongAWallAtAnySupport) {
  for (const double support : {entry.min_support, 3.3, max_support}) {
    const double depth = dimensions == 3 ? 9 : 0;
    Scene scene = water_in_tank({9, 10, depth}, {9, 12, depth});
    scene.domain.periodic = {true, false, dimensions == 3};
    scene.solver = {.kernel = entry.value, .support = support};
    for (const Particle& particle : Simulation(scene, backend()).particles()) {
      if (particle.position.y > 6 * scene.spacing) continue;
      ASSERT_NEAR(particle.density, 1000, 0.02) << support << " at " << particle.position.y;
    }
  }
}

TEST_P(Kernels, KeepARestingTanksLevel) {
  const bool flat = dimensions == 2;
  for (const double support : {entry.default_support, entry.min_support, max_support}) {
    Scene scene =
        flat ? water_in_tank({30, 20, 0}, {30, 30, 0}) : water_in_tank({12, 20, 12}, {12, 30, 12});
    scene.solver = {.kernel = entry.value, .support = support};
    Simulation simulation(scene, backend());
    simulation.advance_to(flat ? 3 : 1.5);
    EXPECT_NEAR(level(simulation) / 0.5, 1, 0.01) << "support " << support;
    if (!flat) break;  // wide supports are slow in 3-D
  }
}

}  // namespace
}  // namespace slosh::test
