#include "validation/cases.hpp"

namespace slosh {

void validate_conduction(Trial& /*trial*/) {}

void validate_stefan(Trial& /*trial*/) {}

void validate_convection(Trial& /*trial*/) {}

}  // namespace slosh
