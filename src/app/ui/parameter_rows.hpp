#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <glm/vec3.hpp>

#include "app/ui/widgets.hpp"
#include "scene/temperature.hpp"

// Controls that take their name, label, range and tooltip from a parameter's declaration.

namespace slosh {

template <class Enum>
std::vector<Option> options_for(Enum tag) {
  std::vector<Option> options;
  for (const auto& choice : choices(tag)) {
    options.push_back(
        {std::string(choice.name), std::string(choice.label), std::string(choice.help)});
  }
  return options;
}

template <class Owner, class Value>
Option option_for(const Parameter<Owner, Value>& parameter) {
  return {std::string(parameter.key), std::string(parameter.label), std::string(parameter.help)};
}

/// A few choices stand side by side, and more go into a list.
template <class Owner, class Enum>
void choose(Widgets& widgets, const Parameter<Owner, Enum>& parameter, Owner& owner) {
  Enum& value = parameter.of(owner);
  const std::string name(parameter.key);
  std::vector<Option> options = options_for(value);
  while (!parameter.range.contains(static_cast<double>(options.size() - 1))) options.pop_back();
  const auto current = static_cast<std::size_t>(value);
  const auto chosen = options.size() <= 4
                          ? widgets.segments(name, options, current, remaining_width())
                          : widgets.dropdown(name, options, current);
  if (chosen) value = choices(value).at(*chosen).value;
}

template <class Owner, class Enum>
void choice_row(Widgets& widgets, const Parameter<Owner, Enum>& parameter, Owner& owner) {
  widgets.row(parameter.label, parameter.help);
  choose(widgets, parameter, owner);
}

/// Returns the new value when it changes. The unit is the parameter's unless `scale` has one.
template <class Owner, class Value>
std::optional<double> slider_row(Widgets& widgets, const Parameter<Owner, Value>& parameter,
                                 double value, double first_value, SliderScale scale) {
  if (scale.unit.empty()) {
    const PrefixedUnit unit =
        fitting_unit(std::max(-scale.range.min, scale.range.max), parameter.unit);
    scale.unit = " " + unit.name;
    scale.unit_size = unit.size;
  }
  const bool changed = widgets.slider_row(std::string(parameter.key), parameter.label,
                                          parameter.help, value, first_value, scale);
  return changed ? std::optional(value) : std::nullopt;
}

template <class Owner>
void logarithmic_row(Widgets& widgets, const Parameter<Owner, double>& parameter, Owner& owner,
                     const Owner& initial) {
  double& value = parameter.of(owner);
  value = slider_row(widgets, parameter, value, parameter.of(initial),
                     {parameter.range, "%.3g", "", true})
              .value_or(value);
}

/// A slider's usual range, widened for a scene that has something else.
inline Interval including(const Interval& usual, double value) {
  return {std::min(usual.min, value), std::max(usual.max, value)};
}

template <class Owner>
void linear_row(Widgets& widgets, const Parameter<Owner, double>& parameter, Owner& owner,
                const Owner& initial, const Interval& usual) {
  double& value = parameter.of(owner);
  const double first = std::max(parameter.of(initial), usual.min);
  value = slider_row(widgets, parameter, value, first, {including(usual, first)}).value_or(value);
}

/// The range of `scale` is widened for a scene that has something else.
template <class Owner>
void scaled_row(Widgets& widgets, const Parameter<Owner, double>& parameter, Owner& owner,
                const Owner& initial, SliderScale scale) {
  double& value = parameter.of(owner);
  scale.range = including(scale.range, parameter.of(initial));
  value = slider_row(widgets, parameter, value, parameter.of(initial), scale).value_or(value);
}

template <class Owner>
void toggle_row(Widgets& widgets, const Parameter<Owner, bool>& parameter, Owner& owner) {
  widgets.toggle_row(std::string(parameter.key), parameter.label, parameter.help,
                     parameter.of(owner));
}

/// In kelvin, with `value` in degrees Celsius beside it.
inline SliderScale temperature_scale(double value, double first_value) {
  return {including({223.15, 423.15}, first_value), "%.1f",
          fmt::format(" K  ·  {:.0f} °C", std::round(value - zero_celsius) + 0.0)};
}

/// A switch for whether the temperature is given, and then its slider, or else the words `absent`.
/// It begins at `fallback` unless the scene had one.
template <class Owner>
void temperature_row(Widgets& widgets, const Parameter<Owner, std::optional<double>>& parameter,
                     Owner& owner, const Owner& initial, double fallback, std::string_view absent) {
  std::optional<double>& temperature = parameter.of(owner);
  const std::string name(parameter.key);
  bool given = temperature.has_value();
  widgets.toggle_row(name + "/given", parameter.label, parameter.help, given);
  ImGui::SameLine(0, 0);
  if (!given) {
    temperature.reset();
    return draw_text(absent, palette::faint);
  }
  const double first = parameter.of(initial).value_or(fallback);
  double value = temperature.value_or(first);
  widgets.slider(name, value, first, temperature_scale(value, first), remaining_width());
  widgets.tooltip(parameter.help);
  temperature = value;
}

/// A slider for each of `axes`, which reaches as far to either side of 0.
template <class Owner>
void vector_row(Widgets& widgets, const Parameter<Owner, glm::dvec3>& parameter, Owner& owner,
                const Owner& initial, double reach, glm::bvec3 axes) {
  widgets.vector_row(std::string(parameter.key), parameter.label, parameter.unit, parameter.help,
                     parameter.of(owner), parameter.of(initial), reach, axes);
}

}  // namespace slosh
