#include <fmt/core.h>

#include <algorithm>

#include "core/suggestion.hpp"
#include "scene/checks/checks.hpp"
#include "scene/limits.hpp"
#include "scene/material_uses.hpp"

namespace slosh::checks {
namespace {

void check_exists(const Scene& scene, const std::string& material, const std::string& key) {
  if (scene.materials.contains(material)) return;
  std::vector<std::string_view> names;
  for (const auto& entry : scene.materials) names.push_back(entry.first);
  throw SceneError(
      key, fmt::format("there is no material \"{}\". {} A [{}] table would define it.", material,
                       suggest(material, names), child_key("materials", material)));
}

}  // namespace

void check_density_ratio(const Scene& scene, const std::vector<std::string>& used,
                         const std::string& key) {
  const auto density_of = [&](const std::string& name) { return scene.materials.at(name).density; };
  const auto [light, heavy] = std::ranges::minmax(used, {}, density_of);
  const double ratio = density_of(heavy) / density_of(light);
  if (ratio <= limits::max_density_ratio * (1 + 1e-5)) return;
  throw SceneError(
      key, fmt::format(
               "\"{}\" is {:.5g} times as dense as \"{}\", but the limit is {:g}. Give [{}] a "
               "density of {:g} or more, or leave that material out: empty space stands for air.",
               heavy, ratio, light, limits::max_density_ratio, child_key("materials", light),
               density_of(heavy) / limits::max_density_ratio));
}

void check_materials(const Scene& scene) {
  std::vector<std::string> used;
  for_each_material_use(scene, [&](const std::string& material, const std::string& key) {
    if (std::ranges::find(used, material) != used.end()) return;
    check_exists(scene, material, key);
    used.push_back(material);
    if (used.size() > limits::max_materials) {
      throw SceneError(
          key, fmt::format("with \"{}\" the scene uses {} materials, but the limit is {}. Use one "
                           "of the others; `dye` tells two bodies of one material apart.",
                           material, used.size(), limits::max_materials));
    }
    check_density_ratio(scene, used, key);
  });
}

}  // namespace slosh::checks
