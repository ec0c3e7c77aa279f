#include "app/ui/tool_icons.hpp"

#include <cmath>
#include <initializer_list>
#include <numbers>

namespace slosh {
namespace {

constexpr float pi = std::numbers::pi_v<float>;

/// A disc that is drawn out to `tip`, which is in radii from its centre.
void draw_teardrop(ImDrawList& canvas, ImVec2 centre, float radius, ImVec2 tip, ImU32 colour) {
  const float towards = std::atan2(tip.y, tip.x);
  const float tangent = std::acos(1 / std::hypot(tip.x, tip.y));
  canvas.PathArcTo(centre, radius, towards + tangent, towards + 2 * pi - tangent, 16);
  canvas.PathLineTo({centre.x + radius * tip.x, centre.y + radius * tip.y});
  canvas.PathFillConvex(colour);
}

void draw_snowflake(ImDrawList& canvas, ImVec2 centre, float unit) {
  constexpr ImU32 ice = IM_COL32(190, 232, 255, 255);
  const auto from = [&](ImVec2 start, float angle, float length) {
    return ImVec2{start.x + length * unit * std::sin(angle),
                  start.y + length * unit * std::cos(angle)};
  };
  for (int arm = 0; arm < 6; ++arm) {
    const float angle = pi / 3 * static_cast<float>(arm);
    const ImVec2 fork = from(centre, angle, 4.5F);
    canvas.AddLine(centre, from(centre, angle, 8), ice, 1.3F * unit);
    for (const float side : {-1.0F, 1.0F})
      canvas.AddLine(fork, from(fork, angle + side, 3), ice, unit);
  }
}

}  // namespace

void draw_tool_icon(ImDrawList& canvas, Tool tool, ImVec2 centre, float unit) {
  const auto at = [&](float x, float y) {
    return ImVec2{centre.x + x * unit, centre.y + y * unit};
  };
  if (tool == Tool::heat) {
    constexpr ImU32 orange = IM_COL32(255, 126, 48, 255);
    draw_teardrop(canvas, at(0, 2.5F), 5.5F * unit, {0.3F, -2}, orange);
    draw_teardrop(canvas, at(-2, 2), 3.5F * unit, {-0.8F, -2}, orange);
    draw_teardrop(canvas, at(0, 4.5F), 2.8F * unit, {0, -2}, IM_COL32(255, 226, 110, 255));
  } else if (tool == Tool::cool) {
    draw_snowflake(canvas, at(-0.5F, -0.5F), unit);
  } else {
    draw_teardrop(canvas, at(0, 2.5F), 5 * unit, {0, -2.1F}, IM_COL32(250, 84, 140, 255));
  }
}

}  // namespace slosh
