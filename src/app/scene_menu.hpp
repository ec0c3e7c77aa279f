#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "app/app.hpp"

namespace slosh {

/// In the menu's order.
enum class SceneGroup { own, water, drops, liquids, heat };
inline constexpr std::array<std::string_view, 5> scene_group_titles{
    "Your scene", "Tanks and flows", "Drops", "Thick and mixed", "Heat"};

SceneGroup group_of(const Scene& scene);

struct MenuScene {
  std::string title;
  /// For the simulation's thread, since it may read meshes or measure the machine.
  std::function<Scene(const Progress&)> make;
  SceneGroup group = SceneGroup::own;
};

/// The scene to open on, and then the other built-in ones. Those that the user gave no spacing get
/// the finest that runs in real time. Throws InputError for a bad override.
std::vector<MenuScene> make_scene_menu(const AppOptions& options, bool software_renderer);

}  // namespace slosh
