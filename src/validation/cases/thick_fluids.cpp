#include "validation/cases.hpp"

namespace slosh {

void validate_implicit_poiseuille(Trial& /*trial*/) {}

void validate_spinning_ball(Trial& /*trial*/) {}

void validate_non_newtonian(Trial& /*trial*/) {}

}  // namespace slosh
