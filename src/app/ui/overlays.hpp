#pragma once

#include "app/sandbox.hpp"
#include "app/ui/widgets.hpp"
#include "app/viewport.hpp"

namespace slosh {

/// What floats over the scene: tools, legend, status, messages and help.
void draw_overlays(Widgets& widgets, Sandbox& sandbox, const Viewport& viewport);

}  // namespace slosh
