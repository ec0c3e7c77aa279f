#include "app/ui/overlays.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "app/mouse_controls.hpp"
#include "app/scene_edits.hpp"
#include "app/shortcuts.hpp"
#include "app/ui/legend.hpp"
#include "app/ui/tool_icons.hpp"
#include "app/ui/toolbar.hpp"
#include "output/quantities.hpp"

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

void draw_progress(const Widgets& widgets, const RunnerState& state) {
  if (state.loading_task.empty()) return;
  const float width = widgets.points(260);
  draw_wrapped_text(state.loading_task, width, palette::label);
  widgets.progress_bar(state.loading_share, width);
}

std::string tool_help(Sandbox& sandbox) {
  const MouseTool& tool = sandbox.mouse_tool();
  const std::optional<Highlight> held = tool.highlight();
  return held ? fmt::format("Drag to move “{}”.", name_of(*held, sandbox.scene()))
              : std::string(tools.at(tool.tool()).help);
}

void draw_hint(const Widgets& widgets, Sandbox& sandbox, const Viewport& viewport) {
  const float width = static_cast<float>(viewport.size().x) - widgets.points(legend_width + 72);
  const RunnerState& state = sandbox.state();
  if (state.loading) {
    draw_text("Loading…", palette::warning, Font::strong);
    draw_progress(widgets, state);
  } else if (state.statistics.particles == 0 && !has_sources(*state.scene)) {
    draw_text("The tank is empty. R fills it again.", palette::warning, Font::strong);
  } else if (state.paused) {
    draw_text("Paused. Space resumes.", palette::warning, Font::strong);
  } else {
    draw_wrapped_text(tool_help(sandbox), width, palette::label);
  }
  if (const double slowing = 1 / state.playback_speed; slowing > 1) {
    draw_text(fmt::format("Slow motion, {:.{}f}× slower  ·  {}", slowing, slowing < 10 ? 1 : 0,
                          format_quantity(state.frame->info().time, "s")),
              palette::bright_accent, Font::small);
  }
  draw_wrapped_text(fmt::format("{} (M)  ·  Right drag {}  ·  H for help",
                                choice_of(sandbox.look().view.mode.value()).label,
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
  const auto entry = [&](std::string_view keys, float width, std::string_view description) {
    draw_text(keys, palette::bright_accent);
    ImGui::SameLine(widgets.points(width));
    draw_text(description);
  };
  ImGui::BeginGroup();
  draw_text("Mouse", palette::text, Font::strong);
  for (const MouseBinding& each : mouse_bindings) entry(each.gesture, 190, each.description);
  ImGui::EndGroup();
  ImGui::SameLine(0, widgets.points(40));
  ImGui::BeginGroup();
  draw_text("Keys", palette::text, Font::strong);
  for (const Shortcut& shortcut : shortcuts()) entry(shortcut.keys, 90, shortcut.description);
  entry("Ctrl + Q", 90, "Quit");
  ImGui::EndGroup();
  ImGui::Spacing();
  if (widgets.button("close_help", "Close", widgets.points(84))) sandbox.help_shown = false;
}

/// The rings of heat, cool and dye are alike, so the cursor carries the tool's icon.
void draw_cursor_badge(const Widgets& widgets, Sandbox& sandbox) {
  const MouseTool& tool = sandbox.mouse_tool();
  if (tool.tool() < moving_tool_count || !tool.marker(sandbox.state())) return;
  const ImVec2 cursor = ImGui::GetIO().MousePos;
  const ImVec2 centre{cursor.x + widgets.points(22), cursor.y + widgets.points(22)};
  ImDrawList& canvas = *ImGui::GetForegroundDrawList();
  canvas.AddCircleFilled(centre, widgets.points(12), palette::panel);
  draw_tool_icon(canvas, tools.at(tool.tool()).stroke.value(), centre, widgets.units_per_point());
}

void draw_scene_cards(Widgets& widgets, Sandbox& sandbox, const Viewport& viewport) {
  draw_cursor_badge(widgets, sandbox);
  {
    const Card card("tools", widgets, viewport, {0.5F, 0}, 7);
    draw_toolbar(widgets, sandbox);
  }
  if (const View view = sandbox.view(); view.is_coloured() || view.settings.arrows) {
    const Card card("legend", widgets, viewport, {1, 1}, 9);
    if (view.is_coloured()) draw_legend(widgets, sandbox);
    if (view.settings.arrows) draw_arrow_key(widgets, sandbox, viewport);
  }
  {
    const Card card("hint", widgets, viewport, {0, 1}, 9, ImGuiWindowFlags_NoInputs);
    draw_hint(widgets, sandbox, viewport);
  }
}

}  // namespace

void draw_overlays(Widgets& widgets, Sandbox& sandbox, const Viewport& viewport) {
  if (!sandbox.has_scene()) {
    const Card card("loading", widgets, viewport, {0.5F, 0.5F}, 8, ImGuiWindowFlags_NoBackground);
    draw_text("Pouring the water…", palette::label, Font::title);
    draw_progress(widgets, sandbox.state());
    return;
  }
  if (!sandbox.results_shown) draw_scene_cards(widgets, sandbox, viewport);
  if (!sandbox.notices().empty()) {
    const Card card("notices", widgets, viewport, {0.5F, 0}, 14, 0, 50);
    draw_notices(widgets, sandbox);
  }
  if (sandbox.help_shown) {
    // It is wider than a small window's viewport, so it is centred over the panel too.
    const Card card("help", widgets, viewport.with_panel_covered(), {0.5F, 0.5F}, 20);
    draw_help(widgets, sandbox);
  }
}

}  // namespace slosh
