#pragma once

#include "physics/viscosity/explicit_passes.hpp"
#include "physics/viscosity/solid_passes.hpp"

namespace slosh {

inline constexpr auto viscosity_passes =
    rheology_passes + explicit_passes + implicit_passes + viscous_solid_passes;

}  // namespace slosh
