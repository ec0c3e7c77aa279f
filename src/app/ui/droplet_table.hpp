#pragma once

#include "app/ui/widgets.hpp"
#include "scene/scene.hpp"

namespace slosh {

/// The scene's dimensionless numbers, at the start and at the present `speed` in m/s.
void draw_droplet_table(Widgets& widgets, const Scene& scene, double speed, double viscosity_floor);

}  // namespace slosh
