#include "render/palette.hpp"

#include <algorithm>

#include "physics/surface/tint.hpp"

namespace slosh {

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

std::vector<std::string> seen_materials(const Scene& scene) {
  const std::vector<std::string> all = scene.material_names();
  std::vector<std::string> seen = all;
  std::erase_if(seen, [&](const auto& name) { return scene.materials.at(name).opacity == 0; });
  return seen.empty() ? all : seen;
}

std::vector<Swatch> swatches_of(const Scene& scene) {
  std::vector<Swatch> swatches;
  for (const std::string& name : seen_materials(scene)) {
    swatches.push_back({name, scene.materials.at(name).colour});
  }
  const Record ink = ink_tint();
  if (is_dyed(scene)) swatches.push_back({"dye", {ink.x, ink.y, ink.z}});
  return swatches;
}

}  // namespace slosh
