#include "app/ui/settings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "app/ui/material_controls.hpp"
#include "app/ui/parameter_rows.hpp"
#include "output/quantities.hpp"
#include "scene/parameters.hpp"

namespace slosh {
namespace {

constexpr double strongest_usual_gravity = 30;  // m/s^2

/// A setting that is put back to its default follows the kernel or the solver again.
void draw_support_and_tolerance(Widgets& widgets, const SolverSettings& initial,
                                SolverSettings& solver) {
  SolverSettings restored = solver;
  restored.support = initial.support;
  restored.max_compression = initial.max_compression;

  const Interval supports = support_range(solver.kernel);
  const double first_support = restored.support_or_default();
  if (const auto support = slider_row(widgets, parameters::support, solver.support_or_default(),
                                      first_support, {supports, "%.2f"})) {
    solver.support = *support == first_support ? initial.support : support;
  }
  if (solver.support) solver.support = std::max(*solver.support, supports.min);

  const auto [least, most] = parameters::max_compression.range;
  const double first_percent = 100 * restored.max_compression_or_default();
  if (const auto percent = slider_row(widgets, parameters::max_compression,
                                      100 * solver.max_compression_or_default(), first_percent,
                                      {{100 * least, 100 * most}, "%.3g", " %", true})) {
    solver.max_compression = *percent == first_percent ? initial.max_compression
                                                       : std::clamp(*percent / 100, least, most);
  }
}

void draw_tension(Widgets& widgets, const Sandbox& sandbox, SolverSettings& solver) {
  const bool acts = sandbox.state().statistics.has_tension;
  std::vector<Option> models = options_for(TensionModel{});
  models.insert(models.begin(),
                {"automatic", "Automatic",
                 "The default model, if the spacing is fine enough for it to matter."});
  const std::size_t current =
      solver.tension_model ? 1 + static_cast<std::size_t>(*solver.tension_model) : 0;
  if (!widgets.fold("tension", "Surface tension", acts ? models.at(current).label : "Not acting",
                    acts)) {
    return;
  }
  const auto& parameter = parameters::tension_model;
  widgets.row("Model", parameter.help);
  if (const auto chosen = widgets.dropdown(std::string(parameter.key), models, current)) {
    solver.tension_model =
        *chosen > 0 ? std::optional(static_cast<TensionModel>(*chosen - 1)) : std::nullopt;
  }
  if (!acts) explain_missing_tension(sandbox);
}

void draw_viscosity(Widgets& widgets, const Statistics& statistics, const SolverSettings& initial,
                    SolverSettings& solver) {
  const int iterations = statistics.viscosity_iterations;
  const std::string now = iterations > 0 ? fmt::format("Implicit, {} iteration{}", iterations,
                                                       iterations == 1 ? "" : "s")
                                         : "Explicit";
  if (!widgets.fold("viscosity", "Viscosity", now, false)) return;
  choice_row(widgets, parameters::viscosity_solver, solver);
  widgets.readout_row("Last step", "How the last step applied the viscosity.", now);
  scaled_row(widgets, parameters::artificial_viscosity, solver, initial,
             {{0, 1}, "%.3g", "", true});
  scaled_row(widgets, parameters::xsph, solver, initial, {{0, 0.5}, "%.2f"});
  logarithmic_row(widgets, parameters::damping, solver, initial);
  widgets.readout_row(
      "Viscosity floor",
      "The fluid acts as if its viscosity were at least this. It comes from the damping, and "
      "shrinks as the resolution rises.",
      fmt::format("{:.3g} {}", statistics.numerical_viscosity, parameters::viscosity.unit));
}

int corrections_in(const SolverSettings& solver) {
  return (solver.density_filter != DensityFilter::none ? 1 : 0) +
         (solver.gradient_correction ? 1 : 0) + (solver.artificial_pressure > 0 ? 1 : 0);
}

void draw_corrections(Widgets& widgets, const SolverSettings& initial, SolverSettings& solver) {
  const int count = corrections_in(solver);
  if (!widgets.fold("corrections", "Corrections",
                    count > 0 ? fmt::format("{} in use", count) : "None",
                    corrections_in(initial) > 0)) {
    return;
  }
  choice_row(widgets, parameters::density_filter, solver);
  toggle_row(widgets, parameters::gradient_correction, solver);
  scaled_row(widgets, parameters::artificial_pressure, solver, initial, {{0, 0.5}, "%.2f"});
}

/// In degrees from straight down, towards +x.
double tilt_of(glm::dvec3 gravity) {
  return glm::dvec2(gravity) == glm::dvec2(0) ? 0 : glm::degrees(std::atan2(gravity.x, -gravity.y));
}

void draw_gravity(Widgets& widgets, glm::dvec3 initial, glm::dvec3& gravity) {
  const double strength = glm::length(gravity);
  const double strongest =
      std::clamp(glm::length(initial), strongest_usual_gravity, parameters::gravity.range.max);
  if (const auto wanted = slider_row(widgets, parameters::gravity, strength, glm::length(initial),
                                     {{0, strongest}, "%.2f"})) {
    gravity = *wanted * (strength > 0 ? gravity / strength : glm::dvec3(0, -1, 0));
  }

  double tilt = tilt_of(gravity);
  if (widgets.slider_row("tilt", "Gravity angle", "Turns gravity sideways, and leaves it so.", tilt,
                         tilt_of(initial), {{-180, 180}, "%.0f", "°"})) {
    const double in_plane = std::hypot(gravity.x, gravity.y);
    gravity.x = in_plane * std::sin(glm::radians(tilt));
    gravity.y = -in_plane * std::cos(glm::radians(tilt));
  }
}

}  // namespace

void draw_settings(Widgets& widgets, KernelPlot& kernel_plot, Sandbox& sandbox) {
  Scene scene = sandbox.scene();
  const Scene& initial = sandbox.initial_scene();

  widgets.heading(parameters::method.label);
  choose(widgets, parameters::method, scene.solver);
  if (scene.solver.method == SolverMethod::wcsph) {
    choice_row(widgets, parameters::equation_of_state, scene.solver);
    choice_row(widgets, parameters::density_method, scene.solver);
  }
  choice_row(widgets, parameters::kernel, scene.solver);
  kernel_plot.draw(widgets, *sandbox.state().scene);
  draw_support_and_tolerance(widgets, initial.solver, scene.solver);

  widgets.heading("Gravity and walls");
  draw_gravity(widgets, initial.gravity, scene.gravity);
  choice_row(widgets, parameters::wall_model, scene.solver);
  if (scene.solver.wall_model == WallModel::reflection) {
    linear_row(widgets, parameters::restitution, scene.solver, initial.solver,
               parameters::restitution.range);
  }

  ImGui::Spacing();
  draw_tension(widgets, sandbox, scene.solver);
  draw_viscosity(widgets, sandbox.state().statistics, initial.solver, scene.solver);
  draw_corrections(widgets, initial.solver, scene.solver);
  sandbox.change_scene(scene);
}

}  // namespace slosh
