#pragma once

#include <vector>

#include "render/lines.hpp"
#include "render/view.hpp"

namespace slosh {

/// The tank as drawn: the domain, grown so that no sphere pokes through its walls.
Box drawn_tank(const Scene& scene);

/// The tank's edges, relative to `origin`.
std::vector<Line> tank_outline(const Scene& scene, glm::dvec3 origin);

/// A ring at the tool's radius, a sign of what it does, and a plumb line that shows its depth.
std::vector<Line> marker_outline(const ToolMarker& marker, const Scene& scene, const Camera& camera,
                                 glm::dvec3 origin);

}  // namespace slosh
