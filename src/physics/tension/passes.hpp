#pragma once

#include "physics/tension/cohesion_pass.hpp"
#include "physics/tension/colour_passes.hpp"
#include "physics/tension/wetting_passes.hpp"

namespace slosh {

/// Takes a suction off the pressure terms that are packed with `records`.
struct LowerPressure {
  float suction = 0;
  In<float> suctions;  // in its place, if given
  Out<Record> records;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const auto [xyz, pressure] = at.load(records);
    const Real<At> lowered = pressure - (suctions.empty() ? suction : at.load(suctions));
    at.store(records, xyz, lowered);
  }
};

inline constexpr auto tension_passes =
    PassList<LowerPressure, Cohere>() + colour_passes + wetting_passes;

}  // namespace slosh
