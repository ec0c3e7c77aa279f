#pragma once

#include <optional>

#include "render/camera.hpp"
#include "simulation/simulation.hpp"

// From the cursor to a place in the fluid. All of this runs on the simulation's thread.

namespace slosh {

/// A tool, pointed at a spot of the picture.
struct Aim {
  Camera camera;
  glm::dvec2 spot{0};
  Tool tool = Tool::grab;
  double radius = 0;  // m
};

/// Where a stroke would begin: just inside the fluid under the cursor or, after a near miss, inside
/// fluid that is within the tool's radius of it.
std::optional<glm::dvec3> find_fluid(Simulation& simulation, const Aim& aim);

/// The stroke at the cursor, in the upright plane through `anchor` and within the tank.
ToolStroke stroke_at(const Aim& aim, glm::dvec3 anchor, const Scene& scene);

glm::dvec3 centre_of(const Box& box);

/// One press of the mouse button. The place where it first meets the fluid fixes its depth.
class Gesture {
 public:
  /// Returns the anchor. A grab has none, and does nothing, until the cursor reaches some fluid.
  std::optional<glm::dvec3> move(Simulation& simulation, const Aim& aim);

 private:
  std::optional<glm::dvec3> anchor_;
};

}  // namespace slosh
