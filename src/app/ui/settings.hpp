#pragma once

#include "app/sandbox.hpp"
#include "app/ui/kernel_plot.hpp"
#include "app/ui/widgets.hpp"

namespace slosh {

/// The part of the panel that changes the physics while the fluid moves.
void draw_settings(Widgets& widgets, KernelPlot& kernel_plot, Sandbox& sandbox);

}  // namespace slosh
