#include "app/ui/droplet_table.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "app/droplet_numbers.hpp"
#include "output/quantities.hpp"

namespace slosh {
namespace {

constexpr float column_width = 98;  // points

// Indexed by `Droplet::Source`.
constexpr std::array<std::string_view, 3> sources{"The first drop", "The first nozzle",
                                                  "A ball of all the fluid"};

std::string format_number(double number) {
  if (!std::isfinite(number)) return "–";
  return number >= 100 ? format_count(number) : fmt::format("{:.3g}", number);
}

}  // namespace

void draw_droplet_table(Widgets& widgets, const Scene& scene, double speed,
                        double viscosity_floor) {
  const Droplet drop = droplet_of(scene);
  const std::string summary = fmt::format("Re {}  ·  We {}", format_number(drop.reynolds(speed)),
                                          format_number(drop.weber(speed)));
  if (!widgets.fold("droplet", "Droplet numbers", summary, true)) return;

  const float start = ImGui::GetCursorPosX();
  const auto line = [&](std::string_view label, const std::string& first, const std::string& now,
                        std::string_view help, ImU32 colour = palette::text) {
    draw_text(label, palette::label);
    widgets.tooltip(help);
    ImGui::SameLine(start + widgets.points(label_width));
    draw_text(first, colour);
    widgets.tooltip(help);
    ImGui::SameLine(start + widgets.points(label_width + column_width));
    draw_text(now, colour);
    widgets.tooltip(help);
  };
  const auto number = [&](std::string_view label, auto at_speed, std::string_view help) {
    line(label, format_number((drop.*at_speed)(drop.first_speed)),
         format_number((drop.*at_speed)(speed)), help);
  };
  line("", "At the start", "Now", "", palette::faint);
  line("Speed U", format_quantity(drop.first_speed, "m/s"), format_quantity(speed, "m/s"),
       "The root mean square: of the drop or jet at the start, and of all the fluid now.");
  number("Reynolds", &Droplet::reynolds, "ρ U D / μ: inertia over viscosity.");
  number("Weber", &Droplet::weber, "ρ U² D / σ: inertia over surface tension.");
  number("Capillary", &Droplet::capillary, "μ U / σ: viscosity over surface tension.");
  const std::string ohnesorge = format_number(drop.ohnesorge());
  line("Ohnesorge", ohnesorge, ohnesorge, "μ / sqrt(ρ σ D): how strongly its wobbles are damped.");
  Widgets::note(
      fmt::format("{} is D = {} across. σ = {}.", sources.at(static_cast<std::size_t>(drop.source)),
                  format_quantity(drop.diameter, "m"), format_quantity(drop.tension, "N/m")));
  if (viscosity_floor > drop.viscosity) {
    Widgets::note(fmt::format("Damping makes it act as if μ were {:.2g} Pa s.", viscosity_floor));
  }
}

}  // namespace slosh
