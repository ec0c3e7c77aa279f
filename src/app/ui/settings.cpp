#include "app/ui/settings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "app/ui/quantities.hpp"
#include "scene/parameters.hpp"

namespace slosh {
namespace {

constexpr double strongest_usual_gravity = 30;  // m/s^2

template <class Enum>
std::vector<Option> options_for(Enum tag) {
  std::vector<Option> options;
  for (const auto& choice : choices(tag)) {
    options.push_back(
        {std::string(choice.name), std::string(choice.label), std::string(choice.help)});
  }
  return options;
}

/// A few choices stand side by side, and more go into a list.
template <class Owner, class Enum>
void choose(Widgets& widgets, const Parameter<Owner, Enum>& parameter, Owner& owner) {
  Enum& value = parameter.of(owner);
  const std::string name(parameter.key);
  const std::vector<Option> options = options_for(value);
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
                                 double value, SliderScale scale) {
  if (scale.unit.empty()) scale.unit = fmt::format(" {}", parameter.unit);
  widgets.row(parameter.label, parameter.help);
  const bool changed = widgets.slider(std::string(parameter.key), value, scale, remaining_width());
  widgets.tooltip(parameter.help);
  return changed ? std::optional(value) : std::nullopt;
}

void draw_kernel(Widgets& widgets, KernelPlot& plot, const Scene& running, SolverSettings& solver) {
  choice_row(widgets, parameters::kernel, solver);
  const Range supports = support_range(solver.kernel);
  if (solver.support) solver.support = std::max(*solver.support, supports.min);
  plot.draw(widgets, running);
  if (const auto support = slider_row(widgets, parameters::support, solver.support_or_default(),
                                      {supports, "%.2f"})) {
    solver.support = support;
  }
}

void draw_accuracy(Widgets& widgets, const Statistics& statistics, SolverSettings& solver) {
  const Range tolerances = parameters::max_compression.range;
  if (const auto percent = slider_row(
          widgets, parameters::max_compression, 100 * solver.max_compression_or_default(),
          {{100 * tolerances.min, 100 * tolerances.max}, "%.3g", " %", true})) {
    solver.max_compression = std::clamp(*percent / 100, tolerances.min, tolerances.max);
  }
  solver.damping = slider_row(widgets, parameters::damping, solver.damping,
                              {parameters::damping.range, "%.4f", "", true})
                       .value_or(solver.damping);

  constexpr std::string_view floor_help =
      "The fluid acts as if its viscosity were at least this. It comes from the damping, and "
      "shrinks as the resolution rises.";
  widgets.row("Viscosity floor", floor_help);
  draw_text(fmt::format("{:.3g} {}", statistics.numerical_viscosity, parameters::viscosity.unit));
  widgets.tooltip(floor_help);
}

void draw_gravity(Widgets& widgets, const Scene& initial, glm::dvec3& gravity) {
  const double strength = glm::length(gravity);
  const double strongest = std::min(std::max(strongest_usual_gravity, glm::length(initial.gravity)),
                                    parameters::gravity.range.max);
  if (const auto wanted =
          slider_row(widgets, parameters::gravity, strength, {{0, strongest}, "%.2f"})) {
    gravity = *wanted * (strength > 0 ? gravity / strength : glm::dvec3(0, -1, 0));
  }

  constexpr std::string_view tilt_help = "Turns gravity sideways, as if you tipped the tank.";
  const double in_plane = std::hypot(gravity.x, gravity.y);
  double tilt = in_plane > 0 ? glm::degrees(std::atan2(gravity.x, -gravity.y)) : 0;
  widgets.row("Tilt", tilt_help);
  if (widgets.slider("tilt", tilt, {{-180, 180}, "%.0f", "°"}, remaining_width())) {
    gravity.x = in_plane * std::sin(glm::radians(tilt));
    gravity.y = -in_plane * std::cos(glm::radians(tilt));
  }
  widgets.tooltip(tilt_help);
}

}  // namespace

void draw_settings(Widgets& widgets, KernelPlot& kernel_plot, Sandbox& sandbox) {
  Scene scene = sandbox.scene();

  widgets.heading(parameters::method.label);
  choose(widgets, parameters::method, scene.solver);
  if (scene.solver.method == SolverMethod::wcsph) {
    choice_row(widgets, parameters::equation_of_state, scene.solver);
    choice_row(widgets, parameters::density_method, scene.solver);
  }
  draw_kernel(widgets, kernel_plot, *sandbox.state().scene, scene.solver);
  draw_accuracy(widgets, sandbox.state().statistics, scene.solver);

  widgets.heading("Fluid and tank");
  double& viscosity = scene.material().viscosity;
  viscosity = slider_row(widgets, parameters::viscosity, viscosity,
                         {parameters::viscosity.range, "%.3g", "", true})
                  .value_or(viscosity);
  draw_gravity(widgets, sandbox.initial_scene(), scene.gravity);
  choice_row(widgets, parameters::walls, scene.domain);

  sandbox.change_scene(scene);
}

}  // namespace slosh
