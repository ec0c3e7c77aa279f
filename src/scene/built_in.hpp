#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scene/loading.hpp"

namespace slosh {

struct BuiltInScene {
  std::string name;       // on the command line, such as "dam-break"
  std::string title;      // in menus, such as "Dam break"
  std::string_view toml;  // from assets/scenes
};

/// The scene that the sandbox opens on comes first.
std::vector<BuiltInScene> built_in_scenes();

/// Throws InputError for an unknown name.
SceneSource open_built_in_scene(std::string_view name,
                                const std::vector<std::string>& overrides = {});

/// Each override is the KEY=VALUE of a --set. Throws InputError for an unknown name or a bad
/// override.
Scene load_built_in_scene(std::string_view name, const std::vector<std::string>& overrides = {});

}  // namespace slosh
