#pragma once

#include "compute/pass.hpp"

namespace slosh {

inline constexpr PassList<> viscosity_passes;

}  // namespace slosh
