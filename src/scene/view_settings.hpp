#pragma once

#include <optional>

// How a scene is to be shown. None of it affects the simulation.

namespace slosh {

struct SurfaceSettings {
  double cell = 0.5;     // spacings
  double smoothing = 3;  // spacings
  bool operator==(const SurfaceSettings&) const = default;
};

enum class ViewMode { particles, streaks, mesh, wireframe, screen_space, ray_cast };
enum class ColourField { speed, pressure, density, vorticity, temperature, material };
enum class Axis { x, y, z };

struct ViewSettings {
  std::optional<ViewMode> mode;  // chosen to suit the renderer when absent
  bool curved = false;
  std::optional<ColourField> colour;  // chosen to suit the scene when absent
  std::optional<double> colour_min;   // in the field's unit; follows the flow when absent
  std::optional<double> colour_max;
  Axis plane = Axis::z;   // its normal; a 2-D scene has only its own plane
  double plane_at = 0.5;  // of the way across the domain
  bool clip = false;
  bool slice = false;
  bool arrows = false;
  int width = 1280;  // pixels
  int height = 720;
  bool operator==(const ViewSettings&) const = default;
};

}  // namespace slosh
