#include "validation/cases.hpp"

namespace slosh {

void validate_two_layers(Trial& /*trial*/) {}

}  // namespace slosh
