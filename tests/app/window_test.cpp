#include <gmock/gmock.h>

#include <glm/geometric.hpp>

#include "app/open_window.hpp"
#include "app/support.hpp"
#include "app/viewport.hpp"
#include "files/png_file.hpp"

namespace slosh::test {
namespace {

using testing::HasSubstr;

double fluid(const Json& state, const char* key) { return state["fluid"][key]; }
double mean_height(const Json& state) { return state["fluid"]["centre_of_mass"][1]; }

TEST(Window, DragLiftsTheFluidAndThePanelSwitchesSolverAndKernel) {
  OpenWindow window(pool_scene());
  Driver& app = window.app;
  const Json resting = app.simulate(0.3);
  ASSERT_NEAR(mean_height(resting), 0.2, 0.01);
  EXPECT_GT(fluid(resting, "iterations"), 0);
  EXPECT_EQ(fluid(resting, "internal_energy"), 0);

  const glm::dvec2 water = vector2(resting["fluid_cursor"]);
  app.move_to(water);
  app.hold_button(true);
  const Json held =
      app.wait_for("it takes hold", [](const Json& now) { return !now["tool"].is_null(); });
  EXPECT_LT(glm::distance(vector3(held["tool"]), {0.5, 0.2, 0.2}), 0.25);
  app.move_to(water - glm::dvec2(0, 300));
  const Json lifted = app.simulate(0.6);
  EXPECT_GT(vector3(lifted["tool"]).y, 0.8);
  EXPECT_GT(mean_height(lifted), 0.25);
  app.hold_button(false);
  app.wait_for("it falls back", [](const Json& now) { return mean_height(now) < 0.22; });

  // WCSPH has no iterations, and stores energy in its compression.
  app.click("method/wcsph");
  const Json weakly_compressible = app.simulate(0.2);
  EXPECT_EQ(fluid(weakly_compressible, "iterations"), 0);
  EXPECT_GT(fluid(weakly_compressible, "internal_energy"), 0);

  app.click("method/iisph");
  app.click("kernel");
  app.click("kernel/quintic");
  const Json switched = app.simulate(0.3);
  EXPECT_EQ(switched["scene"]["kernel"], "quintic");
  EXPECT_EQ(switched["loads"], 1);
  EXPECT_GT(fluid(switched, "iterations"), 0);
  EXPECT_EQ(fluid(switched, "particles"), 160);
  app.wait_for("the wider kernel finds more neighbours, and holds the level", [&](const Json& now) {
    return fluid(now, "mean_neighbours") > fluid(weakly_compressible, "mean_neighbours") + 2 &&
           std::abs(mean_height(now) - 0.2) < 0.01;
  });

  app.xdotool({"key", "ctrl+q"});
  EXPECT_EQ(app.wait_for_exit(), 0);
  EXPECT_EQ(app.output(), "");
  EXPECT_THAT(list_names(app.folder()), testing::IsEmpty());
}

TEST(Window, SlidersKeysCameraAndSceneMenuWork) {
  Scene scene = pool_scene();
  scene.name = "100%s %n ##pool";
  OpenWindow window(scene);
  Driver& app = window.app;

  app.click("tilt", 0.75);
  app.wait_for("the fluid runs to the right",
               [](const Json& now) { return now["fluid"]["centre_of_mass"][0] > 0.7; });

  app.xdotool({"click", "3"});
  app.wait_for("gravity is put back",
               [](const Json& now) { return now["scene"]["gravity"][0] == 0; });

  // Space is a shortcut again only once Return has ended the typing.
  app.click("tab/fluid");
  app.xdotool({"keydown", "ctrl"});
  app.click("viscosity");
  app.xdotool({"keyup", "ctrl"});
  app.settle();
  app.xdotool({"key", "2"});
  app.wait_for("the typed value is taken",
               [](const Json& now) { return now["scene"]["viscosity"] == 2; });
  app.xdotool({"key", "--delay", "0", "Return"});
  app.settle();

  app.xdotool({"key", "space"});
  app.wait_for("it pauses", [](const Json& now) { return now["paused"]; });
  app.click("resolution", 0.15);
  const Json refined =
      app.wait_for("it restarts", [](const Json& now) { return fluid(now, "steps") == 0; });
  EXPECT_GT(fluid(refined, "particles"), 160);
  app.click("step");
  app.wait_for("it takes a step", [](const Json& now) { return fluid(now, "steps") == 1; });

  app.move_to({600, 300});
  app.hold_button(true, 3);
  app.move_to({700, 300});
  app.hold_button(false, 3);
  EXPECT_GT(glm::distance(vector3(app.settle()["camera"]), vector3(refined["camera"])), 0.5);

  app.click("scene");
  app.click("scene/1");
  const Json opened = app.simulate(0);
  EXPECT_EQ(opened["scene"]["name"], "Dam break");
  EXPECT_EQ(opened["notices"], Json::array());
}

class WindowAtScale : public testing::TestWithParam<double> {};

TEST_P(WindowAtScale, PanelAndPickingFollowTheDesktop) {
  const double scale = GetParam();
  OpenWindow window(blob_scene(), scale);
  const Json reset = window.app.settle()["widgets"]["reset"];
  EXPECT_NEAR(reset[2].get<double>(), (panel_width - 14) * scale, 2);

  // The rectangle leaves out the blue of the panel, the tools and the legend.
  const Image picture = window.screen.photograph();
  const glm::dvec2 from = glm::dvec2(panel_width, 70) * scale;
  const glm::dvec2 to = glm::dvec2(picture.size) - glm::dvec2(0, 140 * scale);
  window.app.move_to(find_blue(picture, from, to).value());
  window.app.hold_button(true);
  const Json held =
      window.app.wait_for("it takes hold", [](const Json& now) { return !now["tool"].is_null(); });
  const glm::dvec3 line_of_sight = glm::normalize(blob_centre - vector3(held["camera"]));
  EXPECT_LT(glm::length(glm::cross(vector3(held["tool"]) - blob_centre, line_of_sight)), 0.02);
}

INSTANTIATE_TEST_SUITE_P(HiDpi, WindowAtScale, testing::Values(1.5, 2.0));

TEST(Window, OpensOnAMovingDamBreakAndSavesAScreenshot) {
  const VirtualScreen screen(screen_size, 1);
  Driver app(screen.display(),
             {"--frames", "5", "--screenshot", "picture.png", "--set", "view.mode=particles"});
  ASSERT_EQ(app.wait_for_exit(), 0) << app.output();

  const Json last = app.wait_for("it reports", [](const Json&) { return true; });
  EXPECT_EQ(last["scene"]["name"], "Dam break");
  EXPECT_FALSE(last["paused"]);
  EXPECT_NE(last["device"], "");
  const double across = 1 / last["scene"]["spacing"].get<double>();
  EXPECT_NEAR(across, std::round(across), 1e-9);

  EXPECT_THAT(list_names(app.folder()), testing::ElementsAre("picture.png"));
  const Image picture = read_png(app.folder() / "picture.png");
  ASSERT_EQ(picture.size, screen_size);
  EXPECT_TRUE(find_blue(picture, {panel_width, 300}, screen_size - glm::ivec2(0, 140)));
}

TEST(Window, ExplainsWhyItCannotOpen) {
  const VirtualScreen screen(screen_size, 1);
  const auto expect_refusal = [](Driver app, int status, const char* reason) {
    EXPECT_EQ(app.wait_for_exit(), status);
    EXPECT_THAT(app.output(), HasSubstr(reason));
  };
  const std::string& display = screen.display();
  expect_refusal({"", {}}, 1, "slosh run");
  expect_refusal({display, {}, {"MESA_GL_VERSION_OVERRIDE=3.3", "__GLX_VENDOR_LIBRARY_NAME=mesa"}},
                 1, "OpenGL 4.3");
  expect_refusal({display, {"--set", "solver.metod=iisph"}}, 2, "method");
  expect_refusal({display, {"--frames", "1", "--screenshot", "missing/a.png"}}, 2, "missing");
  expect_refusal({display, {"--backend", "cuda"}, {"CUDA_VISIBLE_DEVICES=-1"}}, 2, "CUDA");
}

}  // namespace
}  // namespace slosh::test
