#pragma once

#include "physics/corrections/filter_passes.hpp"
#include "physics/corrections/stress_passes.hpp"

namespace slosh {

inline constexpr PassList<PackExcess, FilterExcess, InvertPacking, PackRepulsion, RepelClosePairs>
    corrections_passes;

}  // namespace slosh
