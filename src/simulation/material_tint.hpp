#pragma once

#include <algorithm>
#include <glm/vec4.hpp>

#include "physics/surface/tint.hpp"
#include "scene/material.hpp"

namespace slosh {

/// How a material is drawn when it is liquid and has no dye.
inline glm::vec4 tint_of(const Material& material) {
  // The free electrons that make a metal shine also carry its heat. No other liquid comes near.
  constexpr double metallic_conductivity = 5;  // W/(m K)
  const auto opacity = static_cast<float>(material.opacity);
  const bool metal = opacity > paint_opacity && material.conductivity > metallic_conductivity;
  return {material.colour, metal ? 1 : std::clamp(opacity, least_opacity, paint_opacity)};
}

}  // namespace slosh
