#pragma once

#include "physics/heat/buoyancy_passes.hpp"
#include "physics/heat/conduction_passes.hpp"
#include "physics/heat/dye_passes.hpp"

namespace slosh {

inline constexpr auto heat_passes = conduction_passes + buoyancy_passes + dye_passes;

}  // namespace slosh
