#include <map>
#include <numeric>
#include <vector>

#include "support/backends.hpp"
#include "support/scenes.hpp"

namespace slosh::test {
namespace {

constexpr double width = 0.1;   // m
constexpr double drive = 0.05;  // m/s^2

/// Oil of 2 Pa s between two plates, pulled along them.
Scene channel(double particles_across, double depth, WallType walls) {
  const glm::dvec3 size{8, particles_across, depth};
  Scene scene = water_in_tank(size, size, width / particles_across);
  scene.domain.periodic = {true, false, depth > 0};
  scene.domain.walls = walls;
  scene.gravity = {drive, 0, 0};
  scene.material() = {.density = 800, .viscosity = 2};
  return scene;
}

void expect_poiseuille_flow(const Scene& scene) {
  constexpr double kinematic = 2.0 / 800;
  constexpr double peak = drive * width * width / (8 * kinematic);
  Simulation simulation(scene, backend());
  simulation.advance_to(0.7 * width * width / kinematic);
  std::map<int, std::vector<double>> errors_by_layer;
  for (const Particle& particle : simulation.particles()) {
    const double y = particle.position.y / width;
    errors_by_layer[static_cast<int>(particle.position.y / scene.spacing)].push_back(
        particle.velocity.x / peak - 4 * y * (1 - y));
  }
  for (const auto& [layer, errors] : errors_by_layer) {
    const double sum = std::accumulate(errors.begin(), errors.end(), 0.0);
    EXPECT_NEAR(sum / static_cast<double>(errors.size()), 0, 0.03) << "layer " << layer;
  }
}

TEST(Viscosity, GivesPoiseuilleFlowAtTwoResolutions) {
  expect_poiseuille_flow(channel(12, 0, WallType::no_slip));
  expect_poiseuille_flow(channel(24, 0, WallType::no_slip));
  expect_poiseuille_flow(channel(12, 6, WallType::no_slip));
}

TEST(Viscosity, IsTheSameWithEveryKernel) {
  for (const KernelDescription& kernel : kernel_catalogue) {
    SCOPED_TRACE(kernel.name);
    Scene scene = channel(20, 0, WallType::no_slip);
    scene.solver.kernel = kernel.value;
    // The lower half flows the same on its own, and has room to swell as the layers slide.
    std::get<Box>(scene.fluids[0].shape).max.y = width / 2;
    scene.gravity.y = -drive;
    expect_poiseuille_flow(scene);
  }
}

TEST(Viscosity, DoesNotBrakeFluidAlongFreeSlipWalls) {
  Simulation simulation(channel(12, 0, WallType::free_slip), backend());
  simulation.advance_to(1);
  for (const Particle& particle : simulation.particles()) {
    ASSERT_NEAR(particle.velocity.x, drive, 1e-3 * drive);
  }
}

TEST(Viscosity, IsStableAtItsMaximum) {
  Scene scene = water_in_tank({12, 12, 0}, {30, 20, 0});
  scene.material().viscosity = 1000;
  scene.domain.walls = WallType::no_slip;
  Simulation simulation(scene, backend());
  simulation.advance_to(0.3);
  EXPECT_LT(simulation.statistics().max_speed, 0.4);
  EXPECT_EQ(simulation.statistics().retried_steps, 0);
}

TEST(Viscosity, HasAFloorThatFollowsTheSpacing) {
  for (const double layers : {10, 40}) {
    const double spacing = 0.5 / layers;
    const Scene scene = water_in_tank({10, layers, 0}, {10, 50, 0}, spacing);
    const double expected = 1000 * scene.solver.damping * spacing * std::sqrt(g * 0.5);
    EXPECT_NEAR(Simulation(scene, backend()).statistics().numerical_viscosity / expected, 1, 1e-3);
  }
}

}  // namespace
}  // namespace slosh::test
