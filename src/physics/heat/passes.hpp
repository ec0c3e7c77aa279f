#pragma once

#include "compute/pass.hpp"

namespace slosh {

inline constexpr PassList<> heat_passes;

}  // namespace slosh
