#include <gmock/gmock.h>

#include <cmath>
#include <numbers>
#include <random>

#include "core/errors.hpp"
#include "scene/seeding.hpp"
#include "support/backends.hpp"
#include "support/scenes.hpp"

namespace slosh::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Seeding, PutsABoxsParticlesHalfASpacingFromEachFace) {
  const Seeding seeding = seed_particles(water_in_tank({40, 40, 40}, {128, 80, 40}));
  ASSERT_EQ(seeding.particles.size(), 64000);
  for (int axis = 0; axis < 3; ++axis) {
    EXPECT_NEAR(seeding.particles.front().position[axis], 0.0125, 1e-12);
    EXPECT_NEAR(seeding.particles.back().position[axis], 0.9875, 1e-12);
  }
}

TEST(Seeding, FillsRoundShapesToTheirVolume) {
  Scene scene = water_in_tank({}, {100, 100, 100}, 0.01);
  const Cylinder slanted{{0.2, 0.2, 0.2}, {0.5, 0.6, 0.2}, 0.1};
  for (const auto& [shape, expected] :
       {std::pair<Shape, double>{Sphere{glm::dvec3(0.5), 0.15}, 4500},
        std::pair<Shape, double>{slanted, 5000}}) {
    scene.fluids = {{.shape = shape}};
    const double count = expected * std::numbers::pi;
    EXPECT_NEAR(static_cast<double>(seed_particles(scene).particles.size()) / count, 1, 0.02);
    EXPECT_NEAR(estimate_particle_count(scene) / count, 1, 1e-9);
  }
}

TEST(Seeding, KeepsTheVolumeAndCalmOfATankOfAnyWidth) {
  std::mt19937 random(5);
  std::uniform_real_distribution widths(2.0, 14.0);
  for (int trial = 0; trial < 100; ++trial) {
    const double x = widths(random);
    const double z = trial % 2 == 0 ? 0 : widths(random);
    const Statistics start =
        Simulation(water_in_tank({x, 20, z}, {x, 30, z}), backend()).statistics();
    EXPECT_NEAR(static_cast<double>(start.particles), 20 * x * (z > 0 ? z : 1), 1) << x << " " << z;
    EXPECT_LT(start.compression, 0.001) << x << " " << z;
  }
}

TEST(Seeding, CountsTheOverlapThatItRemoves) {
  Scene scene = water_in_tank({10, 10, 10}, {30, 30, 10}, 0.1);
  scene.fluids.push_back({.shape = Box{{0.6, 0, 0}, {1.6, 1, 1}}});
  const Statistics start = Simulation(scene, backend()).statistics();
  EXPECT_EQ(start.particles, 1600);
  EXPECT_EQ(start.overlaps_removed, 400);
}

TEST(Seeding, GivesACalmStartHoweverShapesOverlap) {
  std::mt19937 random(3);
  const auto between = [&](double low, double high) {
    return std::uniform_real_distribution(low, high)(random);
  };
  for (int trial = 0; trial < 30; ++trial) {
    SCOPED_TRACE(trial);
    const glm::dvec3 tank{between(10, 16), between(10, 16), between(10, 16)};
    Scene scene = water_in_tank({tank.x, between(3, 8), tank.z}, tank, 0.1);
    const glm::dvec3 corner{between(0, 0.5), between(0, 0.5), between(0, 0.5)};
    scene.fluids.push_back({.shape = Box{corner, scene.domain.bounds.max}});
    scene.fluids.push_back({.shape = Sphere{glm::dvec3(0.5), between(0.2, 0.5)}});
    std::ranges::shuffle(scene.fluids, random);
    scene.gravity = {};
    Simulation simulation(scene, backend());
    EXPECT_GT(simulation.statistics().overlaps_removed, 0);
    EXPECT_LT(simulation.statistics().compression, 0.001);
    simulation.advance_to(0.5);
    EXPECT_LT(simulation.statistics().max_speed, 0.05);
  }
}

TEST(Start, RefusesMoreParticlesThanFitInMemory) {
  const Scene scene = water_in_tank({990, 990, 990}, {990, 990, 990});
  EXPECT_THAT([&] { Simulation(scene, backend()); },
              ThrowsMessage<InputError>(testing::AllOf(HasSubstr("memory"), HasSubstr("spacing"))));
}

TEST(Start, NamesTheDeviceOrWhyItIsNotTheGpu) {
  const Scene scene = water_in_tank({4, 4, 0}, {8, 8, 0});
  const BackendStatus cuda = probe_backends().front();
  const DeviceInfo device = Simulation(scene).device();
  EXPECT_NE(device.name, "");
  EXPECT_EQ(device.backend, cuda.usable ? "cuda" : "cpu");
  if (cuda.usable) return;
  EXPECT_EQ(device.why_not_cuda, cuda.detail);
  EXPECT_THAT([&] { Simulation(scene, {.backend = Backend::cuda}); },
              ThrowsMessage<InputError>(HasSubstr(cuda.detail)));
}

TEST(Start, GivesEnergiesAndMomentumInSi) {
  Scene scene = water_in_tank({10, 20, 10}, {40, 40, 10}, 0.1);
  scene.fluids[0].velocity = {3, 0, 0};
  const Diagnostics start = Simulation(scene, backend()).diagnostics();
  EXPECT_NEAR(start.kinetic_energy, 0.5 * 2000 * 9, 0.1);
  EXPECT_NEAR(start.potential_energy, 2000 * g, 0.1);
  EXPECT_NEAR(start.momentum.x, 6000, 0.1);
}

}  // namespace
}  // namespace slosh::test
