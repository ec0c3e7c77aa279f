#include "scene/material_needs.hpp"

#include <algorithm>

namespace slosh {

bool is_newtonian(const Material& material) {
  return material.flow_index == 1 && material.yield_stress == 0;
}

bool is_dyed(const Scene& scene) {
  const auto dyed = [](const auto& source) { return source.dye > 0; };
  return std::ranges::any_of(scene.fluids, dyed) || std::ranges::any_of(scene.emitters, dyed);
}

Interval given_temperatures(const Scene& scene) {
  std::vector<double> all;
  const auto add_sources = [&](const auto& sources) {
    for (const auto& each : sources) all.push_back(each.temperature.value_or(scene.temperature));
  };
  add_sources(scene.fluids);
  add_sources(scene.emitters);
  if (all.empty()) all.push_back(scene.temperature);

  const auto add_wall = [&](const std::optional<double>& temperature) {
    if (temperature) all.push_back(*temperature);
  };
  add_wall(scene.domain.temperature);
  for (int face = 0; face < 2 * scene.dimensions; ++face) {
    add_wall(scene.domain.face(face / 2, face % 2).wall.temperature);
  }
  for (const Solid& solid : scene.solids) add_wall(solid.wall.temperature);
  return {std::ranges::min(all), std::ranges::max(all)};
}

bool has_heat(const Scene& scene) {
  const Interval given = given_temperatures(scene);
  const auto is_frozen = [&](const std::string& name) {
    return scene.materials.at(name).melting_point > scene.temperature;
  };
  return given.min != scene.temperature || given.max != scene.temperature ||
         std::ranges::any_of(scene.material_names(), is_frozen);
}

}  // namespace slosh
