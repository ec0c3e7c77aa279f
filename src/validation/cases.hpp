#pragma once

#include <span>
#include <string_view>

#include "validation/trial.hpp"

namespace slosh {

struct ValidationCase {
  std::string_view name;
  std::string_view title;
  std::string_view credit;  // whose figures it checks
  void (*run)(Trial&);
  bool every_solver = false;  // unless the user chooses
};

std::span<const ValidationCase> validation_cases();

/// Throws InputError for an unknown name.
const ValidationCase& find_case(std::string_view name);

// The cases, which are in cases/ by family. docs/validation.md describes each.
void validate_resting_tank(Trial& trial);
void validate_wall_models(Trial& trial);
void validate_dam_break_front(Trial& trial);
void validate_spheric_2(Trial& trial);
void validate_sloshing_frequency(Trial& trial);
void validate_spheric_10(Trial& trial);
void validate_stl_tank(Trial& trial);
void validate_poiseuille(Trial& trial);
void validate_couette(Trial& trial);
void validate_cavity_100(Trial& trial);
void validate_cavity_400(Trial& trial);
void validate_buoyancy(Trial& trial);
void validate_floating_box(Trial& trial);
void validate_sinking_sphere(Trial& trial);
void validate_cube_to_sphere(Trial& trial);
void validate_drop_oscillation(Trial& trial);
void validate_sessile_drop(Trial& trial);
void validate_drop_rebound(Trial& trial);
void validate_two_layers(Trial& trial);
void validate_implicit_poiseuille(Trial& trial);
void validate_spinning_ball(Trial& trial);
void validate_non_newtonian(Trial& trial);
void validate_conduction(Trial& trial);
void validate_stefan(Trial& trial);
void validate_convection(Trial& trial);

}  // namespace slosh
