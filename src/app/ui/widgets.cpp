#include "app/ui/widgets.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <array>
#include <cmath>

namespace slosh {
namespace {

constexpr double tooltip_delay = 0.45;  // s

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
