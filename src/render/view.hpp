#pragma once

#include <glm/vec2.hpp>
#include <optional>

#include "render/camera.hpp"
#include "render/colour_scale.hpp"
#include "simulation/simulation.hpp"

namespace slosh {

/// Shows where a mouse tool acts.
struct ToolMarker {
  ToolStroke stroke;
  bool active = false;  // the button is down

  bool operator==(const ToolMarker& other) const {
    return stroke.tool == other.stroke.tool && stroke.target == other.stroke.target &&
           stroke.radius == other.stroke.radius && stroke.axis == other.stroke.axis &&
           active == other.active;
  }
};

/// How a scene is to be drawn.
struct View {
  Camera camera;
  glm::ivec2 size{1280, 720};  // pixels
  float pixel_scale = 1;       // widens lines on a HiDPI screen
  bool supersampled = false;   // four samples a pixel
  ColourScale colours;
  std::optional<ToolMarker> marker;

  int samples_across() const { return supersampled ? 2 : 1; }
  bool operator==(const View&) const = default;
};

}  // namespace slosh
