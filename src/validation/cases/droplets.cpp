#include "validation/cases.hpp"

namespace slosh {

void validate_cube_to_sphere(Trial& /*trial*/) {}

void validate_drop_oscillation(Trial& /*trial*/) {}

void validate_sessile_drop(Trial& /*trial*/) {}

void validate_drop_rebound(Trial& /*trial*/) {}

}  // namespace slosh
