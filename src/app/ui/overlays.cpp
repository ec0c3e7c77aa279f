#include "app/ui/overlays.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "app/mouse_controls.hpp"
#include "app/shortcuts.hpp"
#include "app/ui/legend.hpp"
#include "app/ui/quantities.hpp"

namespace slosh {
namespace {

/// A window that fits its content. `anchor` places it, from (0, 0) at the viewport's top left to
/// (1, 1), and `drop` lowers it by so many points.
class Card {
 public:
  Card(const char* name, const Widgets& widgets, const Viewport& viewport, glm::vec2 anchor,
       float padding, ImGuiWindowFlags flags = 0, float drop = 0) {
    const float margin = widgets.points(12);
    const glm::vec2 place = glm::vec2(viewport.top_left()) + margin +
                            anchor * (glm::vec2(viewport.size()) - 2 * margin);
    ImGui::SetNextWindowPos({place.x, place.y + widgets.points(drop)}, ImGuiCond_Always,
                            {anchor.x, anchor.y});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding,
                        {widgets.points(padding), widgets.points(padding)});
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize |
                     ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
  }
  Card(const Card&) = delete;
  Card& operator=(const Card&) = delete;
  ~Card() { ImGui::End(); }
};

void draw_toolbar(Widgets& widgets, Sandbox& sandbox) {
  MouseTool& tool = sandbox.mouse_tool();
  std::vector<Option> options;
  options.reserve(tools.size());
  for (const ToolDescription& each : tools) {
    options.push_back({std::string(each.label), std::string(each.label),
                       fmt::format("{} Key: {}.", each.help, options.size() + 1)});
  }
  if (const auto chosen = widgets.segments("tool", options, static_cast<std::size_t>(tool.tool()),
                                           widgets.points(186))) {
    tool.select(tools.at(*chosen).value);
  }

  ImGui::SameLine(0, widgets.points(10));
  const PrefixedUnit unit = prefixed_unit(tool.largest_radius(), "m");
  double radius = tool.radius() / unit.size;
  if (widgets.slider("radius", radius, tool.usual_radius() / unit.size,
                     {{tool.smallest_radius() / unit.size, tool.largest_radius() / unit.size},
                      "Radius  %.3g",
                      " " + unit.name},
                     widgets.points(136))) {
    tool.set_radius(radius * unit.size);
  }
  widgets.tooltip("How far the tool reaches. Keys: [ and ], or Shift + wheel.");

  ImGui::SameLine(0, widgets.points(10));
  if (widgets.button("help", "?", ImGui::GetFrameHeight(), sandbox.help_shown)) {
    sandbox.help_shown = !sandbox.help_shown;
  }
  widgets.tooltip("Mouse and keys (H).");
}

void draw_hint(const Widgets& widgets, Sandbox& sandbox, const Viewport& viewport) {
  const float width = static_cast<float>(viewport.size().x) - widgets.points(322);
  const RunnerState& state = sandbox.state();
  if (state.loading) {
    draw_text("Loading…", palette::warning, Font::strong);
  } else if (state.statistics.particles == 0) {
    draw_text("The tank is empty. R fills it again.", palette::warning, Font::strong);
  } else if (state.paused) {
    draw_text("Paused. Space resumes.", palette::warning, Font::strong);
  } else {
    const auto tool = static_cast<std::size_t>(sandbox.mouse_tool().tool());
    draw_wrapped_text(tools.at(tool).help, width, palette::label);
  }
  draw_wrapped_text(fmt::format("Right drag {}  ·  Wheel zooms  ·  H for help",
                                sandbox.camera().flat() ? "pans" : "orbits"),
                    width, palette::faint, Font::small);
}

void draw_notices(Widgets& widgets, Sandbox& sandbox) {
  for (const Notice& notice : sandbox.notices()) {
    draw_wrapped_text(notice.text, widgets.points(480),
                      notice.is_error ? palette::error : palette::text);
    ImGui::Spacing();
  }
  if (widgets.button("dismiss", "Dismiss", widgets.points(84))) sandbox.dismiss_notices();
}

void draw_help(Widgets& widgets, Sandbox& sandbox) {
  const auto entry = [&](std::string_view keys, std::string_view description) {
    draw_text(keys, palette::bright_accent);
    ImGui::SameLine(widgets.points(226));
    draw_text(description);
  };
  widgets.heading("Mouse");
  for (const MouseBinding& binding : mouse_bindings) entry(binding.gesture, binding.description);
  widgets.heading("Keys");
  for (const Shortcut& shortcut : shortcuts()) entry(shortcut.keys, shortcut.description);
  entry("Ctrl + Q", "Quit");
  ImGui::Spacing();
  if (widgets.button("close_help", "Close", widgets.points(84))) sandbox.help_shown = false;
}

}  // namespace

void draw_overlays(Widgets& widgets, Sandbox& sandbox, const Viewport& viewport) {
  if (!sandbox.has_scene()) {
    const Card card("loading", widgets, viewport, {0.5F, 0.5F}, 8, ImGuiWindowFlags_NoBackground);
    draw_text("Pouring the water…", palette::label, Font::title);
    return;
  }
  {
    const Card card("tools", widgets, viewport, {0.5F, 0}, 7);
    draw_toolbar(widgets, sandbox);
  }
  {
    const Card card("legend", widgets, viewport, {1, 1}, 9);
    draw_legend(widgets, sandbox);
  }
  {
    const Card card("hint", widgets, viewport, {0, 1}, 9, ImGuiWindowFlags_NoInputs);
    draw_hint(widgets, sandbox, viewport);
  }
  if (!sandbox.notices().empty()) {
    const Card card("notices", widgets, viewport, {0.5F, 0}, 14, 0, 50);
    draw_notices(widgets, sandbox);
  }
  if (sandbox.help_shown) {
    const Card card("help", widgets, viewport, {0.5F, 0.5F}, 20);
    draw_help(widgets, sandbox);
  }
}

}  // namespace slosh
