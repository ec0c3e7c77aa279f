#pragma once

#include <glm/vec3.hpp>

namespace slosh {

enum class Tool { grab, push, stir, heat, cool, dye };

/// A mouse tool that is being held down. The tool follows `target` at a bounded speed.
struct ToolStroke {
  Tool tool = Tool::grab;
  glm::dvec3 target{0};
  double radius = 0;
  glm::dvec3 axis{0, 1, 0};  // that `stir` turns about; z in 2-D
};

}  // namespace slosh
