#pragma once

#include "app/ui/widgets.hpp"
#include "simulation/runner.hpp"

namespace slosh {

/// The device in use and how the simulation is doing.
void draw_readouts(Widgets& widgets, const RunnerState& state);

}  // namespace slosh
