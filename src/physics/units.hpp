#pragma once

#include <glm/vec3.hpp>

#include "compute/vector.hpp"

namespace slosh {

inline Float3 to_float3(const glm::dvec3& vector) {
  return {
      {static_cast<float>(vector.x), static_cast<float>(vector.y), static_cast<float>(vector.z)}};
}

inline glm::dvec3 to_dvec3(const Float3& vector) { return {vector[0], vector[1], vector[2]}; }

/// Passes measure length in spacings from a point in the fluid, density in rest densities, and
/// time in seconds. A particle's volume and mass are then 1, pressure is a speed squared, and no
/// constant or rounding error depends on the scene's scale or place.
struct Units {
  double spacing = 1;    // m
  glm::dvec3 origin{0};  // m

  Float3 point(const glm::dvec3& metres) const { return vector(metres - origin); }
  /// For a displacement, velocity or acceleration.
  Float3 vector(const glm::dvec3& si) const { return to_float3(si / spacing); }

  glm::dvec3 si_vector(const Record& record) const {
    return glm::dvec3(record.x, record.y, record.z) * spacing;
  }
};

}  // namespace slosh
