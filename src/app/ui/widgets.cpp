#include "app/ui/widgets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace slosh {
namespace {

constexpr double tooltip_delay = 0.45;  // s
constexpr std::ptrdiff_t most_list_rows = 16;
constexpr float list_column_width = 190;  // points

#if IMGUI_VERSION_NUM >= 19100
constexpr ImGuiSelectableFlags selectable_stays_open = ImGuiSelectableFlags_NoAutoClosePopups;
#else
constexpr ImGuiSelectableFlags selectable_stays_open = ImGuiSelectableFlags_DontClosePopups;
#endif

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

std::vector<bool> only(std::size_t current, std::size_t count) {
  std::vector<bool> lit(count);
  if (current < count) lit[current] = true;
  return lit;
}

}  // namespace

void draw_text(std::string_view text, ImU32 colour, Font font) {
  const FontScope scope(font);
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::TextUnformatted(std::string(text).c_str());
  ImGui::PopStyleColor();
}

void draw_wrapped_text(std::string_view text, float width, ImU32 colour, Font font) {
  ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + width);
  draw_text(text, colour, font);
  ImGui::PopTextWrapPos();
}

void draw_text_at(ImVec2 place, std::string_view text, ImU32 colour, float alignment) {
  const std::string terminated(text);
  place.x -= alignment * ImGui::CalcTextSize(terminated.c_str()).x;
  ImGui::GetWindowDrawList()->AddText(place, ImGui::GetColorU32(colour), terminated.c_str());
}

PrefixedUnit fitting_unit(double largest, std::string_view unit) {
  const bool small = largest < 0.1 && (unit == "m" || unit == "m/s" || unit == "s");
  return small ? prefixed_unit(largest, unit) : PrefixedUnit{1, std::string(unit)};
}

void Widgets::begin_frame(const DisplayScale& scale) {
  units_per_point_ = scale.units_per_point();
  places_.clear();
}

float Widgets::points(float count) const {
  return static_cast<float>(std::round(count * units_per_point_));
}

void Widgets::heading(std::string_view title) const {
  ImGui::Dummy({0, points(3)});
  draw_text(title, palette::text, Font::strong);
  const float y = std::round((ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2);
  ImGui::GetWindowDrawList()->AddLine({ImGui::GetItemRectMax().x + points(10), y},
                                      {ImGui::GetItemRectMin().x + remaining_width(), y},
                                      palette::rule);
}

bool Widgets::fold(const std::string& name, std::string_view title, std::string_view summary,
                   bool in_use) {
  const std::string item = "fold/" + name;
  bool open = folds_.contains(item) ? folds_.at(item) : in_use;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  if (ImGui::InvisibleButton(item.c_str(), {remaining_width(), points(24)})) {
    folds_[item] = open = !open;
    // What opens at the bottom would otherwise be out of sight.
    const float depth = (corner.y - ImGui::GetWindowPos().y) / ImGui::GetWindowHeight();
    if (open && depth > 0.5F) ImGui::SetScrollHereY(0.5F);
  }
  remember_place(item);

  const ImVec2 end = ImGui::GetItemRectMax();
  ImGui::GetWindowDrawList()->AddLine(corner, {end.x, corner.y}, palette::rule);
  draw_chevron({corner.x + points(5), corner.y + points(15)}, open);
  if (!open) {
    const FontScope small(Font::small);
    draw_text_at({end.x, corner.y + points(8)}, summary, palette::faint, 1);
  }
  const FontScope strong(Font::strong);
  draw_text_at({corner.x + points(16), corner.y + points(7)}, title,
               ImGui::IsItemHovered() ? palette::bright_accent : palette::text);
  return open;
}

void Widgets::draw_chevron(ImVec2 centre, bool down) const {
  const float arm = points(4);
  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  for (const ImVec2 point : {ImVec2{-arm, -arm / 2}, {0, arm / 2}, {arm, -arm / 2}}) {
    canvas.PathLineTo(
        {centre.x + (down ? point.x : point.y), centre.y + (down ? point.y : point.x)});
  }
  canvas.PathStroke(ImGui::GetColorU32(palette::label), 0, points(3) / 2);
}

void Widgets::note(std::string_view text) {
  draw_wrapped_text(text, remaining_width(), palette::faint, Font::small);
}

void Widgets::readout_row(std::string_view label, std::string_view help, std::string_view text) {
  row(label, help);
  draw_text(text);
  tooltip(help);
}

void Widgets::row(std::string_view label, std::string_view help) {
  const float start = ImGui::GetCursorPosX();
  ImGui::AlignTextToFramePadding();
  draw_text(label, palette::label);
  tooltip(help);
  ImGui::SameLine(start + std::max(points(label_width), ImGui::GetItemRectSize().x + points(4)));
}

void Widgets::tooltip(std::string_view help) {
  if (help.empty() || !ImGui::IsItemHovered() || ImGui::IsItemActive()) return;
  const ImVec2 corner = ImGui::GetItemRectMin();
  const bool still_there = corner.x == hovered_corner_.x && corner.y == hovered_corner_.y &&
                           ImGui::GetFrameCount() <= hovered_frame_ + 1;
  if (!still_there) hovered_since_ = ImGui::GetTime();
  hovered_corner_ = corner;
  hovered_frame_ = ImGui::GetFrameCount();
  if (ImGui::GetTime() - hovered_since_ < tooltip_delay) return;

  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {points(10), points(8)});
  ImGui::BeginTooltip();
  draw_wrapped_text(help, points(300), palette::text);
  ImGui::EndTooltip();
  ImGui::PopStyleVar();
}

