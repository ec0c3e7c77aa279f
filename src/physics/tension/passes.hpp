#pragma once

#include "compute/pass.hpp"

namespace slosh {

inline constexpr PassList<> tension_passes;

}  // namespace slosh
