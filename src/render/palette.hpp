#pragma once

#include <glm/vec3.hpp>
#include <string>
#include <vector>

#include "scene/material_needs.hpp"

// What there is to colour in a scene.

namespace slosh {

/// The names of the materials in use, less those with no opacity unless there is no other.
std::vector<std::string> seen_materials(const Scene& scene);

struct Swatch {
  std::string label;
  glm::vec3 colour;  // sRGB
};

/// The legend of the field `material`: each material that can be seen, and the dye.
std::vector<Swatch> swatches_of(const Scene& scene);

}  // namespace slosh