bool Widgets::button(const std::string& name, std::string_view label, float width, bool lit) {
  ImGui::PushStyleColor(ImGuiCol_Button, lit ? palette::accent : palette::control);
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                        lit ? palette::accent_hovered : palette::control_hovered);
  const bool clicked = ImGui::Button(("##" + name).c_str(), {width, 0});
  ImGui::PopStyleColor(2);
  const ImVec2 corner = ImGui::GetItemRectMin();
  draw_text_at({corner.x + width / 2, corner.y + ImGui::GetStyle().FramePadding.y}, label,
               lit ? IM_COL32_WHITE : palette::text, 0.5F);
  remember_place(name);
  return clicked;
}

bool Widgets::swatch(const std::string& name, const glm::vec3& colour, float width, bool lit) {
  const bool clicked = button(name, "", width, lit);
  const ImVec2 corner = ImGui::GetItemRectMin();
  const ImVec2 end = ImGui::GetItemRectMax();
  ImGui::GetWindowDrawList()->AddCircleFilled(
      {(corner.x + end.x) / 2, (corner.y + end.y) / 2}, points(7),
      ImGui::GetColorU32({colour.r, colour.g, colour.b, 1}));
  return clicked;
}

void Widgets::colour_picker(const std::string& name, glm::dvec3& colour,
                            const glm::dvec3& first_colour) {
  glm::vec3 edited(colour);
  if (ImGui::ColorButton(name.c_str(), {edited.r, edited.g, edited.b, 1},
                         ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoDragDrop,
                         {remaining_width(), ImGui::GetFrameHeight()})) {
    ImGui::OpenPopup(name.c_str());
  }
  remember_place(name);
  if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) colour = first_colour;
  if (!ImGui::BeginPopup(name.c_str())) return;
  ImGui::SetNextItemWidth(points(200));
  if (ImGui::ColorPicker3("##picker", &edited.r,
                          ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoInputs |
                              ImGuiColorEditFlags_NoOptions)) {
    colour = edited;
  }
  remember_place(name + "/picker");
  ImGui::EndPopup();
}

void Widgets::progress_bar(double share, float width) const {
  ImGui::Dummy({width, points(5)});
  const ImVec2 corner = ImGui::GetItemRectMin();
  const ImVec2 end = ImGui::GetItemRectMax();
  const float done = width * static_cast<float>(std::clamp(share, 0.0, 1.0));
  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  canvas.AddRectFilled(corner, end, palette::control, points(2));
  canvas.AddRectFilled(corner, {corner.x + done, end.y}, palette::bright_accent, points(2));
}

void Widgets::toggle(const std::string& name, std::string_view label, std::string_view help,
                     bool& on) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float track = points(34);
  const float indent = track + points(7);
  const ImVec2 size{indent + ImGui::CalcTextSize(std::string(label).c_str()).x,
                    ImGui::GetFrameHeight()};
  if (ImGui::InvisibleButton(name.c_str(), size)) on = !on;
  remember_place(name);

  const float radius = points(9);
  const float y = corner.y + size.y / 2;
  const ImU32 off = ImGui::IsItemHovered() ? palette::control_hovered : palette::control;
  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  canvas.AddRectFilled({corner.x, y - radius}, {corner.x + track, y + radius},
                       on ? palette::accent : off, radius);
  canvas.AddCircleFilled({corner.x + (on ? track - radius : radius), y}, points(6),
                         on ? IM_COL32_WHITE : palette::faint);
  draw_text_at({corner.x + indent, corner.y + ImGui::GetStyle().FramePadding.y}, label,
               palette::label);
  tooltip(help);
}

void Widgets::toggle_row(const std::string& name, std::string_view label, std::string_view help,
                         bool& on) {
  row(label, help);
  toggle(name, "", help, on);
}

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

bool Widgets::text_field(const std::string& name, std::string& text, const std::string& hint,
                         float width) {
  std::array<char, 4096> buffer{};
  text.copy(buffer.data(), buffer.size() - 1);
  ImGui::SetNextItemWidth(width);
  const bool entered =
      ImGui::InputTextWithHint(("##" + name).c_str(), hint.c_str(), buffer.data(), buffer.size(),
                               ImGuiInputTextFlags_EnterReturnsTrue);
  text = buffer.data();
  remember_place(name);
  return entered;
}

void Widgets::remember_place(const std::string& name) {
  const ImVec2 corner = ImGui::GetItemRectMin();
  const ImVec2 end = ImGui::GetItemRectMax();
  places_[prefix_ + name] = {corner.x, corner.y, end.x, end.y};
}

NameScope::NameScope(Widgets& widgets, const char* prefix)
    : widgets_(widgets), outer_(widgets.prefix_) {
  widgets_.prefix_ += prefix;
  ImGui::PushID(prefix);
}

NameScope::~NameScope() {
  ImGui::PopID();
  widgets_.prefix_.swap(outer_);
}

}  // namespace slosh
