#include <gmock/gmock.h>

#include <cmath>
#include <random>

#include "app/droplet_numbers.hpp"
#include "app/material_presets.hpp"
#include "app/probe_plots.hpp"
#include "app/scene_edits.hpp"
#include "app/shortcuts.hpp"
#include "app/support.hpp"
#include "scene/validation.hpp"

namespace slosh::test {
namespace {

TEST(DropletNumbers, OfAFallingWaterDrop) {
  Scene scene = drop_scene();
  scene.fluids.insert(scene.fluids.begin(), {.shape = Box{{0, 0, 0}, {0.008, 0.0005, 0.008}}});
  const Droplet drop = droplet_of(scene);
  EXPECT_EQ(drop.source, Droplet::Source::sphere);
  EXPECT_DOUBLE_EQ(drop.first_speed, 0.5);
  EXPECT_NEAR(drop.reynolds(0.5), 1000, 1e-9);
  EXPECT_NEAR(drop.weber(0.5), 6.868, 1e-3);
  EXPECT_NEAR(drop.capillary(0.5), 6.868e-3, 1e-6);
  EXPECT_NEAR(drop.ohnesorge(), 2.621e-3, 1e-6);
}

TEST(DropletNumbers, AgreeWithEachOther) {
  std::mt19937 random(6);
  const auto any = [&] { return std::exp(std::uniform_real_distribution(-8.0, 8.0)(random)); };
  for (int trial = 0; trial < 100; ++trial) {
    const Droplet drop{.diameter = any(), .density = any(), .viscosity = any(), .tension = any()};
    const double speed = any();
    EXPECT_NEAR(drop.capillary(speed) * drop.reynolds(speed) / drop.weber(speed), 1, 1e-12);
    EXPECT_NEAR(drop.ohnesorge() * drop.reynolds(speed) / std::sqrt(drop.weber(speed)), 1, 1e-12);
  }
}

TEST(DropletNumbers, FirstSpeedIsThatOfTheParticles) {
  Scene scene = drop_scene();
  scene.fluids[0].spin = {0, 0, 40000};
  Simulation simulation(scene, {Backend::cpu, 1});
  EXPECT_NEAR(droplet_of(scene).first_speed / simulation.capture()->info().rms_speed, 1, 0.03);
}

TEST(DropletNumbers, BubbleTakesTheLiquidsConstantsAndOilTheTensionBetween) {
  Scene scene = drop_scene();
  scene.fluids.push_back({.shape = scene.domain.bounds});
  for (const char* inside : {"air", "oil"}) {
    scene.fluids[0].material = inside;
    const Droplet drop = droplet_of(scene);
    EXPECT_EQ(drop.density, 1000);
    EXPECT_EQ(drop.viscosity, 0.001);
    EXPECT_DOUBLE_EQ(drop.tension, 0.0728 - scene.materials.at(inside).surface_tension);
  }
}

TEST(DropletNumbers, WithoutASphereTheNozzleOrElseTheVolumeGivesTheLength) {
  Scene scene = drop_scene();
  scene.fluids[0].shape = Box{{0, 0, 0}, {0.002, 0.002, 0.002}};
  EXPECT_NEAR(droplet_of(scene).diameter, 0.002481, 1e-6);
  EXPECT_DOUBLE_EQ(droplet_of(scene).first_speed, 0.5);
  scene.dimensions = 2;
  EXPECT_NEAR(droplet_of(scene).diameter, 0.002257, 1e-6);

  scene.emitters = {{.material = "honey", .radius = 0.0015, .speed = 0.1}};
  const Droplet jet = droplet_of(scene);
  EXPECT_EQ(jet.source, Droplet::Source::nozzle);
  EXPECT_NEAR(jet.reynolds(jet.first_speed), 1400 * 0.1 * 0.003 / 10, 1e-12);
}

TEST(MaterialPresets, LabelTellsWhatAMaterialHasBecome) {
  const Scene first = pool_scene();
  Scene scene = first;
  scene.material().colour = {1, 0, 0};
  EXPECT_EQ(material_label("water", scene, first), "Water");
  scene.material().viscosity = 2;
  EXPECT_EQ(material_label("water", scene, first), "Water, changed");
  scene.material() = scene.materials.at("honey");
  EXPECT_EQ(material_label("water", scene, first), "Honey (was water)");
}

TEST(MaterialPresets, EachTakesOverWhileTheFluidMoves) {
  LoadedSandbox sandbox(pool_scene());
  for (std::size_t preset = 0; preset < material_presets.size(); ++preset) {
    Scene changed = sandbox.scene();
    changed.material() = preset_material(preset);
    sandbox.change_scene(changed);
    sandbox.settle();
    const std::uint64_t steps = sandbox.state().statistics.steps + 4;
    sandbox.update_until("it goes on", [&] {
      return sandbox.state().statistics.steps > steps || sandbox.state().paused;
    });
    EXPECT_EQ(preset_of(sandbox.state().scene->material()), preset);
    EXPECT_LT(sandbox.state().statistics.max_speed, 1) << material_presets.at(preset);
  }
  EXPECT_THAT(sandbox.notices(), testing::IsEmpty());
}

TEST(Sandbox, KeepsListingWhatAnEmitterPouredEarlier) {
  Scene scene = pool_scene();
  scene.emitters = {{.material = "oil", .at = {0.5, 1, 0.2}, .radius = 0.1, .speed = 1}};
  LoadedSandbox sandbox(scene);
  scene.emitters[0].material = "honey";
  sandbox.change_scene(scene);
  sandbox.settle();
  EXPECT_THAT(sandbox.state().materials, testing::ElementsAre("water", "oil", "honey"));
}

TEST(Sandbox, BriefSceneOpensSlowedAndResetKeepsTheUsersSpeed) {
  LoadedSandbox sandbox(drop_scene());
  EXPECT_EQ(sandbox.state().playback_speed, 0.005);
  sandbox.runner().set_playback_speed(0.001);
  sandbox.reset();
  sandbox.settle();
  EXPECT_EQ(sandbox.state().playback_speed, 0.001);
  sandbox.open(0);
  sandbox.settle();
  EXPECT_EQ(sandbox.state().playback_speed, 0.005);
}

TEST(Sandbox, ToolFitsAroundADrop) {
  LoadedSandbox sandbox(drop_scene());
  EXPECT_DOUBLE_EQ(sandbox.mouse_tool().radius(), 0.0015);
}

TEST(Sandbox, HeatAndDyeAreShownWhenFirstUsedButAreNotTheUsersChoice) {
  Scene scene = pool_scene();
  scene.view = {.mode = ViewMode::mesh, .colour_max = 3};
  LoadedSandbox sandbox(scene);
  const Look opened = sandbox.look();
  const auto use = [&](char32_t key) {
    press_key(sandbox, key);
    sandbox.reveal_tool();
    return sandbox.look().view;
  };
  EXPECT_EQ(use('2'), opened.view);
  EXPECT_EQ(use('7'), opened.view) << "a surface shows dye as it is";
  EXPECT_EQ(use('5'),
            (ViewSettings{.mode = ViewMode::particles, .colour = ColourField::temperature}));
  EXPECT_EQ(use('7').colour, ColourField::material);
  EXPECT_EQ(use('6').colour, ColourField::temperature);
  sandbox.colour_by(ColourField::pressure);
  EXPECT_EQ(use('5').colour, ColourField::pressure) << "the user has looked away on purpose";
}

TEST(SceneEdits, FaceKeepsItsAngleAndTemperatureOnlyWhileItIsAWall) {
  Scene scene = pool_scene();
  for (const WallType type : {WallType::no_slip, WallType::open, WallType::outflow}) {
    Face& face = scene.domain.right = {.wall = {.contact_angle = 30, .temperature = 350}};
    set_face_type(face, type, {}, scene);
    EXPECT_NO_THROW(validate(scene));
    EXPECT_EQ(face.wall.temperature.has_value(), type == WallType::no_slip);
    EXPECT_EQ(face.wall.contact_angle.has_value(), type == WallType::no_slip);
  }
}

TEST(ProbePlots, TemperaturesShareAPlot) {
  Scene scene = pool_scene();
  for (const char* name : {"low", "high"}) {
    scene.probes.push_back({.name = name, .kind = ProbeKind::temperature, .at = glm::dvec3(0.1)});
  }
  const std::vector<ProbePlot> plots = probe_plots(scene);
  ASSERT_EQ(plots.size(), 1U);
  EXPECT_EQ(plots[0].curves.size(), 2U);
  EXPECT_EQ(plots[0].unit, "K");
}

TEST(SceneMenu, GroupsScenesByWhatTheyShow) {
  Scene scene = pool_scene();
  EXPECT_EQ(group_of(scene), SceneGroup::water);
  EXPECT_EQ(group_of(drop_scene()), SceneGroup::drops);
  scene.fluids[0].material = "honey";
  EXPECT_EQ(group_of(scene), SceneGroup::liquids);
  scene.domain.bottom.wall.temperature = 330;
  EXPECT_EQ(group_of(scene), SceneGroup::heat);
}

}  // namespace
}  // namespace slosh::test
