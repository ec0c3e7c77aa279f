#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "scene/scene.hpp"

// Particles keep their material's name for good, so the panel turns water into honey by giving
// "water" the constants of honey.

namespace slosh {

/// The built-in materials that the panel offers.
inline constexpr std::array<std::string_view, 6> material_presets{"water",   "oil", "honey",
                                                                  "mercury", "wax", "ketchup"};

const Material& preset_material(std::size_t preset);

/// The preset that it equals, colour and opacity aside.
std::optional<std::size_t> preset_of(const Material& material);

/// What to call a material of `scene`, which opened as `first`: "Water", "Honey (was water)" or
/// "Water, changed".
std::string material_label(const std::string& name, const Scene& scene, const Scene& first);

std::string capitalised(std::string_view name);

}  // namespace slosh
