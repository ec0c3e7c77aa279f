#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <random>

#include "core/errors.hpp"
#include "scene/built_in.hpp"
#include "scene/loading.hpp"
#include "scene/seeding.hpp"
#include "simulation/calibration.hpp"
#include "support/backends.hpp"
#include "support/scenes.hpp"

namespace slosh::test {
namespace {

void use(Simulation& simulation, const SolverSettings& settings) {
  Scene changed = simulation.scene();
  changed.solver = settings;
  simulation.reconfigure(changed);
}

/// Nothing in it adds energy or fluid. Surface tension and heat have energies of their own.
bool is_left_alone(const Simulation& simulation) {
  if (simulation.statistics().has_tension || simulation.statistics().has_heat) return false;
  const Scene& scene = simulation.scene();
  const Domain plain{.bounds = scene.domain.bounds};
  return scene.solids.empty() && scene.emitters.empty() && scene.domain == plain;
}

/// A scene of millimetres has a short life, and surface tension gives it very short steps.
void take_a_turn(Simulation& simulation) {
  const Statistics& now = simulation.statistics();
  const std::uint64_t first = now.steps;
  const int most_steps = now.has_tension ? 200 : std::numeric_limits<int>::max();
  const double end = now.time + std::min(0.2, simulation.scene().duration / 10);
  for (int step = 0; step < most_steps && now.time < end; ++step) simulation.step(end);
  // Another solver's compression is let out over so many steps, however long they are.
  while (now.steps < first + 40) simulation.step();
}

void run_with_every_solver(Scene scene, std::size_t first) {
  const std::vector<SolverCase> solvers = solver_cases();
  SCOPED_TRACE(scene.name + ", starting with " + solvers[first].name);
  scene.solver = solvers[first].settings;
  Simulation simulation(scene, backend());
  const Statistics& now = simulation.statistics();
  const std::size_t particles = now.particles;
  const double energy = mechanical_energy(simulation);
  for (std::size_t turn = 1; turn <= solvers.size(); ++turn) {
    take_a_turn(simulation);
    const double newborn = now.emitted > 0 ? 0.01 : 0;
    EXPECT_LE(now.compression, simulation.scene().solver.max_compression_or_default() + newborn);
    if (is_left_alone(simulation)) {
      EXPECT_LT(mechanical_energy(simulation), 1.02 * energy) << "turn " << turn;
    } else {
      EXPECT_LT(now.max_speed, 12) << "turn " << turn;  // twice that of the highest fall
    }
    use(simulation, solvers[(first + turn) % solvers.size()].settings);
  }
  EXPECT_EQ(now.particles + now.removed, particles + now.emitted);
  if (now.emitted == 0 && scene.domain.top.wall.type != WallType::open) {
    EXPECT_EQ(now.removed, 0);
  }
  if (!scene.domain.motion) {
    EXPECT_TRUE(all_inside_tank(simulation));
  }
}

TEST(LiveChanges, AMaterialThatWasPouredStillLimitsTheDensityRatio) {
  Scene scene = water_in_tank({4, 4, 0}, {20, 20, 0});
  scene.fluids.clear();
  scene.emitters = {{.material = "mercury", .at = {0.25, 0.4, 0}, .radius = 0.05, .speed = 1}};
  Simulation simulation(scene, backend());
  simulation.advance_to(0.1);
  scene.emitters[0].material = "air";
  EXPECT_THROW(simulation.reconfigure(scene), InputError);
  simulation.advance_to(0.2);
  EXPECT_EQ(simulation.materials(), std::vector<std::string>{"mercury"});
}

class EveryBuiltInScene : public testing::TestWithParam<std::size_t> {};

INSTANTIATE_TEST_SUITE_P(LiveChanges, EveryBuiltInScene,
                         testing::Range<std::size_t>(0, built_in_scenes().size()),
                         [](const testing::TestParamInfo<std::size_t>& scene) {
                           static const std::vector<BuiltInScene> scenes = built_in_scenes();
                           std::string name = scenes[scene.index].name;
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

TEST_P(EveryBuiltInScene, RunsWithEverySolverSwitchedMidRun) {
  Scene scene = load_built_in_scene(built_in_scenes()[GetParam()].name);
  const double count =
      scene.fluids.empty() ? usual_particle_count(scene) : estimate_particle_count(scene);
  scene.spacing *= std::pow(count / 1500, 1.0 / scene.dimensions);
  for (const Emitter& tap : scene.emitters) scene.spacing = std::min(scene.spacing, 2 * tap.radius);
  // The slower scenes take turns at the solver to start with.
  const bool is_quick = is_left_alone(Simulation(scene, backend()));
  for (std::size_t first = 0; first < 4; ++first) {
    if (is_quick || first == GetParam() % 4) run_with_every_solver(scene, first);
  }
}

TEST(LiveChanges, AnotherKernelNeitherBlastsARestingTankNorChangesItsVolume) {
  for (const SolverCase& solver : solver_cases()) {
    Scene scene = water_in_tank({30, 20, 0}, {30, 40, 0});
    scene.solver = solver.settings;
    Simulation simulation(scene, backend());
    simulation.advance_to(1);
    for (const KernelDescription& kernel : kernel_catalogue) {
      SCOPED_TRACE(solver.name + " with " + std::string(kernel.name));
      scene.solver.kernel = kernel.value;
      use(simulation, scene.solver);
      double fastest = 0;
      for (int frame = 0; frame < 25; ++frame) {
        simulation.advance_to(simulation.statistics().time + 0.02);
        fastest = std::max(fastest, rms_speed(simulation));
      }
      EXPECT_LT(fastest / std::sqrt(g * 0.5), 0.06);
      EXPECT_NEAR(level(simulation) / 0.5, 1,
                  solver.settings.method == SolverMethod::wcsph ? 0.02 : 0.01);
    }
  }
}

TEST(LiveChanges, WaterFollowsGravityToTheOtherWall) {
  Simulation simulation(water_in_tank({20, 10, 0}, {20, 20, 0}), backend());
  Scene changed = simulation.scene();
  changed.gravity = {g, 0, 0};
  changed.material().viscosity = 20;
  simulation.reconfigure(changed);
  simulation.advance_to(4);
  EXPECT_NEAR(simulation.diagnostics().centre_of_mass.x, 0.375, 0.005);
  EXPECT_NEAR(simulation.diagnostics().centre_of_mass.y, 0.25, 0.02);
}

TEST(LiveChanges, SwitchingGravityOffAndOnGivesNoKick) {
  for (const SolverCase& solver : solver_cases()) {
    Scene scene = water_in_tank({20, 20, 0}, {20, 40, 0});
    scene.solver = solver.settings;
    Simulation simulation(scene, backend());
    simulation.advance_to(1);
    for (const double gravity : {0.0, 10 * g, g}) {
      scene.gravity.y = -gravity;
      simulation.reconfigure(scene);
      for (int frame = 0; frame < 30; ++frame) {
        simulation.advance_to(simulation.statistics().time + 1 / 60.0);
        ASSERT_LT(level(simulation), 0.55) << solver << " at " << gravity;
      }
    }
  }
}

TEST(LiveChanges, ARefusedChangeLeavesTheSimulationAsItWas) {
  Simulation simulation(water_in_tank({10, 10, 0}, {20, 20, 0}), backend());
  const Scene before = simulation.scene();
  EXPECT_THROW(use(simulation, {.support = 0.5}), InputError);
  EXPECT_EQ(simulation.scene(), before);
}

TEST(LiveChanges, AFixedStepThatCannotHoldTheFluidStopsTheRunAndSaysWhy) {
  Simulation simulation(water_in_tank({10, 20, 0}, {10, 30, 0}), backend());
  use(simulation, {.method = SolverMethod::wcsph, .time_step = 1});
  EXPECT_THAT([&] { simulation.advance_to(2); },
              testing::ThrowsMessage<StepError>(testing::HasSubstr("solver.time_step")));
  EXPECT_EQ(simulation.statistics().particles, 200);
  EXPECT_TRUE(all_inside_tank(simulation));
}

TEST(LiveChanges, AddedFluidFallsFreelyWithEverySolverAndIsNotHeld) {
  for (const SolverCase& solver : solver_cases()) {
    Scene scene = water_in_tank({10, 10, 0}, {40, 40, 0});
    scene.solver = solver.settings;
    Simulation simulation(scene, backend());
    simulation.apply_tool({Tool::grab, {0.1, 0.1, 0}, 0.2});
    simulation.advance_to(0.05);
    simulation.add_fluid({.shape = Box{{0.7, 0.7, 0}, {0.9, 0.9, 0}}});
    simulation.advance_to(0.1);
    for (const Particle& particle : simulation.particles()) {
      if (particle.id < 100) continue;
      ASSERT_NEAR(particle.velocity.x, 0, 0.005) << solver;
      ASSERT_NEAR(particle.velocity.y, -0.05 * g, 0.005) << solver;
    }
  }
}

TEST(LiveChanges, StepsEndExactlyWhereAsked) {
  Simulation simulation(water_in_tank({10, 10, 0}, {20, 20, 0}), backend());
  for (int frame = 1; frame <= 30; ++frame) {
    simulation.advance_to(frame / 30.0);
    ASSERT_EQ(simulation.statistics().time, frame / 30.0);
  }
}

double highest(Simulation& simulation) {
  return std::ranges::max(simulation.particles(), {},
                          [](const Particle& p) { return p.position.y; })
      .position.y;
}

TEST(Tools, GrabLiftsTheFluidAndThrowsIt) {
  for (const SolverCase& solver : solver_cases()) {
    SCOPED_TRACE(solver.name);
    Scene scene = water_in_tank({30, 6, 10}, {30, 40, 10}, 0.05);
    scene.solver = solver.settings;
    Simulation simulation(scene, backend());
    const auto airborne = [&] {
      std::vector<Particle> particles = simulation.particles();
      std::erase_if(particles, [](const Particle& p) { return p.position.y < 0.7; });
      return particles;
    };
    simulation.apply_tool({Tool::grab, {0.4, 0.25, 0.25}, 0.2});
    simulation.apply_tool({Tool::grab, {0.4, 1.2, 0.25}, 0.2});
    simulation.advance_to(1);
    EXPECT_GT(airborne().size(), 150);
    EXPECT_LT(highest(simulation), 1.5);

    simulation.apply_tool({Tool::grab, {1.4, 1.2, 0.25}, 0.2});
    simulation.advance_to(1.08);
    simulation.release_tool();
    simulation.advance_to(1.12);
    for (const Particle& particle : airborne()) ASSERT_GT(particle.velocity.x, 2);
  }
}

TEST(Tools, PushClearsAHole) {
  Simulation simulation(water_in_tank({60, 16, 0}, {60, 40, 0}), backend());
  simulation.apply_tool({Tool::push, {0.75, 0.3, 0}, 0.15});
  simulation.advance_to(0.5);
  EXPECT_FALSE(simulation.pick({{0.75, 0.3, 1}, {0, 0, -1}}));
  EXPECT_TRUE(simulation.pick({{0.2, 0.1, 1}, {0, 0, -1}}));
}

TEST(Tools, StirTurnsTheFluidAboutItsAxis) {
  Simulation simulation(water_in_tank({16, 6, 16}, {16, 16, 16}), backend());
  simulation.apply_tool({Tool::stir, {0.2, 0.1, 0.2}, 0.1, {0, 1, 0}});
  simulation.advance_to(0.5);
  double spin = 0;
  for (const Particle& p : simulation.particles()) {
    spin += (p.position.z - 0.2) * p.velocity.x - (p.position.x - 0.2) * p.velocity.z;
  }
  EXPECT_GT(spin / static_cast<double>(simulation.statistics().particles), 0.005);
}

TEST(Tools, NoGestureBlowsTheSimulationUp) {
  for (const SolverCase& solver : solver_cases()) {
    for (const double depth : {0, 8}) {
      SCOPED_TRACE(solver.name);
      Scene scene = water_in_tank({20, 8, depth}, {20, 20, depth}, 0.05);
      scene.solver = solver.settings;
      Simulation simulation(scene, backend());
      std::mt19937 random(7);
      std::uniform_real_distribution anywhere(-2.0, 3.0);
      double fastest = 0;
      for (int gesture = 0; gesture < 9; ++gesture) {
        ToolStroke stroke{static_cast<Tool>(gesture % 3), simulation.diagnostics().centre_of_mass,
                          std::array{0.01, 0.2, 5.0}.at(gesture / 3)};
        for (int flick = 0; flick < 4; ++flick) {
          simulation.apply_tool(stroke);
          simulation.advance_to(simulation.statistics().time + 0.04);
          fastest = std::max(fastest, rms_speed(simulation));
          stroke.target = {anywhere(random), anywhere(random), anywhere(random)};
        }
        simulation.release_tool();
      }
      EXPECT_LT(fastest, 12);
      EXPECT_TRUE(all_inside_tank(simulation));
      EXPECT_LE(simulation.statistics().mean_compression,
                scene.solver.max_compression_or_default());
    }
  }
}

}  // namespace
}  // namespace slosh::test
