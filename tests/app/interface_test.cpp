#include <gmock/gmock.h>

#include <glm/geometric.hpp>

#include "app/mouse_controls.hpp"
#include "app/support.hpp"
#include "app/ui/legend.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/quantities.hpp"
#include "app/ui/readouts.hpp"
#include "render/headless_context.hpp"
#include "render/renderer.hpp"

namespace slosh::test {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

/// ImGui with no window behind it.
class OffscreenGui {
 public:
  explicit OffscreenGui(const DisplayScale& scale) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.DisplaySize = {static_cast<float>(scale.window_size.x),
                      static_cast<float>(scale.window_size.y)};
    apply_theme(scale);
    io.Fonts->Build();
    widgets.begin_frame(scale);
  }
  ~OffscreenGui() { ImGui::DestroyContext(); }

  template <class Draw>
  void draw(Draw content) {
    for (int frame = 0; frame < 3; ++frame) {
      ImGui::NewFrame();
      content();
      ImGui::Render();
    }
  }

  Widgets widgets;
};

/// A window of 900 x 800 points, as X11 and as Wayland describe it.
std::vector<DisplayScale> hidpi_screens() {
  const glm::dvec2 points{900, 800};
  std::vector<DisplayScale> screens;
  for (const double scale : {1.0, 1.5, 2.0}) {
    screens.push_back({points * scale, points * scale, scale});
    screens.push_back({points, points * scale, scale});
  }
  return screens;
}

TEST(HiDpi, PressOnTheDrawnFluidGrabsIt) {
  const HeadlessContext context;
  Renderer renderer([](const std::string&) {});
  for (const DisplayScale& screen : hidpi_screens()) {
    SCOPED_TRACE(testing::Message() << screen.pixels_per_point << " " << screen.window_size.x);
    const Viewport viewport(screen, true);
    LoadedSandbox sandbox(blob_scene(), viewport.aspect());
    sandbox.toggle_pause();

    RenderTarget window;
    window.bind(screen.framebuffer_size);
    glClear(GL_COLOR_BUFFER_BIT);
    renderer.upload(*sandbox.state().frame);
    renderer.draw(sandbox.scene(), {sandbox.camera(), viewport.pixel_size()}, window.framebuffer(),
                  viewport.pixel_corner());
    const Image picture = read_framebuffer(window.framebuffer(), screen.framebuffer_size);
    const glm::dvec2 pixel = find_water(picture, {0, 0}, picture.size).value();

    const glm::dvec2 cursor = pixel / glm::dvec2(picture.size) * screen.window_size;
    MouseControls().apply({.cursor = cursor, .press = MousePress{MouseButton::left, cursor}}, false,
                          viewport, sandbox);
    const auto tool = sandbox.runner()
                          .ask([](Simulation& simulation) { return simulation.tool_position(); })
                          .get();
    ASSERT_TRUE(tool);
    const glm::dvec3 line_of_sight = glm::normalize(blob_centre - sandbox.camera().position());
    EXPECT_LT(glm::length(glm::cross(*tool - blob_centre, line_of_sight)), 0.02);
    EXPECT_LT(glm::distance(*tool, blob_centre), 1.1 * blob_radius);
  }
}

TEST(HiDpi, PanelIsScaledOnceAndItsFontIsSharp) {
  LoadedSandbox sandbox(pool_scene());
  for (const DisplayScale& screen : hidpi_screens()) {
    SCOPED_TRACE(testing::Message() << screen.pixels_per_point << " " << screen.window_size.x);
    OffscreenGui gui(screen);
    Panel panel;
    gui.draw([&] { panel.draw(gui.widgets, sandbox, Viewport(screen, true)); });

    const double points_per_unit = 900 / screen.window_size.x;
    const ImVec4 reset = gui.widgets.places().at("reset");
    EXPECT_NEAR((reset.w - reset.y) * points_per_unit, body_font_points + 10, 1);
    EXPECT_NEAR(reset.z * points_per_unit, panel_width - 14, 1);
#if IMGUI_VERSION_NUM < 19200
    EXPECT_NEAR(ImGui::GetIO().Fonts->Fonts[0]->FontSize,
                body_font_points * screen.pixels_per_point, 0.5);
#endif
  }
}

TEST(Readouts, ShowTheDeviceAndWhyItIsNotTheGpu) {
  RunnerState state = LoadedSandbox(pool_scene()).state();
  state.device = {"cpu", "Abacus, 2 threads", "the driver is 100%s too old ##1"};
  OffscreenGui gui(hidpi_screens().front());
  gui.draw([&] {
    ImGui::SetNextWindowSize({800, 400});
    ImGui::Begin("test");
    ImGui::LogToClipboard();
    draw_readouts(gui.widgets, state);
    ImGui::LogFinish();
    ImGui::End();
  });
  const std::string shown = ImGui::GetClipboardText();
  EXPECT_THAT(shown, HasSubstr(state.device.name));
  EXPECT_THAT(shown, HasSubstr(state.device.why_not_cuda));
  EXPECT_THAT(shown, HasSubstr("160"));
}

TEST(Legend, HasRoundTicksAndAFittingUnit) {
  const auto tick = [](const char* label) { return Field(&LegendTick::label, label); };
  const LegendAxis pressure = legend_axis({ColourField::pressure, 0, 12500});
  EXPECT_EQ(pressure.unit, "kPa");
  EXPECT_THAT(pressure.ticks, ElementsAre(tick("0"), tick("5"), tick("10")));
  EXPECT_DOUBLE_EQ(pressure.ticks.at(2).fraction, 0.8);

  const LegendAxis density = legend_axis({ColourField::density, 990, 1010});
  EXPECT_EQ(density.unit, "kg/m³");
  EXPECT_EQ(density.ticks.front().label, "990");
  EXPECT_EQ(density.ticks.back().label, "1010");
  EXPECT_EQ(legend_axis({ColourField::speed, 0, 0.03}).unit, "mm/s");
}

TEST(Quantities, HaveThreeDigitsAndAPrefix) {
  EXPECT_EQ(format_quantity(0.0025, "s"), "2.50 ms");
  EXPECT_EQ(format_quantity(5e-5, "m"), "50.0 µm");
  EXPECT_EQ(format_quantity(0.99999, "s"), "1.00 s");
  EXPECT_EQ(format_quantity(0, "s"), "0.00 s");
  EXPECT_EQ(format_count(999), "999");
  EXPECT_EQ(format_count(1234567), "1,234,567");
}

}  // namespace
}  // namespace slosh::test
