#include "app/ui/view_controls.hpp"

#include <cmath>

#include "app/ui/parameter_rows.hpp"
#include "output/quantities.hpp"
#include "scene/view_parameters.hpp"

namespace slosh {
namespace {

void draw_modes(Widgets& widgets, ViewSettings& view) {
  if (const auto chosen =
          widgets.grid(std::string(parameters::view_mode.key), options_for(ViewMode{}),
                       static_cast<std::size_t>(view.mode.value()), 3, remaining_width())) {
    view.mode = view_modes.at(*chosen).value;
  }
}

void draw_surface(Widgets& widgets, const Sandbox& sandbox, Look& look) {
  const FrameRequest request = sandbox.request();
  if (!request.mesh && !request.volume) return;

  widgets.heading("Surface");
  const SurfaceSettings& initial = sandbox.initial_scene().surface;
  logarithmic_row(widgets, parameters::surface_cell, look.surface, initial);
  logarithmic_row(widgets, parameters::surface_smoothing, look.surface, initial);
  if (!request.mesh) return;

  toggle_row(widgets, parameters::view_curved, look.view);
  const FrameInfo& frame = sandbox.state().frame->info();
  widgets.readout_row(
      "Triangles", "In the mesh, before any are curved.",
      frame.request.mesh ? format_count(static_cast<double>(frame.mesh_triangles)) : "–");
}

void draw_plane(Widgets& widgets, const Scene& initial, ViewSettings& view) {
  widgets.heading("Looking inside");
  const bool flat = initial.dimensions == 2;
  std::vector switches{&parameters::view_slice, &parameters::view_arrows};
  if (!flat) switches.insert(switches.begin(), &parameters::view_clip);
  bool any = false;
  for (const auto* each : switches) {
    if (each != switches.front()) ImGui::SameLine(0, widgets.points(26));
    widgets.toggle(std::string(each->key), each->label, each->help, each->of(view));
    any |= each->of(view);
  }
  if (flat || !any) return;

  choice_row(widgets, parameters::view_plane, view);
  view.plane_at = slider_row(widgets, parameters::view_plane_at, view.plane_at,
                             initial.view.plane_at, {parameters::view_plane_at.range, "%.3f"})
                      .value_or(view.plane_at);
}

/// Shows both ends of the range, and fixes both when one is changed.
void draw_colour_range(Widgets& widgets, const ColourScale& shown, ViewSettings& view) {
  const double span = shown.high - shown.low;
  const bool fixed = view.colour_min || view.colour_max;
  const double step = round_step(span / 50);
  const auto tidy = [&](double value) { return std::round(value / step) * step; };
  ViewSettings held = view;
  held.colour_min = view.colour_min.value_or(tidy(shown.low));
  held.colour_max = view.colour_max.value_or(tidy(shown.high));

  bool wanted = fixed;
  widgets.toggle_row("fixed_range", "Fixed range",
                     "Holds the ends of the colour map, which otherwise follow the flow.", wanted);
  if (!wanted) {
    view.colour_min = view.colour_max = std::nullopt;
    return;
  }
  if (!fixed) view = held;
  for (const auto* end : {&parameters::view_colour_min, &parameters::view_colour_max}) {
    double& value = end->of(held).value();
    widgets.row(end->label, end->help);
    if (widgets.number(std::string(end->key), value, span, unit_of(shown.field)) &&
        end->range.contains(value) && held.colour_min < held.colour_max) {
      view = held;
    }
    widgets.tooltip("Drag sideways, or double-click to type. From must stay below To.");
  }
}

}  // namespace

void draw_view_controls(Widgets& widgets, Sandbox& sandbox) {
  Look look = sandbox.look();
  ImGui::Dummy({0, widgets.points(3)});
  draw_modes(widgets, look.view);
  draw_surface(widgets, sandbox, look);
  draw_plane(widgets, sandbox.initial_scene(), look.view);
  if (const View view = sandbox.view(); view.is_coloured()) {
    widgets.heading(parameters::view_colour.label);
    if (const auto chosen =
            widgets.dropdown(std::string(parameters::view_colour.key), options_for(ColourField{}),
                             static_cast<std::size_t>(look.view.colour.value()))) {
      look.view.colour = colour_fields.at(*chosen).value;
    }
    if (view.colours.field != ColourField::material)
      draw_colour_range(widgets, view.colours, look.view);
  }
  sandbox.change_look(look);
}

}  // namespace slosh
