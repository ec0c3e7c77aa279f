#pragma once

#include <imgui.h>

#include <cstddef>
#include <glm/vec3.hpp>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/ui/theme.hpp"
#include "core/parameter.hpp"
#include "render/legend_axis.hpp"

namespace slosh {

inline constexpr float label_width = 108;  // points

struct Option {
  std::string name;  // identifies it; never the user's text
  std::string label;
  std::string help;
  std::string_view group;  // a list shows it as a heading
};

struct SliderScale {
  Interval range;
  std::string number_format = "%.3g";
  std::string unit;
  bool logarithmic = false;
  double unit_size = 1;  // of `unit`, in that of the value and the range
};

/// `unit`, or for small lengths, speeds and times one with a prefix.
PrefixedUnit fitting_unit(double largest, std::string_view unit);

/// Left, top, right and bottom, in window units.
using WidgetPlaces = std::map<std::string, ImVec4, std::less<>>;

// Text is always drawn as it is, never taken as a format or an ImGui id.
void draw_text(std::string_view text, ImU32 colour = palette::text, Font font = Font::body);
void draw_wrapped_text(std::string_view text, float width, ImU32 colour, Font font = Font::body);
/// `alignment` is the part of the text's width that lies left of `place`.
void draw_text_at(ImVec2 place, std::string_view text, ImU32 colour, float alignment = 0);

inline float remaining_width() { return ImGui::GetContentRegionAvail().x; }

/// The sandbox's controls. Each has a `name`, under which its place on the screen is kept.
class Widgets {
 public:
  void begin_frame(const DisplayScale& scale);
  const WidgetPlaces& places() const { return places_; }

  float units_per_point() const { return static_cast<float>(units_per_point_); }
  /// In whole window units.
  float points(float count) const;

  void heading(std::string_view title) const;
  /// A heading that a click opens or closes, and that shows `summary` while closed. Returns whether
  /// it is open, which it is if `in_use`, until it is clicked.
  bool fold(const std::string& name, std::string_view title, std::string_view summary, bool in_use);
  /// Small print across the panel.
  static void note(std::string_view text);
  /// Starts a row whose control fills the rest of the width.
  void row(std::string_view label, std::string_view help);
  void readout_row(std::string_view label, std::string_view help, std::string_view text);
  /// For the last item.
  void tooltip(std::string_view help);

  /// `share` is from 0 to 1.
  void progress_bar(double share, float width) const;

  bool button(const std::string& name, std::string_view label, float width, bool lit = false);
  /// A button of an sRGB colour.
  bool swatch(const std::string& name, const glm::vec3& colour, float width, bool lit);
  /// Fills the row with an sRGB colour, and opens a picker. A right click sets `first_colour`.
  void colour_picker(const std::string& name, glm::dvec3& colour, const glm::dvec3& first_colour);
  /// A switch, with `label` to its right.
  void toggle(const std::string& name, std::string_view label, std::string_view help, bool& on);
  void toggle_row(const std::string& name, std::string_view label, std::string_view help, bool& on);

  // These return the index of the option that was clicked.
  std::optional<std::size_t> segments(const std::string& name, const std::vector<Option>& options,
                                      std::size_t current, float width);
  std::optional<std::size_t> tabs(const std::string& name, const std::vector<Option>& options,
                                  std::size_t current);
  std::optional<std::size_t> dropdown(const std::string& name, const std::vector<Option>& options,
                                      std::size_t current, float width = remaining_width());
  /// Segments in rows of `columns`.
  std::optional<std::size_t> grid(const std::string& name, const std::vector<Option>& options,
                                  std::size_t current, std::size_t columns, float width);
  // Segments and a dropdown in which any number of options can be `lit`.
  std::optional<std::size_t> chips(const std::string& name, const std::vector<Option>& options,
                                   const std::vector<bool>& lit, float width);
  std::optional<std::size_t> checklist(const std::string& name, const std::vector<Option>& options,
                                       const std::vector<bool>& lit, const std::string& summary);

  /// Returns whether Enter was pressed.
  bool text_field(const std::string& name, std::string& text, const std::string& hint, float width);

  /// A right click sets `first_value`.
  bool slider(const std::string& name, double& value, double first_value, const SliderScale& scale,
              float width);
  bool slider_row(const std::string& name, std::string_view label, std::string_view help,
                  double& value, double first_value, const SliderScale& scale);
  /// Its sliders are called `name`/x, and so on.
  void vector_row(const std::string& name, std::string_view label, std::string_view unit,
                  std::string_view help, glm::dvec3& value, const glm::dvec3& first_value,
                  double reach, glm::bvec3 axes);
  /// For a number with no useful bounds. Dragging across the control changes it by about `reach`.
  bool number(const std::string& name, double& value, double reach, std::string_view unit);

 private:
  friend class NameScope;

  std::optional<std::size_t> list(const std::string& name, const std::vector<Option>& options,
                                  const std::vector<bool>& lit, const Option& shown, float width,
                                  bool stays_open);
  std::optional<std::size_t> list_items(const std::string& name, const std::vector<Option>& options,
                                        const std::vector<bool>& lit, bool stays_open);
  void draw_chevron(ImVec2 centre, bool down) const;
  void remember_place(const std::string& name);

  double units_per_point_ = 1;
  WidgetPlaces places_;
  std::string prefix_;
  std::map<std::string, bool> folds_;  // those that the user has opened or closed
  ImVec2 hovered_corner_;
  double hovered_since_ = 0;
  int hovered_frame_ = 0;
};

/// Puts `prefix` before the controls' names for as long as it lives, so that a key can have two.
class NameScope {
 public:
  NameScope(Widgets& widgets, const char* prefix);
  NameScope(const NameScope&) = delete;
  NameScope& operator=(const NameScope&) = delete;
  ~NameScope();

 private:
  Widgets& widgets_;
  std::string outer_;
};

}  // namespace slosh
