#include <gmock/gmock.h>

#include "app/painting_size.hpp"
#include "app/shortcuts.hpp"
#include "app/support.hpp"

namespace slosh::test {
namespace {

TEST(ViewChoices, UsersChoicesGoWithThemUnlessTheSceneSetsItsOwn) {
  Scene inspected = pool_scene();
  inspected.view = {.mode = ViewMode::streaks, .colour = ColourField::pressure, .slice = true};
  ViewChoices choices(ViewMode::mesh);
  choices.open(pool_scene());
  EXPECT_EQ(choices.look(), (Look{{.mode = ViewMode::mesh, .colour = ColourField::speed}}));

  const Look chosen{
      {.mode = ViewMode::wireframe, .colour = ColourField::speed, .colour_max = 3, .clip = true},
      {.cell = 1}};
  choices.change(chosen);
  choices.open(inspected);
  // A range in m/s does not carry over to pressure.
  inspected.view.clip = true;
  EXPECT_EQ(choices.look(), (Look{inspected.view, chosen.surface}));

  choices.open(pool_scene());
  EXPECT_EQ(choices.look(), chosen);
}

TEST(Look, SurvivesResetAndResolutionAndLeavesTheSimulationAlone) {
  Scene scene = pool_scene();
  scene.view.mode = ViewMode::streaks;
  scene.view.colour = ColourField::density;
  scene.surface.cell = 0.8;
  LoadedSandbox sandbox(scene);
  EXPECT_EQ(sandbox.look(), (Look{scene.view, scene.surface}));
  press_key(sandbox, '.');
  sandbox.settle();
  const RunnerState before = sandbox.state();

  press_key(sandbox, 'm');
  EXPECT_EQ(sandbox.view().mode(), ViewMode::streaks) << "the frame has no mesh yet";
  sandbox.settle();
  EXPECT_EQ(sandbox.view().mode(), ViewMode::mesh);
  EXPECT_EQ(sandbox.state().frame->info().request.surface.cell, 0.8);
  EXPECT_EQ(sandbox.state().scene, before.scene);
  EXPECT_EQ(sandbox.state().statistics.steps, before.statistics.steps);

  sandbox.set_resolution(5);
  sandbox.update_until("it restarts", [&] { return sandbox.state().loads == 2; });
  EXPECT_EQ(sandbox.view().mode(), ViewMode::mesh);
  EXPECT_GT(sandbox.state().frame->info().mesh_triangles, 0U);
}

TEST(Look, FixedRangeHoldsUntilTheFieldChanges) {
  LoadedSandbox sandbox(pool_scene());
  Look look = sandbox.look();
  look.view.colour_min = 1;
  look.view.colour_max = 7;
  sandbox.change_look(look);
  sandbox.update_until("it moves", [&] { return sandbox.state().frame->info().time > 0.05; });
  EXPECT_EQ(sandbox.view().colours.low, 1);
  EXPECT_EQ(sandbox.view().colours.high, 7);
  press_key(sandbox, 'c');
  EXPECT_EQ(sandbox.view().colours.field, ColourField::pressure);
  EXPECT_GT(sandbox.view().colours.high, 1000);
}

TEST(Look, SurfaceTooLargeForMemoryIsExplainedOnceAndParticlesStandIn) {
  LoadedSandbox sandbox(pool_scene());
  const auto show_mesh = [&](double cell) {
    sandbox.change_look({{.mode = ViewMode::mesh}, {.cell = cell}});
    sandbox.update_until("it is captured", [&, start = sandbox.state().statistics.time] {
      return sandbox.state().frame->info().time > start + 0.2 && sandbox.look_has_arrived();
    });
  };
  show_mesh(1e-6);
  EXPECT_EQ(sandbox.view().mode(), ViewMode::particles);
  ASSERT_EQ(sandbox.notices().size(), 1U);
  EXPECT_THAT(sandbox.notices()[0].text, testing::HasSubstr("larger cell"));
  show_mesh(2e-6);
  EXPECT_EQ(sandbox.notices().size(), 1U);
  show_mesh(0.5);
  sandbox.update_until("the mesh shows", [&] { return sandbox.view().mode() == ViewMode::mesh; });
}

/// The share at which it mostly paints, given a fixed cost and one for all the pixels.
double settled_share(PaintingSize& scale, double fixed, double pixels) {
  std::vector<double> shares;
  for (int i = 0; i < 400; ++i) {
    shares.push_back(scale.share());
    scale.count(fixed + pixels * scale.share() * scale.share());
  }
  std::ranges::sort(shares);
  EXPECT_EQ(shares.at(20), shares.at(380)) << "it flickers";
  return shares.at(200);
}

TEST(PaintingSize, ShrinksOnlyWhileThatIsNeededAndHelps) {
  PaintingSize scale(0.08);
  scale.count(2);  // compiling the shaders
  EXPECT_EQ(settled_share(scale, 0.005, 0.03), 1);
  EXPECT_EQ(settled_share(scale, 0.005, 0.25), 0.5);
  EXPECT_EQ(settled_share(scale, 0.005, 3), 0.25);
  EXPECT_EQ(settled_share(scale, 0.005, 0.03), 1);
  PaintingSize many_triangles(0.08);
  EXPECT_EQ(settled_share(many_triangles, 0.5, 0.03), 1);

  PaintingSize disturbed(0.08);
  for (const double seconds : {0.25, 0.25, 0.9, 0.9}) disturbed.count(seconds);
  EXPECT_EQ(settled_share(disturbed, 0.005, 0.25), 0.5);
}

}  // namespace
}  // namespace slosh::test
