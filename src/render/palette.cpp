#include "render/palette.hpp"

#include <algorithm>

#include "physics/surface/tint.hpp"

namespace slosh {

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
