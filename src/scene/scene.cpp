#include "scene/scene.hpp"

#include <algorithm>

namespace slosh {

const Face& Domain::face(int axis, int side) const {
  return *std::array{&left, &right, &bottom, &top, &back, &front}.at(2 * axis + side);
}

double Domain::roughness_of(const Wall& wall) const {
  if (wall.roughness) return *wall.roughness;
  if (wall.type) return *wall.type == WallType::no_slip ? 1 : 0;
  if (wall.sliding != glm::dvec3(0)) return 1;
  return roughness.value_or(walls == WallType::no_slip ? 1 : 0);
}

std::vector<std::string> Scene::material_names() const {
  std::vector<std::string> names;
  const auto add = [&](const std::string& used) {
    if (std::ranges::find(names, used) == names.end()) names.push_back(used);
  };
  for (const Fluid& fluid : fluids) add(fluid.material);
  for (const Emitter& emitter : emitters) add(emitter.material);
  for (int side = 0; side < 2 * dimensions; ++side) {
    if (const auto& inflow = domain.face(side / 2, side % 2).material) add(*inflow);
  }
  if (names.empty()) add(Fluid{}.material);
  return names;
}

double Scene::top_density() const {
  double top = 0;
  for (const std::string& used : material_names()) top = std::max(top, materials.at(used).density);
  return top;
}

std::string Scene::material_name() const { return material_names().front(); }

std::optional<std::size_t> Scene::find_solid(std::string_view solid_name) const {
  const auto found = std::ranges::find(solids, solid_name, &Solid::name);
  if (found == solids.end()) return std::nullopt;
  return found - solids.begin();
}

}  // namespace slosh
