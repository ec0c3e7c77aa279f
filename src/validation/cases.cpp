#include "validation/cases.hpp"

#include <fmt/core.h>

#include <array>

#include "core/errors.hpp"
#include "core/suggestion.hpp"

namespace slosh {
namespace {

constexpr std::string_view ghia = "Ghia, Ghia and Shin (1982)";

constexpr std::array<ValidationCase, 25> cases{{
    {"resting-tank", "Water at rest", "Hydrostatics", validate_resting_tank},
    {"wall-models", "Water at rest with each wall model", "Hydrostatics", validate_wall_models},
    {"dam-break-front", "The front of a collapsing column", "Martin and Moyce (1952)",
     validate_dam_break_front},
    {"spheric-2", "SPHERIC test 2: a dam break against a box",
     "Kleefsman et al. (2005), measured at MARIN", validate_spheric_2, true},
    {"sloshing-frequency", "The first sloshing mode", "Linear wave theory",
     validate_sloshing_frequency, true},
    {"spheric-10", "SPHERIC test 10: impacts in a rolling tank",
     "Souto-Iglesias and Botia-Vera, UPM; Delorme et al. (2009)", validate_spheric_10},
    {"stl-tank", "A rolling tank from an STL file", "The same tank as a box", validate_stl_tank},
    {"poiseuille", "Flow driven between two plates", "The exact solution", validate_poiseuille},
    {"couette", "Flow under a sliding plate", "The exact solution", validate_couette},
    {"cavity-100", "Lid-driven cavity at Re 100", ghia, validate_cavity_100},
    {"cavity-400", "Lid-driven cavity at Re 400", ghia, validate_cavity_400},
    {"buoyancy", "The force on a fixed, submerged sphere", "Archimedes' principle",
     validate_buoyancy, true},
    {"floating-box", "The draft of a floating box", "Archimedes' principle", validate_floating_box},
    {"sinking-sphere", "A sphere sinking in oil", "ten Cate et al. (2002), case E4",
     validate_sinking_sphere},
    {"cube-to-sphere", "A weightless cube with each tension model", "Laplace's law",
     validate_cube_to_sphere},
    {"drop-oscillation", "An oscillating drop", "Rayleigh (1879)", validate_drop_oscillation},
    {"sessile-drop", "Drops at rest on a plate", "Young's law", validate_sessile_drop},
    {"drop-rebound", "A drop bouncing off a dry plate", "Gabbard et al. (2025)",
     validate_drop_rebound},
    {"two-layers", "A light fluid at rest on a heavy one", "Hydrostatics", validate_two_layers},
    {"implicit-poiseuille", "Thick flow between two plates", "The exact solution",
     validate_implicit_poiseuille},
    {"spinning-ball", "A spinning ball of thick fluid", "Conservation of angular momentum",
     validate_spinning_ball},
    {"non-newtonian", "Shear-thinning and yield-stress flow between plates", "The exact solutions",
     validate_non_newtonian},
    {"conduction", "Conduction in a slab", "The exact solution", validate_conduction},
    {"stefan", "A freezing front", "Neumann's solution of Stefan's problem", validate_stefan},
    {"convection", "Convection in a square cavity", "de Vahl Davis (1983)", validate_convection},
}};

}  // namespace

std::span<const ValidationCase> validation_cases() { return cases; }

const ValidationCase& find_case(std::string_view name) {
  std::vector<std::string_view> names;
  for (const ValidationCase& each : cases) {
    if (each.name == canonical_name(name)) return each;
    names.push_back(each.name);
  }
  throw InputError(fmt::format("\"{}\" is not a validation case. {}", name, suggest(name, names)));
}

}  // namespace slosh
