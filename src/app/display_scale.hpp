#pragma once

#include <glm/vec2.hpp>

namespace slosh {

/// Relates the three units of a HiDPI screen. Sizes are designed in *points*. The cursor and ImGui
/// use *window units*, which are pixels on X11 but points on Wayland. GL draws *pixels*.
struct DisplayScale {
  glm::dvec2 window_size{1};
  glm::ivec2 framebuffer_size{1};
  double pixels_per_point = 1;  // the desktop's scale

  double pixels_per_unit() const { return framebuffer_size.x / window_size.x; }
  double units_per_point() const { return pixels_per_point / pixels_per_unit(); }
};

}  // namespace slosh
