#include "app/material_presets.hpp"

#include <fmt/core.h>

namespace slosh {
namespace {

bool behave_alike(Material one, const Material& other) {
  one.colour = other.colour;
  one.opacity = other.opacity;
  return one == other;
}

}  // namespace

const Material& preset_material(std::size_t preset) {
  static const std::map<std::string, Material> built_in = built_in_materials();
  return built_in.at(std::string(material_presets.at(preset)));
}

std::optional<std::size_t> preset_of(const Material& material) {
  for (std::size_t preset = 0; preset < material_presets.size(); ++preset) {
    if (behave_alike(material, preset_material(preset))) return preset;
  }
  return std::nullopt;
}

std::string material_label(const std::string& name, const Scene& scene, const Scene& first) {
  const Material& material = scene.materials.at(name);
  if (behave_alike(material, first.materials.at(name))) return capitalised(name);
  const std::optional<std::size_t> preset = preset_of(material);
  if (!preset) return capitalised(name) + ", changed";
  const std::string_view taken = material_presets.at(*preset);
  return taken == name ? capitalised(name) : fmt::format("{} (was {})", capitalised(taken), name);
}

std::string capitalised(std::string_view name) {
  std::string text(name);
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] += 'A' - 'a';
  return text;
}

}  // namespace slosh
