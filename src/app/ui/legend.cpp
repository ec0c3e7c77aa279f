#include "app/ui/legend.hpp"

#include <fmt/core.h>

#include <cmath>

#include "app/material_presets.hpp"
#include "render/arrow_lattice.hpp"
#include "render/palette.hpp"
#include "render/picture_scale.hpp"

namespace slosh {
namespace {

ImU32 bar_colour(const ColourScale& colours, float fraction) {
  const glm::vec3 colour = map_colour(colours, fraction);
  return ImGui::ColorConvertFloat4ToU32({colour.r, colour.g, colour.b, 1});
}

void draw_bar(const ColourScale& colours, ImVec2 corner, ImVec2 size) {
  constexpr int pieces = 24;
  for (int i = 0; i < pieces; ++i) {
    const float from = static_cast<float>(i) / pieces;
    const float to = static_cast<float>(i + 1) / pieces;
    const ImU32 left = bar_colour(colours, from);
    const ImU32 right = bar_colour(colours, to);
    ImGui::GetWindowDrawList()->AddRectFilledMultiColor({corner.x + from * size.x, corner.y},
                                                        {corner.x + to * size.x, corner.y + size.y},
                                                        left, right, right, left);
  }
}

void draw_swatches(const Widgets& widgets, const Sandbox& sandbox) {
  // The scene no longer names what an emitter poured earlier, and knows nothing of the dye tool.
  const RunnerState& state = sandbox.state();
  Scene shown = *state.scene;
  for (const std::string& name : state.materials) {
    shown.fluids.push_back({.material = name, .dye = state.statistics.has_dye ? 1.0 : 0.0});
  }
  for (const Swatch& swatch : swatches_of(shown)) {
    const float side = ImGui::GetFontSize();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const glm::vec3 colour = swatch.colour;
    ImGui::GetWindowDrawList()->AddCircleFilled(
        {corner.x + widgets.points(4) + side / 2, corner.y + side / 2}, 0.42F * side,
        ImGui::ColorConvertFloat4ToU32({colour.r, colour.g, colour.b, 1}));
    ImGui::Dummy({side + widgets.points(2), side});
    ImGui::SameLine();
    draw_text(shown.materials.contains(swatch.label)
                  ? material_label(swatch.label, shown, sandbox.initial_scene())
                  : capitalised(swatch.label),
              palette::text, Font::small);
  }
}

}  // namespace

void draw_legend(Widgets& widgets, Sandbox& sandbox) {
  const float width = widgets.points(legend_width);
  const ColourScale colours = sandbox.view().colours;
  std::vector<Option> options;
  options.reserve(colour_fields.size());
  for (const auto& field : colour_fields) {
    options.push_back(
        {std::string(field.name), std::string(field.label), std::string(field.help) + " Key: C."});
  }
  if (const auto chosen =
          widgets.grid("legend", options, static_cast<std::size_t>(colours.field), 3, width)) {
    sandbox.colour_by(colour_fields.at(*chosen).value);
  }

  const FontScope small(Font::small);
  if (colours.field == ColourField::material) {
    draw_swatches(widgets, sandbox);
    return;
  }
  const LegendAxis axis = legend_axis(colours);
  const ImVec2 start = ImGui::GetCursorScreenPos();
  const ImVec2 corner{start.x + widgets.points(4), start.y + widgets.points(4)};
  const ImVec2 bar{width - widgets.points(48), widgets.points(9)};
  const float bottom = corner.y + bar.y;
  ImGui::Dummy({width, widgets.points(30)});
  draw_bar(colours, corner, bar);
  draw_text_at({start.x + width, corner.y - widgets.points(2)}, axis.unit, palette::text, 1);
  for (const LegendTick& tick : axis.ticks) {
    const float x = std::floor(corner.x + static_cast<float>(tick.fraction) * (bar.x - 1));
    ImGui::GetWindowDrawList()->AddRectFilled(
        {x, bottom}, {x + widgets.points(1), bottom + widgets.points(3)}, palette::label);
    draw_text_at({x + 1, bottom + widgets.points(5)}, tick.label, palette::label, 0.5F);
  }
}

void draw_arrow_key(const Widgets& widgets, const Sandbox& sandbox, const Viewport& viewport) {
  // In window units, which stand in for pixels.
  View view = sandbox.view();
  view.size = viewport.size();
  view.pixel_scale = widgets.units_per_point();
  const double speed = round_step(view.colours.full_speed);
  const auto length = static_cast<float>(full_arrow_length(sandbox.scene(), view) /
                                         metres_per_pixel(view) * speed / view.colours.full_speed);
  const float head = std::min(static_cast<float>(arrow_head_length(view)), 0.7F * length);

  const FontScope small(Font::small);
  const ImVec2 start = ImGui::GetCursorScreenPos();
  const ImVec2 tip{start.x + widgets.points(4) + length, start.y + ImGui::GetFontSize() / 2};
  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  canvas.AddRectFilled({tip.x - length, tip.y - head / 8}, {tip.x - head, tip.y + head / 8},
                       palette::text);
  canvas.AddTriangleFilled(tip, {tip.x - head, tip.y + 0.4F * head},
                           {tip.x - head, tip.y - 0.4F * head}, palette::text);
  ImGui::Dummy({tip.x - start.x, 0});
  ImGui::SameLine();
  const PrefixedUnit unit = legend_unit(ColourField::speed, speed);
  draw_text(fmt::format("{:g} {}", speed / unit.size, unit.name), palette::text, Font::small);
}

}  // namespace slosh
