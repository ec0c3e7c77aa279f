#include "app/ui/toolbar.hpp"

#include <fmt/core.h>

#include <cmath>

#include "app/ui/tool_icons.hpp"
#include "output/quantities.hpp"

namespace slosh {
namespace {

/// Of the square at the left end of the last button.
ImVec2 icon_centre() {
  const ImVec2 corner = ImGui::GetItemRectMin();
  const float half = ImGui::GetFrameHeight() / 2;
  return {corner.x + half, corner.y + half};
}

void draw_tools(Widgets& widgets, Sandbox& sandbox) {
  MouseTool& tool = sandbox.mouse_tool();
  for (std::size_t i = 0; i < tools.size(); ++i) {
    const ToolDescription& each = tools.at(i);
    const bool worded = i < moving_tool_count;
    if (widgets.button(fmt::format("tool/{}", each.label), worded ? each.label : "",
                       worded ? widgets.points(44) : ImGui::GetFrameHeight(), i == tool.tool())) {
      tool.select(i);
    }
    if (!worded) {
      draw_tool_icon(*ImGui::GetWindowDrawList(), each.stroke.value(), icon_centre(),
                     widgets.units_per_point());
    }
    widgets.tooltip(fmt::format("{} ({}). {}", each.label, i + 1, each.help));
    ImGui::SameLine(0, widgets.points(i + 1 < tools.size() ? 3 : 10));
  }

  const PrefixedUnit unit = prefixed_unit(tool.largest_radius(), "m");
  double radius = tool.radius();
  if (widgets.slider("radius", radius, tool.usual_radius(),
                     {{tool.smallest_radius(), tool.largest_radius()},
                      "Radius  %.3g",
                      " " + unit.name,
                      false,
                      unit.size},
                     widgets.points(112))) {
    tool.set_radius(radius);
  }
  widgets.tooltip("How far the tool reaches. Keys: [ and ], or Shift + wheel.");
}

void draw_screenshot_button(Widgets& widgets, Sandbox& sandbox) {
  sandbox.screenshot_wanted |= widgets.button("screenshot", "", ImGui::GetFrameHeight());
  const ImVec2 centre = icon_centre();
  const float unit = widgets.units_per_point();
  const auto at = [&](float x, float y) {
    return ImVec2{centre.x + x * unit, centre.y + y * unit};
  };
  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  canvas.AddRectFilled(at(-3.5F, -6.5F), at(3.5F, 0), palette::text, 1.5F * unit);
  canvas.AddRectFilled(at(-7.5F, -4.5F), at(7.5F, 6.5F), palette::text, 2 * unit);
  canvas.AddCircle(at(0, 1), 3 * unit, palette::control, 16, 1.6F * unit);
  widgets.tooltip("Saves a screenshot in the current folder (S).");
}

void draw_plots_button(Widgets& widgets, Sandbox& sandbox) {
  if (widgets.button("plots", "", ImGui::GetFrameHeight(), sandbox.plots_wanted)) {
    sandbox.plots_wanted = !sandbox.plots_wanted;
  }
  const ImVec2 centre = icon_centre();
  const float unit = widgets.units_per_point();
  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  for (const ImVec2 point : {ImVec2{-8, 4}, {-4, 4}, {-1.5F, -6}, {2, 2}, {4.5F, -1}, {8, 1}}) {
    canvas.PathLineTo({centre.x + point.x * unit, centre.y + point.y * unit});
  }
  canvas.PathStroke(palette::text, 0, 1.5F * unit);
  widgets.tooltip("Hides or shows the probes' plots (G).");
}

void draw_record_button(Widgets& widgets, Sandbox& sandbox) {
  const std::optional<double> length = sandbox.video_length;
  if (widgets.button("record", "", length ? widgets.points(76) : ImGui::GetFrameHeight())) {
    sandbox.video_wanted = !sandbox.video_wanted;
  }
  const ImVec2 centre = icon_centre();
  const float radius = widgets.points(5);
  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  if (length) {
    const ImVec2 corner = ImGui::GetItemRectMin();
    const ImGuiStyle& style = ImGui::GetStyle();
    canvas.AddRectFilled(corner, ImGui::GetItemRectMax(), palette::recording, style.FrameRounding);
    canvas.AddRectFilled({centre.x - radius, centre.y - radius},
                         {centre.x + radius, centre.y + radius}, IM_COL32_WHITE, radius / 3);
    draw_text_at({centre.x + 2 * radius, corner.y + style.FramePadding.y},
                 format_video_length(*length), IM_COL32_WHITE);
  } else {
    canvas.AddCircleFilled(centre, 1.2F * radius, palette::recording);
  }
  widgets.tooltip(length ? "Ends the video (V). The time is its length so far."
                         : "Records a video in the current folder (V).");
}

}  // namespace

void draw_toolbar(Widgets& widgets, Sandbox& sandbox) {
  draw_tools(widgets, sandbox);
  ImGui::SameLine(0, widgets.points(10));
  if (sandbox.state().probes) {
    draw_plots_button(widgets, sandbox);
    ImGui::SameLine(0, widgets.points(3));
  }
  draw_screenshot_button(widgets, sandbox);
  ImGui::SameLine(0, widgets.points(3));
  draw_record_button(widgets, sandbox);
  ImGui::SameLine(0, widgets.points(10));
  if (widgets.button("help", "?", ImGui::GetFrameHeight(), sandbox.help_shown)) {
    sandbox.help_shown = !sandbox.help_shown;
  }
  widgets.tooltip("Mouse and keys (H).");
}

}  // namespace slosh
