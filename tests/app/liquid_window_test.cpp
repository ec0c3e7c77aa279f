#include <gmock/gmock.h>

#include "app/open_window.hpp"
#include "app/support.hpp"

namespace slosh::test {
namespace {

TEST(LiquidWindow, WaterIsHeatedDyedAndTurnedIntoHoney) {
  OpenWindow window(pool_scene());
  Driver& app = window.app;
  const auto use = [&](const std::string& tool, const std::string& what, const auto& done) {
    app.click("tool/" + tool);
    app.move_to(vector2(app.settle()["fluid_cursor"]));
    app.hold_button(true);
    app.wait_for(what, done);
    app.hold_button(false);
  };
  use("Heat", "the legend shows warm water", [](const Json& now) {
    return now["colour"] == "Temperature" && now["view"]["colour_range"][1] > 320;
  });
  use("Dye", "the dye shows",
      [](const Json& now) { return now["colour"] == "Material" && now["fluid"]["has_dye"]; });

  app.click("fold/viscosity");
  app.click("viscosity_solver/implicit");
  app.click("tab/fluid");
  app.click("preset/honey");
  const Json honey = app.wait_for("it is solved implicitly", [](const Json& now) {
    return now["materials"]["water"]["viscosity"] == 10 && now["fluid"]["viscosity_iterations"] > 0;
  });
  EXPECT_FALSE(honey["widgets"].contains("fold/droplet"));
  EXPECT_FALSE(honey["widgets"].contains("conductivity"));
  EXPECT_EQ(honey["loads"], 1);
  EXPECT_EQ(honey["notices"], Json::array());
}

TEST(LiquidWindow, DropOpensSlowedWithItsNumbersAndItsWallsChange) {
  OpenWindow window(drop_scene());
  Driver& app = window.app;
  app.click("tab/fluid");
  app.click("surface_tension", 0.99);
  const Json tense = app.settle();
  EXPECT_EQ(tense["playback"], 0.005);
  EXPECT_NEAR(tense["materials"]["water"]["surface_tension"].get<double>(), 0.9, 0.1);
  ASSERT_TRUE(tense["widgets"].contains("fold/droplet"));

  app.click("tab/objects");
  app.click("contact_angle", 0.75);
  app.click("temperature/given");
  app.click("temperature", 0.7);
  const Json heated =
      app.wait_for("the walls heat it", [](const Json& now) { return now["fluid"]["has_heat"]; });
  EXPECT_NEAR(heated["scene"]["contact_angle"].get<double>(), 135, 3);
  EXPECT_EQ(heated["notices"], Json::array());
}

}  // namespace
}  // namespace slosh::test
