#include <gmock/gmock.h>

#include <cmath>

#include "bench/sweep_plan.hpp"
#include "scene/built_in.hpp"
#include "scene/seeding.hpp"

namespace slosh::test {
namespace {

TEST(SweepPlan, HorvathsCountsAndGridsFitTheDamBreak) {
  const SweepPlan plan =
      with_preset_filled_in({load_built_in_scene("dam-break"), SweepPreset::horvath});
  const std::vector<SweepRun> runs = runs_of(plan);
  ASSERT_EQ(runs.size(), 4);
  EXPECT_EQ(count_cases(plan), 12);
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const Scene& scene = runs[i].scene;
    EXPECT_NEAR(estimate_particle_count(scene) / (15'000.0 * (i + 1)), 1, 0.05);
    ASSERT_EQ(runs[i].grids.size(), 3);
    EXPECT_NEAR(std::pow(80 * runs[i].grids[2].settings.cell * scene.spacing, 3), 3.2 * 2 * 1,
                1e-9);
  }
}

TEST(SweepPlan, EveryBuiltInSceneComesNearACountAndRepeatedValuesRunOnce) {
  for (const BuiltInScene& built_in : built_in_scenes()) {
    const Scene scene = load_built_in_scene(built_in.name);
    if (scene.fluids.empty()) continue;
    const std::vector<SweepRun> runs =
        runs_of({.scene = scene,
                 .particles = {20'000, 20'000},
                 .solvers = {SolverMethod::iisph, SolverMethod::iisph}});
    ASSERT_EQ(runs.size(), 1);
    EXPECT_NEAR(estimate_particle_count(runs[0].scene), 20'000, 2500) << built_in.name;
  }
}

TEST(SweepPlan, FullFlowFollowsFromGravityOrElseFromTheSpeed) {
  const auto start_with = [](const std::vector<std::string>& overrides) {
    return full_flow_time(load_built_in_scene("dam-break", overrides));
  };
  EXPECT_DOUBLE_EQ(start_with({}), 1.5 * std::sqrt(1 / 9.81));
  EXPECT_DOUBLE_EQ(start_with({"gravity=[2,0,0]"}), 1.5 * std::sqrt(3.2 / 2));
  EXPECT_DOUBLE_EQ(start_with({"gravity=[0,0,0]", "fluid[0].velocity=[3,0,0]"}),
                   0.75 * std::sqrt(3.0) / 3);
  EXPECT_DOUBLE_EQ(start_with({"gravity=[0,0,0]", "duration=2"}), 2);
}

}  // namespace
}  // namespace slosh::test
