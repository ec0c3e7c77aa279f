#pragma once

#include "compute/pass.hpp"

namespace slosh {

inline constexpr PassList<> corrections_passes;

}  // namespace slosh
