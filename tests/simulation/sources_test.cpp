#include <gmock/gmock.h>

#include <algorithm>
#include <numbers>

#include "core/errors.hpp"
#include "support/backends.hpp"
#include "support/scenes.hpp"

namespace slosh::test {
namespace {

constexpr double spacing = 0.025;

Scene tap_in_tank(const glm::dvec3& tank, const Emitter& emitter) {
  Scene scene = water_in_tank({1, 1, 1}, tank);
  scene.fluids.clear();
  scene.emitters = {emitter};
  scene.emitters[0].name = "tap";
  return scene;
}

Scene channel(double depth, double height, double speed) {
  Scene scene = water_in_tank({60, depth, 0}, {60, height, 0});
  scene.fluids[0].velocity.x = speed;
  scene.domain.left = {{WallType::inflow}, speed, depth * spacing};
  scene.domain.right = {{WallType::outflow}, 0, depth * spacing};
  return scene;
}

class Sources : public testing::TestWithParam<SolverCase> {
 protected:
  static Simulation start(Scene scene) {
    scene.solver = GetParam().settings;
    return Simulation(scene, backend());
  }
};
INSTANTIATE_TEST_SUITE_P(Solvers, Sources, testing::ValuesIn(solver_cases()),
                         testing::PrintToStringParamName());

TEST_P(Sources, AnEmitterGivesItsFlowInAirAndUnderWaterWithIdsOfItsOwn) {
  Simulation simulation = start(tap_in_tank(
      {12, 24, 12},
      {.at = {0.15, 0.05, 0.15}, .direction = {0, 1, 0}, .radius = 0.05, .speed = 1.5}));
  simulation.advance_to(2);
  const double exact = std::numbers::pi * 0.05 * 0.05 * 1.5 * 2 / std::pow(spacing, 3);
  const std::vector<Particle> particles = simulation.particles();
  EXPECT_NEAR(static_cast<double>(particles.size()), exact, 0.05 * exact);
  EXPECT_EQ(std::ranges::adjacent_find(particles, {}, &Particle::id), particles.end());
  EXPECT_EQ(simulation.statistics().emitted, particles.size());
  EXPECT_LT(simulation.statistics().steps,
            GetParam().settings.method == SolverMethod::wcsph ? 8000 : 1500);
}

TEST_P(Sources, AFountainRunsOnInBoundedMemory) {
  Scene scene = tap_in_tank(
      {30, 30, 0}, {.at = {0.37, 0.1, 0}, .direction = {0.1, 1, 0}, .radius = 0.04, .speed = 2.5});
  scene.drains = {{.name = "drain", .shape = Box{{0, 0, 0}, {0.2, 0.05, 0}}}};
  Simulation simulation = start(scene);
  simulation.advance_to(4);
  const std::size_t memory = simulation.statistics().peak_memory_bytes;
  simulation.advance_to(12);
  const Statistics& statistics = simulation.statistics();
  EXPECT_GT(statistics.emitted, 3400);
  EXPECT_LT(statistics.particles, 500);
  EXPECT_EQ(statistics.emitted, statistics.removed + statistics.particles);
  EXPECT_LT(statistics.peak_memory_bytes, 3 * memory / 2);
}

TEST_P(Sources, AnOpenChannelKeepsItsLevelAndSpeed) {
  Simulation simulation = start(channel(12, 20, 0.5));
  simulation.advance_to(6);
  EXPECT_GT(simulation.statistics().removed, 1200);
  EXPECT_NEAR(level(simulation), 0.3, 0.015);
  const double mass =
      1000 * spacing * spacing * static_cast<double>(simulation.statistics().particles);
  EXPECT_NEAR(simulation.diagnostics().momentum.x / mass, 0.5, 0.04);
}

TEST_P(Sources, AFilledChannelOpensNoHoleBehindAnObstacle) {
  Scene scene = channel(24, 24, 1);
  scene.gravity = {0, 0, 0};
  scene.solids = {{.name = "post", .shape = Sphere{{0.4, 0.31, 0}, 0.08}}};
  Simulation simulation = start(scene);
  const auto count = static_cast<double>(simulation.statistics().particles);
  simulation.advance_to(3);
  EXPECT_NEAR(static_cast<double>(simulation.statistics().particles), count, 0.025 * count);
  for (const Particle& particle : simulation.particles()) {
    if (particle.position.x < 1.3) {
      ASSERT_GT(particle.density, 850);  // as at a free surface
    }
  }
}

TEST(Emitter, StopsRestartsAndMoves) {
  Scene scene = tap_in_tank({40, 40, 0}, {.at = {0.2, 0.9, 0}, .radius = 0.05, .speed = 1});
  Simulation simulation(scene, backend());
  const auto run_with = [&](double speed, double x) {
    scene.emitters[0].speed = speed;
    scene.emitters[0].at.x = x;
    simulation.reconfigure(scene);
    const std::uint64_t before = simulation.statistics().emitted;
    simulation.advance_to(simulation.statistics().time + 0.255);
    return simulation.statistics().emitted - before;
  };
  EXPECT_EQ(run_with(1, 0.2), 40);
  EXPECT_EQ(run_with(0, 0.2), 0);
  EXPECT_EQ(run_with(1, 0.8), 40);
  EXPECT_NEAR(simulation.particles().back().position.x, 0.8, 0.05);
}

TEST_P(Sources, AnEmitterStallsWhenItsVesselIsFull) {
  for (const double tank : {14, 24}) {
    Scene scene = tap_in_tank({tank, tank, 0}, {.at = {0.17, 0.3, 0}, .radius = 0.04, .speed = 1});
    if (tank > 14)
      scene.solids = {{.name = "jar", .shape = Box{{0, 0, 0}, {0.35, 0.35, 0}}, .container = true}};
    Simulation simulation = start(scene);
    while (simulation.statistics().time < 3) {
      simulation.step(3);
      ASSERT_LT(simulation.statistics().steps, 60000) << tank;
    }
    EXPECT_GT(simulation.statistics().particles, 0.9 * 196) << tank;
    EXPECT_LT(simulation.statistics().particles, 1.02 * 196) << tank;
    EXPECT_LT(rms_speed(simulation), 1) << tank;
  }
}

TEST(Emitter, InsideASolidIsRefusedByName) {
  Scene scene = tap_in_tank({40, 40, 0}, {.at = {0.5, 0.6, 0}, .radius = 0.05, .speed = 1});
  scene.solids = {{.name = "ball", .shape = Sphere{{0.5, 0.5, 0}, 0.2}}};
  EXPECT_THAT([&] { return Simulation(scene, backend()); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("emitter[0].at")));
}

TEST(Drain, ThatIsFlushWithTheFloorEmptiesTheTank) {
  Scene scene = water_in_tank({12, 10, 0}, {12, 20, 0});
  scene.drains = {{.name = "plughole", .shape = Box{{0.1, -0.1, 0}, {0.2, 0, 0}}}};
  Simulation simulation(scene, backend());
  simulation.advance_to(3);
  EXPECT_LT(simulation.statistics().particles, 20);
}

TEST(Impulse, ActsOnceAtItsTime) {
  Scene scene = water_in_tank({8, 8, 0}, {200, 8, 0});
  scene.gravity = {0, 0, 0};
  scene.material().surface_tension = 0;
  scene.impulses = {{.shape = Box{{0, 0, 0}, {1, 1, 0}}, .time = 0.5, .velocity = {2, 0, 0}}};
  Simulation simulation(scene, backend());
  simulation.advance_to(0.49);
  EXPECT_LT(rms_speed(simulation), 1e-3);
  simulation.advance_to(1);
  EXPECT_NEAR(simulation.diagnostics().centre_of_mass.x, 0.1 + 2 * 0.5, 0.015);
}

TEST(OpenFace, SpillsWhatPassesItAndKeepsTheRest) {
  Scene scene = water_in_tank({10, 16, 0}, {20, 20, 0});
  scene.domain.right.wall.type = WallType::open;
  scene.solids = {{.name = "weir", .shape = Box{{0.25, -1, 0}, {0.3, 0.2, 0}}}};
  Simulation simulation(scene, backend());
  simulation.advance_to(4);
  EXPECT_NEAR(static_cast<double>(simulation.statistics().particles), 85, 12);
  EXPECT_EQ(simulation.statistics().removed + simulation.statistics().particles, 160);
}

TEST(SealedDomain, RestsWithHydrostaticPressureAndLiftsASolid) {
  Scene scene = water_in_tank({20, 20, 0}, {20, 20, 0});
  scene.solids = {{.name = "block", .shape = Box{{0.2, 0.2, 0}, {0.3, 0.3, 0}}}};
  scene.probes = {{.name = "tank", .kind = ProbeKind::force, .solid = std::string(tank_name)}};
  Simulation simulation(scene, backend());
  simulation.advance_to(1);
  EXPECT_LT(rms_speed(simulation), 0.002);
  EXPECT_NEAR(simulation.solids()[0].force.y, 1000 * g * 0.01, 0.1);
  EXPECT_NEAR(simulation.tank().force.y, -1000 * g * 0.25, 0.1);
  for (const Particle& particle : simulation.particles()) {
    ASSERT_NEAR(particle.pressure, 1000 * g * (0.5 - particle.position.y), 5);
  }
}

}  // namespace
}  // namespace slosh::test
