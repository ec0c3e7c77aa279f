// The widgets that choose among options.

#include "app/ui/widgets.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace slosh {
namespace {

constexpr std::ptrdiff_t most_list_rows = 16;
constexpr float list_column_width = 190;  // points

#if IMGUI_VERSION_NUM >= 19100
constexpr ImGuiSelectableFlags selectable_stays_open = ImGuiSelectableFlags_NoAutoClosePopups;
#else
constexpr ImGuiSelectableFlags selectable_stays_open = ImGuiSelectableFlags_DontClosePopups;
#endif

std::vector<bool> only(std::size_t current, std::size_t count) {
  std::vector<bool> lit(count);
  if (current < count) lit[current] = true;
  return lit;
}

}  // namespace

std::optional<std::size_t> Widgets::tabs(const std::string& name,
                                         const std::vector<Option>& options, std::size_t current) {
  const FontScope strong(Font::strong);
  const auto width_of = [](const Option& option) {
    return ImGui::CalcTextSize(option.label.c_str()).x;
  };
  float spare = remaining_width();
  for (const Option& option : options) spare -= width_of(option);
  std::optional<std::size_t> clicked;
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (i > 0) ImGui::SameLine(0, 0);
    const std::string item = name + "/" + options[i].name;
    const ImVec2 size{std::floor(width_of(options[i]) + spare / static_cast<float>(options.size())),
                      points(28)};
    if (ImGui::InvisibleButton(item.c_str(), size)) clicked = i;
    remember_place(item);
    const ImVec2 end = ImGui::GetItemRectMax();
    const bool lit = i == current;
    draw_text_at({end.x - size.x / 2, end.y - points(23)}, options[i].label,
                 lit || ImGui::IsItemHovered() ? palette::text : palette::faint, 0.5F);
    ImGui::GetWindowDrawList()->AddRectFilled({end.x - size.x, end.y - points(lit ? 2 : 1)}, end,
                                              lit ? palette::bright_accent : palette::rule);
  }
  return clicked;
}

std::optional<std::size_t> Widgets::segments(const std::string& name,
                                             const std::vector<Option>& options,
                                             std::size_t current, float width) {
  return chips(name, options, only(current, options.size()), width);
}

std::optional<std::size_t> Widgets::grid(const std::string& name,
                                         const std::vector<Option>& options, std::size_t current,
                                         std::size_t columns, float width) {
  std::optional<std::size_t> clicked;
  for (std::size_t first = 0; first < options.size(); first += columns) {
    const auto part = std::span(options).subspan(first, std::min(columns, options.size() - first));
    if (const auto chosen = segments(name, {part.begin(), part.end()}, current - first, width)) {
      clicked = first + *chosen;
    }
  }
  return clicked;
}

std::optional<std::size_t> Widgets::chips(const std::string& name,
                                          const std::vector<Option>& options,
                                          const std::vector<bool>& lit, float width) {
  const float gap = points(3);
  const float pitch = (width + gap) / static_cast<float>(options.size());
  const auto start_of = [&](std::size_t i) { return std::round(static_cast<float>(i) * pitch); };
  std::optional<std::size_t> clicked;
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (i > 0) ImGui::SameLine(0, gap);
    if (button(name + "/" + options[i].name, options[i].label, start_of(i + 1) - start_of(i) - gap,
               lit.at(i))) {
      clicked = i;
    }
    tooltip(options[i].help);
  }
  return clicked;
}

std::optional<std::size_t> Widgets::dropdown(const std::string& name,
                                             const std::vector<Option>& options,
                                             std::size_t current, float width) {
  return list(name, options, only(current, options.size()), options.at(current), width, false);
}

std::optional<std::size_t> Widgets::checklist(const std::string& name,
                                              const std::vector<Option>& options,
                                              const std::vector<bool>& lit,
                                              const std::string& summary) {
  return list(name, options, lit, {.label = summary}, remaining_width(), true);
}

/// Groups stand under one another, and go on in another column once they would be too long.
std::optional<std::size_t> Widgets::list_items(const std::string& name,
                                               const std::vector<Option>& options,
                                               const std::vector<bool>& lit, bool stays_open) {
  std::optional<std::size_t> clicked;
  std::ptrdiff_t rows = 0;
  ImGui::BeginGroup();
  for (std::size_t i = 0; i < options.size(); ++i) {
    const std::string_view group = options[i].group;
    if (!group.empty() && (i == 0 || group != options[i - 1].group)) {
      const std::ptrdiff_t needed = 1 + std::ranges::count(options, group, &Option::group);
      if (rows > 0 && rows + needed > most_list_rows) {
        ImGui::EndGroup();
        ImGui::SameLine(0, points(12));
        ImGui::BeginGroup();
        rows = 0;
      }
      if (rows > 0) ImGui::Dummy({0, points(4)});
      rows += needed;
      draw_text(group, palette::bright_accent, Font::strong);
    }
    const std::string item = name + "/" + options[i].name;
    const ImVec2 start = ImGui::GetCursorScreenPos();
    const float width = group.empty() ? 0 : points(list_column_width);
    if (ImGui::Selectable(("##" + item).c_str(), lit.at(i), stays_open ? selectable_stays_open : 0,
                          {width, points(19)})) {
      clicked = i;
    }
    draw_text_at({start.x, start.y + points(2)}, options[i].label, palette::text);
    remember_place(item);
    tooltip(options[i].help);
  }
  ImGui::EndGroup();
  return clicked;
}

std::optional<std::size_t> Widgets::list(const std::string& name,
                                         const std::vector<Option>& options,
                                         const std::vector<bool>& lit, const Option& shown,
                                         float width, bool stays_open) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 end{corner.x + width, corner.y + ImGui::GetFrameHeight()};
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  std::optional<std::size_t> clicked;

  ImGui::SetNextItemWidth(end.x - corner.x);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, points(8)});
  if (ImGui::BeginCombo(("##" + name).c_str(), "",
                        ImGuiComboFlags_NoArrowButton | ImGuiComboFlags_HeightLargest)) {
    clicked = list_items(name, options, lit, stays_open);
    ImGui::EndCombo();
  } else {
    tooltip(shown.help);
  }
  ImGui::PopStyleVar();
  places_[prefix_ + name] = {corner.x, corner.y, end.x, end.y};

  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  canvas.PushClipRect(corner, {end.x - points(24), end.y}, true);
  draw_text_at({corner.x + padding.x, corner.y + padding.y}, shown.label, palette::text);
  canvas.PopClipRect();
  draw_chevron({end.x - points(14), (corner.y + end.y) / 2}, true);
  return clicked;
}

}  // namespace slosh
