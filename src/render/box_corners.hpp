#pragma once

#include <array>
#include <glm/vec3.hpp>

#include "scene/scene.hpp"

namespace slosh {

/// Bit k of a corner's index is set if it lies at the box's maximum on axis k.
inline std::array<glm::dvec3, 8> box_corners(const Box& box) {
  std::array<glm::dvec3, 8> corners{};
  for (int index = 0; index < 8; ++index) {
    for (int axis = 0; axis < 3; ++axis) {
      corners[index][axis] = (index >> axis & 1) != 0 ? box.max[axis] : box.min[axis];
    }
  }
  return corners;
}

}  // namespace slosh
