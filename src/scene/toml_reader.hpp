#pragma once

#include <toml++/toml.h>

#include "scene/scene.hpp"

namespace slosh {

/// 2 if the domain's `min` has two components, else 3.
int dimensions_of(const toml::table& document);

/// Throws SceneError for a key that is unknown, missing or of the wrong type. Does not validate.
Scene read_scene(const toml::table& document);

}  // namespace slosh
