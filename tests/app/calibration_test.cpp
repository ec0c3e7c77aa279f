#include "simulation/calibration.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "app/support.hpp"
#include "scene/built_in.hpp"
#include "scene/seeding.hpp"
#include "scene/validation.hpp"

namespace slosh::test {
namespace {

Scene dam_break() { return load_built_in_scene("dam-break"); }

/// A machine whose steps have a fixed cost and a cost per particle.
struct Machine {
  double per_step;      // s
  double per_particle;  // s
  double measuring = 0;

  double cost(const Scene& scene) const {
    const double steps_per_second = 12 / scene.spacing;
    return steps_per_second * (per_step + per_particle * estimate_particle_count(scene));
  }

  Scene calibrate(bool software_renderer) {
    const Budget budget = find_budget(dam_break(), software_renderer, [this](const Scene& scene) {
      const double elapsed = std::min(0.2 * cost(scene), 0.25);
      measuring += elapsed;
      return Measurement{cost(scene), elapsed};
    });
    return fit_to_budget(dam_break(), budget);
  }
};

TEST(Calibration, FindsAResolutionJustWithinRealTime) {
  for (Machine machine : {Machine{2e-5, 8e-7}, Machine{1e-4, 4e-8}, Machine{5e-4, 3e-9}}) {
    const Scene scene = machine.calibrate(false);
    EXPECT_LT(machine.cost(scene), 1);
    EXPECT_GT(machine.cost(scene), 0.45);
    EXPECT_LT(machine.measuring, 1);
    EXPECT_EQ(seed_particles(scene).particles.size(), std::pow(resolution_of(scene), 3));
    EXPECT_NEAR(resolution_of(scene) * scene.spacing, 1, 1e-12);
  }
}

TEST(Calibration, LeavesRoomForASoftwareRenderer) {
  Machine processor{2e-5, 3e-7};
  EXPECT_LT(processor.cost(processor.calibrate(true)), 0.55);
  Machine gpu{1e-4, 1e-9};
  EXPECT_LT(estimate_particle_count(gpu.calibrate(true)), 3e4);
}

TEST(Calibration, SlowMachineStillGetsAFluid) {
  Machine machine{1e-3, 1e-4};
  EXPECT_EQ(estimate_particle_count(machine.calibrate(false)), 1000);
}

TEST(Calibration, EveryBuiltInSceneFitsAnyBudget) {
  for (const BuiltInScene& entry : built_in_scenes()) {
    const Scene own = load_built_in_scene(entry.name);
    for (const double workload : {1e4, 2e5, 1e7}) {
      const Scene scene = fit_to_budget(own, {workload, 1e6});
      EXPECT_NO_THROW(validate(scene)) << entry.name;
      EXPECT_TRUE(workload_of(scene) <= workload || scene.spacing == own.spacing ||
                  resolution_of(scene) <= lowest_resolution(scene));
      const Scene finer = at_resolution(scene, resolution_of(scene) + 1);
      EXPECT_TRUE(workload_of(finer) > workload || usual_particle_count(finer) > 1e6) << entry.name;
    }
  }
}

TEST(Calibration, SceneThatStartsEmptyFitsABudgetAndKeepsItsNozzle) {
  Scene tap = pool_scene();
  tap.spacing = 0.01;
  tap.fluids.clear();
  Scene channel = tap;
  tap.emitters = {{.at = {0.5, 1, 0.2}, .radius = 0.04, .speed = 1}};
  Scene shut = tap;
  shut.emitters[0].speed = 0;
  channel.domain.left = {.wall = {.type = WallType::inflow}, .speed = 1, .level = 0.2};

  EXPECT_NEAR(usual_particle_count(tap), 4 * 0.00503 / 1e-6, 100);
  EXPECT_NEAR(usual_particle_count(channel), 100 * 20 * 40, 1);
  for (const Scene& scene : {tap, shut, channel}) {
    EXPECT_NO_THROW(validate(fit_to_budget(scene, {1, 1e6})));
    EXPECT_NEAR(usual_particle_count(fit_to_budget(scene, {1e12, 5e4})), 4.7e4, 3e3);
    EXPECT_NEAR(usual_particle_count(with_particles(scene, 3e4)), 3e4, 3e3);
  }
  EXPECT_NEAR(fit_to_budget(tap, {1, 1e6}).spacing, 0.08 / 3, 1e-9);
}

TEST(Calibration, BodiesStayTwoSpacingsThickButAPlateMayBeThin) {
  Scene scene = pool_scene();
  scene.spacing = 0.01;
  scene.solids = {{.shape = Box{{0.5, 0, 0}, {0.54, 1, 0.4}}}};
  EXPECT_EQ(lowest_resolution(scene), 4);
  scene.solids[0].density = 500;
  EXPECT_EQ(lowest_resolution(scene), 20);
}

TEST(Calibration, BriefScenesTakeFourToTenSecondsToWatch) {
  Scene drop = drop_scene();
  for (drop.duration = 1e-5; drop.duration < 2; drop.duration *= 1.37) {
    const double watching = drop.duration / usual_playback(drop);
    EXPECT_GT(watching, 3.99) << drop.duration;
    EXPECT_LE(watching, 10) << drop.duration;
  }
  EXPECT_EQ(usual_playback(drop), 1);
  EXPECT_EQ(usual_playback(drop_scene()), 0.005);

  Scene pool = pool_scene();
  for (const double duration : {0.0, 1.0, 4.0}) {
    pool.duration = duration;
    EXPECT_EQ(usual_playback(pool), 1);
  }
}

TEST(Calibration, DropIsNeverCoarsenedAndAFastMachineRefinesIt) {
  const Scene drop = drop_scene();
  EXPECT_EQ(fit_to_budget(drop, {1, 1e6}), drop);
  // What runs a dam break of 64,000 particles in real time.
  const Scene refined = fit_to_budget(drop, {workload_of(dam_break()), 1e6});
  EXPECT_GT(estimate_particle_count(refined), 2e4);
  EXPECT_LT(estimate_particle_count(refined), 2e5);
}

TEST(Calibration, MeasuresARealSimulation) {
  const Measurement measured = measure_cost(pool_scene(), {Backend::cpu, 1});
  EXPECT_GT(measured.cost, 0);
  EXPECT_TRUE(std::isfinite(measured.cost));
  EXPECT_GT(measured.elapsed, 0);
}

}  // namespace
}  // namespace slosh::test
