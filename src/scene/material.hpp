#pragma once

#include <glm/vec3.hpp>
#include <map>
#include <optional>
#include <string>

namespace slosh {

inline constexpr double room_temperature = 293.15;  // K

/// A fluid's constants, in SI units. They hold at its reference temperature.
struct Material {
  double density = 1000;     // kg/m^3
  double viscosity = 0.001;  // Pa s, at a shear rate of 1/s
  /// N/m, against air. Between two materials it is the difference of theirs (Antonoff's rule).
  double surface_tension = 0;

  // Herschel and Bulkley: stress = yield_stress + viscosity x (shear rate x 1 s)^flow_index / 1 s.
  double flow_index = 1;
  double yield_stress = 0;  // Pa

  double conductivity = 0.6;                        // W/(m K)
  double heat_capacity = 4182;                      // J/(kg K)
  double reference_temperature = room_temperature;  // K
  double expansion = 0;  // 1/K; of the volume. It changes the weight alone (Boussinesq).
  double thinning = 0;   // 1/K; the viscosity goes as exp(-thinning x (T - reference))
  std::optional<double> melting_point;  // K; it never freezes when absent
  double latent_heat = 0;               // J/kg

  glm::dvec3 colour{0.25, 0.55, 0.85};  // sRGB, each 0 to 1
  double opacity = 0.2;                 // from 0, as unseen as air, to 1, as paint or metal

  bool operator==(const Material&) const = default;
};

std::map<std::string, Material> built_in_materials();

}  // namespace slosh
