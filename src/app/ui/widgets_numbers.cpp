// The widgets that edit a number.

#include "app/ui/widgets.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <array>
#include <cmath>

namespace slosh {
namespace {

// Where ImGui starts a logarithmic slider whose range includes 0, given three digits.
constexpr double least_logarithmic_value = 1e-3;

Interval shown_range(const SliderScale& scale) {
  return {scale.range.min / scale.unit_size, scale.range.max / scale.unit_size};
}

double slider_fraction(double value, const SliderScale& scale) {
  const auto [low, high] = shown_range(scale);
  value /= scale.unit_size;
  if (value <= low || high <= low) return 0;
  const double start = std::max(low, least_logarithmic_value);
  return std::clamp(scale.logarithmic ? std::log(value / start) / std::log(high / start)
                                      : (value - low) / (high - low),
                    0.0, 1.0);
}

std::string escape_percent_signs(std::string_view text) {
  std::string escaped;
  for (const char character : text) escaped.append(character == '%' ? 2 : 1, character);
  return escaped;
}

}  // namespace

bool Widgets::slider(const std::string& name, double& value, double first_value,
                     const SliderScale& scale, float width) {
  // A bar from zero replaces ImGui's knob, which would cover the number.
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 end{corner.x + width, corner.y + ImGui::GetFrameHeight()};
  const float rounding = ImGui::GetStyle().FrameRounding;
  const auto x_of = [&](double number) {
    return corner.x + (width - points(3)) * static_cast<float>(slider_fraction(number, scale));
  };
  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  canvas.AddRectFilled(corner, end, ImGui::GetColorU32(palette::control), rounding);
  canvas.PushClipRect({x_of(std::min(value, 0.0)), corner.y},
                      {x_of(std::max(value, 0.0)) + points(3), end.y}, true);
  canvas.AddRectFilled(corner, end, ImGui::GetColorU32(palette::accent_dim), rounding);
  canvas.PopClipRect();

  ImGui::PushStyleColor(ImGuiCol_FrameBg, 0U);
  ImGui::PushStyleColor(ImGuiCol_FrameBgHovered, IM_COL32(160, 190, 255, 24));
  ImGui::PushStyleColor(ImGuiCol_FrameBgActive, IM_COL32(160, 190, 255, 36));
  ImGui::SetNextItemWidth(width);
  const std::string format = scale.number_format + escape_percent_signs(scale.unit);
  const Interval shown = shown_range(scale);
  double edited = value / scale.unit_size;
  const bool changed = ImGui::SliderScalar(
      ("##" + name).c_str(), ImGuiDataType_Double, &edited, &shown.min, &shown.max, format.c_str(),
      ImGuiSliderFlags_AlwaysClamp | (scale.logarithmic ? ImGuiSliderFlags_Logarithmic : 0));
  ImGui::PopStyleColor(3);
  remember_place(name);
  const bool restored = ImGui::IsItemClicked(ImGuiMouseButton_Right);
  edited = restored ? first_value : edited * scale.unit_size;
  if (!(changed || restored) || std::isnan(edited)) return false;
  // Rounding to the digits shown can step just outside the range.
  value = std::clamp(edited, scale.range.min, scale.range.max);
  return true;
}

bool Widgets::slider_row(const std::string& name, std::string_view label, std::string_view help,
                         double& value, double first_value, const SliderScale& scale) {
  row(label, help);
  const bool changed = slider(name, value, first_value, scale, remaining_width());
  tooltip(help);
  return changed;
}

void Widgets::vector_row(const std::string& name, std::string_view label, std::string_view unit,
                         std::string_view help, glm::dvec3& value, const glm::dvec3& first_value,
                         double reach, glm::bvec3 axes) {
  for (int axis = 0; axis < 3; ++axis) reach = std::max(reach, std::abs(first_value[axis]));
  const PrefixedUnit shown = fitting_unit(reach, unit == "degrees"     ? "°"
                                                 : unit == "degrees/s" ? "°/s"
                                                                       : unit);
  row(unit.empty() ? std::string(label) : fmt::format("{}, {}", label, shown.name), help);
  // Coarse digits let a drag come to rest on 0.
  const int decimals =
      std::max(1 - static_cast<int>(std::floor(std::log10(reach / shown.size / 2))), 0);

  const float gap = points(3);
  int left = (axes.x ? 1 : 0) + (axes.y ? 1 : 0) + (axes.z ? 1 : 0);
  for (int axis = 0; axis < 3; ++axis) {
    if (!axes[axis]) continue;
    const char letter = "xyz"[axis];
    slider(fmt::format("{}/{}", name, letter), value[axis], first_value[axis],
           {{-reach, reach}, fmt::format("{} %.{}f", letter, decimals), "", false, shown.size},
           std::floor((remaining_width() + gap) / static_cast<float>(left)) - gap);
    value[axis] += 0.0;  // turns -0 into 0
    tooltip(help);
    if (--left > 0) ImGui::SameLine(0, gap);
  }
}

bool Widgets::number(const std::string& name, double& value, double reach, std::string_view unit) {
  const float width = remaining_width();
  ImGui::SetNextItemWidth(width);
  const std::string format = "%.5g " + escape_percent_signs(unit);
  const bool changed =
      ImGui::DragScalar(("##" + name).c_str(), ImGuiDataType_Double, &value,
                        static_cast<float>(reach) / width, nullptr, nullptr, format.c_str());
  remember_place(name);
  return changed;
}

}  // namespace slosh
