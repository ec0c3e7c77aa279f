#include "app/ui/material_controls.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "app/material_presets.hpp"
#include "app/scene_edits.hpp"
#include "app/ui/droplet_table.hpp"
#include "app/ui/parameter_rows.hpp"
#include "output/quantities.hpp"
#include "scene/limits.hpp"
#include "scene/material_needs.hpp"
#include "scene/parameters.hpp"

namespace slosh {
namespace {

void draw_presets(Widgets& widgets, Material& material) {
  std::vector<Option> options;
  for (std::size_t i = 0; i < material_presets.size(); ++i) {
    const Material& preset = preset_material(i);
    options.push_back(
        {std::string(material_presets.at(i)), capitalised(material_presets.at(i)),
         fmt::format("Turns it into {}: {:g} kg/m³, {:g} Pa s, {:g} mN/m.", material_presets.at(i),
                     preset.density, preset.viscosity, 1000 * preset.surface_tension)});
  }
  if (const auto chosen = widgets.grid(
          "preset", options, preset_of(material).value_or(options.size()), 3, remaining_width())) {
    material = preset_material(*chosen);
  }
}

/// From air's to beyond mercury's, as far as the other materials in use allow.
Interval densities_for(const std::string& name, const RunnerState& state) {
  Interval range{1, 20000};
  for (const std::string& other : state.materials) {
    if (other == name) continue;
    const double density = state.scene->materials.at(other).density;
    range = {std::max(range.min, density / limits::max_density_ratio),
             std::min(range.max, density * limits::max_density_ratio)};
  }
  return range;
}

void draw_constants(Widgets& widgets, Material& material, const Material& first,
                    const Interval& densities) {
  scaled_row(widgets, parameters::density, material, first,
             {densities, material.density < 100 ? "%.1f" : "%.0f", "", true});
  logarithmic_row(widgets, parameters::viscosity, material, first);
  scaled_row(widgets, parameters::surface_tension, material, first,
             {{0, 1}, "%.3g", " mN/m", true, 1e-3});
  widgets.row(parameters::colour.label, "Click to choose it. A right click puts it back.");
  widgets.colour_picker("fluid_colour", material.colour, first.colour);
  scaled_row(widgets, parameters::opacity, material, first, {{0, 1}, "%.2f"});
}

void draw_shear(Widgets& widgets, Material& material, const Material& first) {
  const std::string_view summary = is_newtonian(material)      ? "Newtonian"
                                   : material.yield_stress > 0 ? "Has a yield stress"
                                   : material.flow_index < 1   ? "Thins"
                                                               : "Thickens";
  if (!widgets.fold("shear", "Under shear", summary, !is_newtonian(first))) return;
  scaled_row(widgets, parameters::flow_index, material, first, {{0.2, 1.5}, "%.2f"});
  scaled_row(widgets, parameters::yield_stress, material, first, {{0, 1000}, "%.4g", "", true});
}

void draw_temperature(Widgets& widgets, const auto& parameter, auto& owner, const auto& first) {
  scaled_row(widgets, parameter, owner, first,
             temperature_scale(parameter.of(owner), parameter.of(first)));
}

void draw_heat(Widgets& widgets, Material& material, const Material& first) {
  scaled_row(widgets, parameters::conductivity, material, first, {{0.01, 1e4}, "%.5g", "", true});
  scaled_row(widgets, parameters::heat_capacity, material, first, {{100, 1e4}, "%.0f", "", true});
  // Logarithmic sliders stop at a thousandth of their unit.
  scaled_row(widgets, parameters::expansion, material, first,
             {{0, 0.02}, "%.3g", " %/K", true, 0.01});
  scaled_row(widgets, parameters::thinning, material, first,
             {{0, 0.2}, "%.1f", " %/K", false, 0.01});
  draw_temperature(widgets, parameters::reference_temperature, material, first);
  temperature_row(widgets, parameters::melting_point, material, first, zero_celsius,
                  "Never freezes");
  if (!material.melting_point) return;
  scaled_row(widgets, parameters::latent_heat, material, first,
             {{0, 4e5}, "%.0f", " kJ/kg", false, 1e3});
}

std::string celsius(double temperature) {
  return fmt::format("{:.0f} °C", temperature - zero_celsius);
}

}  // namespace

void choose_material(Widgets& widgets, const Sandbox& sandbox, std::string_view help,
                     const std::vector<std::string>& names, std::string& chosen) {
  std::vector<Option> options;
  options.reserve(names.size());
  for (const std::string& name : names) {
    options.push_back({std::to_string(options.size()),
                       material_label(name, sandbox.scene(), sandbox.initial_scene())});
  }
  const std::size_t current = (std::ranges::find(names, chosen) - names.begin()) % names.size();
  widgets.row(parameters::material.label, help);
  chosen = names.at(widgets.dropdown("material", options, current).value_or(current));
}

void explain_missing_tension(const Sandbox& sandbox) {
  const RunnerState& state = sandbox.state();
  const Scene& scene = *state.scene;
  const bool any = std::ranges::any_of(state.materials, [&](const std::string& name) {
    return scene.materials.at(name).surface_tension > 0;
  });
  // Only an automatic choice under gravity depends on the spacing.
  const bool coarse = any && !scene.solver.tension_model && scene.gravity != glm::dvec3(0);
  Widgets::note("Surface tension is not acting: " +
                (coarse ? fmt::format("a spacing of {} is too coarse for it to matter.",
                                      format_quantity(scene.spacing, "m"))
                        : "no surface has any."));
}

void MaterialControls::draw(Widgets& widgets, Sandbox& sandbox) {
  Scene scene = sandbox.scene();
  const Scene& initial = sandbox.initial_scene();
  const RunnerState& state = sandbox.state();
  if (state.materials.size() > 1) {
    ImGui::Dummy({0, widgets.points(3)});
    choose_material(widgets, sandbox, "The one that this tab changes.", state.materials, chosen_);
  } else {
    chosen_ = state.materials.at(0);
    widgets.heading(material_label(chosen_, scene, initial));
  }

  Material& material = scene.materials.at(chosen_);
  const Material& first = initial.materials.at(chosen_);
  draw_presets(widgets, material);
  draw_constants(widgets, material, first, densities_for(chosen_, state));
  if (material.melting_point > scene.temperature && !has_temperatures(scene)) {
    Widgets::note(fmt::format("It is solid below {}. The heat tool melts it.",
                              celsius(material.melting_point.value())));
  }
  if (state.statistics.has_tension) {
    draw_droplet_table(widgets, *state.scene, state.frame->info().rms_speed,
                       state.statistics.numerical_viscosity);
  } else {
    explain_missing_tension(sandbox);
  }
  draw_shear(widgets, material, first);

  const std::string melting =
      material.melting_point ? "Melts at " + celsius(*material.melting_point) : "";
  if (widgets.fold("heat", "Heat", melting, has_temperatures(initial))) {
    draw_temperature(widgets, parameters::temperature, scene, initial);
    if (state.statistics.has_heat && scene.temperature != initial.temperature) {
      Widgets::note("Fluid that is already there takes it at the next reset.");
    }
    draw_heat(widgets, material, first);
  }
  if (widgets.fold("dye", "Dye", state.statistics.has_dye ? "" : "None yet",
                   state.statistics.has_dye)) {
    scaled_row(widgets, parameters::dye_diffusivity, scene, initial,
               {{0, 0.01}, "%.5g", " mm²/s", true, 1e-6});
  }
  sandbox.change_scene(scene);
}

}  // namespace slosh
